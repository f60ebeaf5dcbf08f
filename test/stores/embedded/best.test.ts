import fc from "fast-check";
import { expect, it } from "vitest";
import { Best, byScore } from "../../../src/stores/embedded/best.js";

it("Best keeps what a full sort would, in any order of offers", () => {
  const entries = fc.uniqueArray(fc.record({ document: fc.nat(500), score: fc.nat(8) }), {
    selector: ({ document }) => document,
    size: "medium",
  });
  fc.assert(
    fc.property(entries, fc.integer({ min: 1, max: 30 }), (offered, limit) => {
      const best = new Best(limit);
      for (const { document, score } of offered) best.offer(document, score);
      const positive = offered.filter(({ score }) => score > 0);
      expect(best.sorted()).toEqual(positive.sort(byScore).slice(0, limit));
    }),
  );
});

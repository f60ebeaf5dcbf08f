import { describe, expect, it } from "vitest";
import { evaluateSuggestions } from "../../src/collection/index.js";

const labelled = (yes, no) => [
  ...yes.map((phrase) => ({ phrase, good: true })),
  ...no.map((phrase) => ({ phrase, good: false })),
];

describe("evaluateSuggestions", () => {
  it("scores labelled phrases only, in any case and number, at each length", () => {
    const labels = labelled(["Rye Flours", "creme brulee", "tea", "jam"], ["thing", "way"]);
    const scores = evaluateSuggestions(["rye flour", "unjudged", "thing", "crème brûlée"], labels, {
      validation: 0,
      at: [2, 4],
    });
    expect(scores).toEqual([
      { split: "test", k: 2, labels: 6, judged: 1, precision: 1, recall: 1 / 4, f1: 2 / 5 },
      { split: "test", k: 4, labels: 6, judged: 3, precision: 2 / 3, recall: 2 / 4, f1: 4 / 7 },
    ]);
  });

  it("splits by the seed alone, with every label on one side", () => {
    const names = Array.from({ length: 60 }, (_, at) => `topic${at}`);
    const labels = labelled(names.slice(0, 40), names.slice(40));
    const list = names.filter((_, at) => at % 3 === 0);
    const run = (given, seed) => evaluateSuggestions(list, given, { seed, validation: 0.25 });
    const [validation, test] = run(labels, 1);
    expect([validation.labels, test.labels, validation.judged + test.judged]).toEqual([15, 45, 20]);
    expect(run(labels.toReversed(), 1)).toEqual([validation, test]);
    expect(new Set([1, 2, 3, 4].map((seed) => run(labels, seed)[0].f1)).size).toBeGreaterThan(1);
  });

  it("refuses labels that contradict each other", () => {
    expect(() => evaluateSuggestions([], labelled(["egg"], ["Eggs"]))).toThrow("labelled both yes and no");
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { complete, createCompleter } from "../../src/collection/index.js";
import { phrasesOf } from "./posts.js";

const LIST = [
  "crème brûlée",
  "ice cream",
  "cream of cream",
  "sunscreen",
  "stir-fry",
  "baker's yeast",
  "Straße",
  "C++",
  "人工智能",
  "ice",
  "iceberg",
].map((phrase, at) => ({ phrase, weight: 100 - at }));

describe("completion", () => {
  it.each([
    ["cre", ["crème brûlée", "ice cream", "cream of cream"]],
    ["CREME BRU", ["crème brûlée"]],
    ["bru\u0302l", ["crème brûlée"]],
    ["stir f", ["stir-fry"]],
    ["fry", ["stir-fry"]],
    ["bakers y", ["baker's yeast"]],
    ["baker’", ["baker's yeast"]],
    ["strass", ["Straße"]],
    ["c+", ["C++"]],
    ["智能", ["人工智能"]],
    ["ice ", ["ice cream", "ice"]],
    ["ream", []],
    [".*", []],
  ])("of %j", (prefix, phrases) => {
    expect(phrasesOf(createCompleter(LIST)(prefix))).toEqual(phrases);
    expect(phrasesOf(complete(prefix, LIST))).toEqual(phrases);
  });

  it("agrees with a plain scan", () => {
    const phrase = fc.stringMatching(/^[ab]{1,3}( [ab]{1,3}){0,2}$/);
    const list = fc.array(fc.record({ phrase, weight: fc.nat(20) }, { noNullPrototype: true }), {
      maxLength: 200,
      size: "max",
    });
    fc.assert(
      fc.property(
        list,
        fc.stringMatching(/^[ab]{0,3}$/),
        fc.integer({ min: 1, max: 8 }),
        (suggestions, prefix, top) => {
          const matches = suggestions.filter((entry) => ` ${entry.phrase}`.includes(` ${prefix}`));
          expect(createCompleter(suggestions)(prefix, { top })).toEqual(
            matches.sort((a, b) => b.weight - a.weight).slice(0, top),
          );
        },
      ),
    );
  });

  it("refuses a list without weights", () => {
    expect(() => createCompleter(["tea"])).toThrow("a list of { phrase, weight }");
  });
});

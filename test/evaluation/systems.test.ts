import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  baseline,
  compareKeyphrases,
  evaluateSystems,
  macroScores,
  meansOverSets,
  microScores,
} from "../../src/evaluation/index.js";
import { pairedTest } from "../../src/evaluation/paired-test.js";
import { extract, InputError } from "../../src/index.js";
import { all } from "../support/all.js";

describe("the paired test", () => {
  const [right, wrong] = [1, 0].map((matches) => ({ matches, predictions: 1, gold: 1 }));
  const tallies = (wins, losses) => [...Array(wins).fill(right), ...Array(losses).fill(wrong)];

  test("is the sign test when each document is won or lost, and repeats itself", () => {
    const [one, other] = [tallies(26, 14), tallies(26, 14).map((tally) => (tally === right ? wrong : right))];
    // Twice the binomial chance of 26 or more heads in 40 tosses.
    expect(Math.abs(pairedTest(one, other) - 0.0807)).toBeLessThan(0.01);
    expect(pairedTest(other, one)).toBe(pairedTest(one, other));
  });

  test("is 1 for equal answers, and never 0", () => {
    expect(pairedTest(tallies(5, 5), tallies(5, 5))).toBe(1);
    expect(pairedTest([], [])).toBe(1);
    expect(pairedTest(tallies(100, 0), tallies(0, 100))).toBe(0.0001);
  });

  test("agrees with trying every swap, for both averages", () => {
    const document = fc
      .tuple(fc.nat(4), fc.nat(4), fc.nat(4), fc.nat(4), fc.nat(4))
      .map(([gold, ...counts]) =>
        [0, 2].map((at) => ({ gold, predictions: counts[at], matches: Math.min(gold, counts[at], counts[at + 1]) })),
      );
    const property = fc.property(fc.array(document, { minLength: 1, maxLength: 7 }), fc.boolean(), (pairs, macro) => {
      const average = macro ? macroScores : microScores;
      const side = (swaps, own) => pairs.map((pair, at) => pair[own ^ ((swaps >> at) & 1)]);
      const distances = Array.from({ length: 2 ** pairs.length }, (_, swaps) =>
        Math.abs(average(side(swaps, 0)).f1 - average(side(swaps, 1)).f1),
      );
      const exact = distances.filter((distance) => distance >= distances[0] - 1e-9).length / distances.length;
      expect(Math.abs(pairedTest(side(0, 0), side(0, 1), macro) - exact)).toBeLessThan(0.025);
    });
    fc.assert(property);
  });
});

describe("evaluateSystems", () => {
  const setOf = (name) => ({
    name,
    documents: [["b"], ["c", "d"]].map((keyphrases, id) => ({ id, language: "en", text: "", keyphrases })),
  });
  const short = { name: "short", predict: () => [["b"], []] };
  const long = {
    name: "long",
    predict: () => [
      ["b", "x", "y"],
      ["c", "d", "D"],
    ],
  };
  const picky = {
    name: "picky",
    predict({ name }) {
      if (name === "two") throw new InputError("no answer");
      return [["x"], ["x"]];
    },
  };

  test("sets each system beside the first, with the length of the lists that counted", async () => {
    const [first, second] = await all(evaluateSystems([setOf("one")], [short, long], { at: [2] }));
    expect(first).toEqual({
      ...{ dataset: "one", system: "short", documents: 2, k: 2 },
      ...{ precision: 1, recall: 1 / 3, f1: 0.5, meanLength: 0.5 },
    });
    expect(second).toMatchObject({ system: "long", f1: 6 / 7, meanLength: 2, against: "short", p: 1 });
    expect(second.difference).toBeCloseTo(6 / 7 - 0.5);
  });

  test("a system that fails on a set is left out of it, and of the means", async () => {
    const problems = [];
    const options = { at: [2], onProblem: (problem) => problems.push(problem) };
    const rows = await all(evaluateSystems([setOf("one"), setOf("two")], [picky, short, long], options));
    expect(problems).toEqual([{ place: "two, picky", cause: "no answer" }]);
    expect(rows.map(({ against }) => against)).toEqual([undefined, "picky", "picky", undefined, "short"]);
    expect(meansOverSets(rows)).toMatchObject([
      { system: "short", f1: 0.5, documents: 4 },
      { system: "long", f1: 6 / 7, meanLength: 2 },
    ]);
  });

  test("details put one document's answers together", async () => {
    const rows = await all(compareKeyphrases([setOf("one")], [short, long], { at: [1] }));
    expect(rows.map(({ id, system, hits }) => `${id} ${system} ${hits}`)).toEqual([
      "0 short b",
      "0 long b",
      "1 short ",
      "1 long c",
    ]);
  });

  test("wants systems that can be told apart", async () => {
    await expect(all(evaluateSystems([], []))).rejects.toThrow("systems must be");
    await expect(all(evaluateSystems([], [short, short]))).rejects.toThrow('two systems are named "short"');
  });
});

describe("baseline", () => {
  const texts = [
    "The harbour has a crane. The ship is at the crane. The ship is in the harbour. The cargo ships are in the\nold\nharbour.",
    "The harbour has a ship.",
    "The harbour has a lighthouse.",
  ];
  const set = { name: "port", documents: texts.map((text, id) => ({ id, language: "en", text, keyphrases: [] })) };

  test.each([
    ["first", ["harbour", "crane", "ship", "cargo ships"]],
    ["frequency", ["harbour", "ship", "crane", "cargo ships"]],
    ["tfidf", ["crane", "ship", "cargo ships", "old harbour"]],
  ])("%s ranks the noun phrases", (name, phrases) => {
    expect(baseline(name, { language: "en" })(set, 4)[0]).toEqual(phrases);
  });

  test("a scorer's name gives that scorer's phrases", () => {
    const expected = texts.map((text) => extract(text, { scorer: "pagerank", top: 3 }).map(({ phrase }) => phrase));
    expect(baseline("pagerank")(set, 3)).toEqual(expected);
  });

  test("needs a known name, and text", () => {
    expect(() => baseline("rake")).toThrow(/baseline must be tfidf.*pagerank.*, not "rake"/);
    expect(() => baseline("first")({ name: "bare", documents: [{ id: 1, text: "" }] }, 5)).toThrow("no text");
  });
});

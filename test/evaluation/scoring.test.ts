import { describe, expect, test } from "vitest";
import { comparePhrases } from "../../src/evaluation/compare.js";
import { compareKeyphrases, evaluateKeyphrases, meansOverSets } from "../../src/evaluation/evaluate.js";
import { matchKey } from "../../src/evaluation/match-key.js";
import { all } from "../support/all.js";

const gold = (keyphrases: string[], text = "", language = "en") => ({ id: 1, language, text, keyphrases });

test.each([
  ["Graph-Based  Models", "en", "graph base model"],
  ["generalization", "en", "gener"], // Porter's original; its successor gives "general"
  ["C++ and C#", "en", "c++ and c#"],
  ["ﬁｌｔｅｒｓ", "en", "filter"],
  ["réseaux sociaux", "fr", "réseau social"],
  ["造纸 废水", "zh", "造纸废水"],
  ["running dogs", "und", "running dogs"],
  ["__proto__ constructor", "constructor", "proto constructor"],
  ["?!", "en", ""],
])("the key of %s in %s is %s", (phrase, language, key) => {
  expect(matchKey(phrase, language)).toBe(key);
});

describe("comparePhrases", () => {
  test("drops empty and repeated keys before it cuts at k", () => {
    const document = gold(["wind farms", "Wind farm", "grid", "--"]);
    expect(comparePhrases(document, ["...", "wind farm", "wind farms", "sea", "grids"], [2, 3])).toEqual([
      { hits: ["wind farm"], misses: ["grid"], extras: ["sea"] },
      { hits: ["wind farm", "grids"], misses: [], extras: ["sea"] },
    ]);
  });

  test("exact matching ignores case but not endings", () => {
    const [{ hits }] = comparePhrases(gold(["wind farms", "grid"]), ["wind farm", "GRID"], [5], { exact: true });
    expect(hits).toEqual(["GRID"]);
  });

  test("present gold is whole words within the title or within the text", () => {
    const document = { ...gold(["wind farm", "arm", "sea wind", "deep sea"], "Wind\nfarms grow."), title: "Deep sea" };
    expect(comparePhrases(document, [], [5], { present: true })[0].misses).toEqual(["wind farm", "deep sea"]);
    expect(
      comparePhrases(gold(["废水", "气浮"], "处理造纸废水。", "zh"), [], [5], { present: true })[0].misses,
    ).toEqual(["废水"]);
  });
});

describe("evaluateKeyphrases", () => {
  const set = { name: "two", documents: [gold(["b"]), gold(["c", "d", "e", "f"])] };
  const predictions = [["b"], ["c", "x", "y"]];
  const scores = async (options, sets = [set], found: (string[] | undefined)[] = predictions) =>
    all(evaluateKeyphrases(sets, () => found, { at: [10], ...options }));

  test("sums over the set, and divides by the predictions made rather than by k", async () => {
    expect(await scores({})).toEqual([
      { dataset: "two", documents: 2, k: 10, precision: 2 / 4, recall: 2 / 5, f1: 4 / 9, meanLength: 2 },
    ]);
  });

  test("macro averages the documents that have gold", async () => {
    const [row] = await scores({ macro: true }, [{ ...set, documents: [...set.documents, gold([])] }]);
    expect(row).toMatchObject({ precision: (1 + 1 / 3) / 2, recall: (1 + 1 / 4) / 2, f1: (1 + 2 / 7) / 2 });
  });

  test("the gold of a document without an answer still counts", async () => {
    expect(await scores({}, [set], [["b"], undefined])).toMatchObject([{ precision: 1, recall: 1 / 5, unanswered: 1 }]);
    expect(await scores({}, [set], [[], []])).toMatchObject([{ precision: 0, recall: 0, f1: 0 }]);
  });

  test("the bootstrap repeats itself, and agrees with the binomial interval", async () => {
    const coin = { name: "coin", documents: Array(400).fill(gold(["b"])) };
    const tosses = coin.documents.map((_, index) => [index % 2 ? "b" : "x"]);
    const [row] = await scores({ bootstrap: 2000 }, [coin], tosses);
    const margin = 1.96 * Math.sqrt(0.25 / 400);
    expect(row.f1Low).toBeCloseTo(0.5 - margin, 2);
    expect(row.f1High).toBeCloseTo(0.5 + margin, 2);
    expect(await scores({ bootstrap: 2000 }, [coin], tosses)).toEqual([row]);
  });

  test("the mean over sets ignores their sizes", async () => {
    const rows = await scores({}, [set, { name: "one", documents: [gold(["b"])] }]);
    expect(meansOverSets(rows)).toMatchObject([{ dataset: "mean", documents: 3, precision: 0.75 }]);
  });

  test("details list each document", async () => {
    expect((await all(compareKeyphrases([set], () => predictions, { at: [2] })))[1]).toEqual({
      ...{ dataset: "two", id: 1, k: 2 },
      ...{ hits: ["c"], misses: ["d", "e", "f"], extras: ["x"] },
    });
  });

  test("a bad option is named", async () => {
    await expect(scores({ at: [] })).rejects.toThrow("at must be");
    await expect(scores({ micro: true })).rejects.toThrow('unknown option "micro"');
  });
});

import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { evaluateSearch, readJudgements } from "../../src/corpus/index.js";
import { folderWith } from "../cli/run.js";
import { indexed } from "./support.js";

const judged = (content) => readJudgements(join(folderWith({ "qrels.txt": content }), "qrels.txt"));

describe("evaluateSearch", () => {
  it("gives nDCG@10 and MAP as worked out by hand", async () => {
    const store = await indexed(["apple", "apple pie", "apple pie crust"].map((text, id) => ({ id, text })));
    const queries = [
      { id: 1, text: "apple" },
      { id: 2, text: "zebra" },
      { id: 3, text: "apple" },
    ];
    const judgements = await judged("1 0 0 1\n1 0 1 -1\n1 0 2 3\n1 0 missing 1\n2 0 0 1\n3 0 0 0\n");
    const scores = await evaluateSearch(store, queries, judgements, { mode: "bm25" });
    expect(scores.queries).toBe(2);
    expect(scores.ndcg10).toBeCloseTo((1 + 3 / 2) / (3 + 1 / Math.log2(3) + 1 / 2) / 2, 10);
    expect(scores.map).toBeCloseTo((1 + 2 / 3) / 3 / 2, 10);
    await expect(evaluateSearch(store, queries, await judged("q1 0 0 1"))).rejects.toThrow(/such as "q1"/);
  });
});

describe("readJudgements", () => {
  it.each([
    ["TREC", "q1 0 d1 2\nq1 Q0  d2 0\n"],
    ["Windows", "\ufeffq1\t0\td1\t2\r\n\r\nq1\t0\td2\t0"],
    ["BEIR", "query-id\tcorpus-id\tscore\nq1\td1\t2\nq1\td2\t0\n"],
    ["spreadsheet", 'query;document;grade\n"q1";"d1";2\n;;\nq1; d2; 0\n'],
  ])("reads the %s form", async (_, content) => {
    expect([...(await judged(content)).get("q1")]).toEqual([
      ["d1", 2],
      ["d2", 0],
    ]);
  });

  it("keeps the spaces of an id between tabs", async () => {
    expect([...(await judged("q1\t0\tmy notes.md\t1")).get("q1")]).toEqual([["my notes.md", 1]]);
  });

  it.each(["q1 0 d1 1\nq1 0 d2\n", "q1 0 d1 1\nq1 0 d2 yes\n", "\nq1 Q0 d1 1 9.5 run\n"])(
    "names a bad line",
    async (content) => {
      await expect(judged(content)).rejects.toThrow(/qrels\.txt:2: expected a judgement/);
    },
  );
});

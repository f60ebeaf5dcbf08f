import { resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith, jsonLines, phraserank } from "../run.js";

const FILES = {
  "gold.jsonl": jsonLines([
    { id: 1, keyphrases: ["wind farms", "grid"] },
    { id: 2, keyphrases: ["tides", "sea walls"] },
  ]),
  "found.jsonl": jsonLines([{ id: 1, keyphrases: [{ phrase: "wind farm" }, { phrase: "coast" }] }]),
};

const run = (line: string, cwd = folderWith(FILES)) => phraserank(line.split(" "), { cwd });

test("predictions are scored at each k, with a note on those that are missing", () => {
  const { status, records, stderr } = run("evaluate gold.jsonl --predictions found.jsonl --at 1,2 --format jsonl");
  expect(records).toMatchObject([
    { dataset: "gold", documents: 2, k: 1, precision: 1, recall: 0.25, f1: 0.4 },
    { dataset: "gold", documents: 2, k: 2, precision: 0.5, recall: 0.25, f1: 1 / 3 },
  ]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^phraserank: gold: 1 of 2 documents have no prediction.*\n$/),
  ]);
});

test("the table shows percentages, and details show the phrases", () => {
  expect(run("evaluate gold.jsonl --predictions found.jsonl --at 2").stdout).toMatch(
    /gold +2 +2 +50.00% +25.00% +33.33%/,
  );
  expect(run("evaluate gold.jsonl --predictions found.jsonl --at 2 --details --exact --format csv").stdout).toBe(
    'dataset,id,k,hits,misses,extras\ngold,1,2,,"wind farms; grid","wind farm; coast"\ngold,2,2,,"tides; sea walls",\n',
  );
});

test("nothing can be extracted from gold without text", () => {
  expect(run("evaluate gold.jsonl")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("no text"),
  });
});

test("evaluating equals extracting and scoring the result", () => {
  const [cwd, gold] = [folderWith(), resolve("examples/gold.jsonl")];
  phraserank(["extract", gold, "--top", "30", "--out", "own.jsonl"], { cwd });
  const { records } = phraserank(["evaluate", gold, "--format", "jsonl"]);
  expect(phraserank(["evaluate", gold, "--predictions", "own.jsonl", "--format", "jsonl"], { cwd }).records).toEqual(
    records,
  );
  expect(records.map(({ k }) => k)).toEqual([5, 10, 15]);
  expect(records[0].f1).toBeGreaterThan(0.3);
});

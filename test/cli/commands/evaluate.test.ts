import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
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

describe("several systems", () => {
  const better = jsonLines([
    { id: 1, keyphrases: ["grid", "wind farms"] },
    { id: 2, keyphrases: ["tides"] },
  ]);
  const folder = () => folderWith({ ...FILES, "runs/b.jsonl": better, "runs/found.jsonl": better });

  test("stand side by side, each against the first", () => {
    const line = "evaluate gold.jsonl --predictions found.jsonl --predictions runs/b.jsonl --at 2";
    const { stdout, stderr } = run(line, folder());
    expect(stdout.split("\n")).toEqual([
      "dataset  system  documents  k  precision  recall      f1  mean length  f1 difference       p",
      "gold     found           2  2     50.00%  25.00%  33.33%          1.0",
      expect.stringMatching(/^gold {5}b +2 +2 +100.00% +75.00% +85.71% +1.5 +\+52.38% +0\.\d{4}$/),
      "",
    ]);
    expect(stderr).toContain("gold, found: 1 of 2 documents have no prediction");
    expect(run(`${line} --format csv`, folder()).stdout).toMatch(
      /^dataset,system,documents,k,precision,recall,f1,meanLength,against,difference,p\n/,
    );
    expect(run(`${line} --details --format csv`, folder()).stdout).toContain("gold,b,2,2,tides,sea walls,\n");
  });

  test("may be a glob, and go by their paths where their names are the same", () => {
    const line = "evaluate gold.jsonl --predictions runs/*.jsonl --predictions found.jsonl --at 2 --format jsonl";
    expect(run(line, folder()).records.map(({ system }) => system)).toEqual(["b", "runs/found.jsonl", "found.jsonl"]);
  });

  test("are never overwritten", () => {
    const { status, stderr } = run(
      "evaluate gold.jsonl --predictions found.jsonl --predictions runs --out runs/b.jsonl",
      folder(),
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining("is also an input")]);
  });

  test("include baselines, which keep their default options", () => {
    const { records } = run("evaluate examples/gold.jsonl --scorer pagerank --baseline all --at 5 --format jsonl", ".");
    const rows = Object.fromEntries(records.map((row) => [row.system, row]));
    expect(Object.keys(rows)).toEqual(expect.arrayContaining(["phraserank", "tfidf", "frequency", "first"]));
    expect(rows.pagerank).toMatchObject({ against: "phraserank", difference: 0, p: 1 });
    expect(rows.learned.f1).toBe(run("evaluate examples/gold.jsonl --at 5 --format jsonl", ".").records[0].f1);
  });
});

import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { example, idsOf, posts } from "../corpus/support.js";
import { folderWith, jsonLines, phraserank } from "./run.js";

function inFolder(files = {}) {
  const cwd = folderWith(files);
  const run = (args, input = "") => phraserank([...args, "--index", "test.idx"], { cwd, input });
  return { cwd, run, json: (args, input = "") => run([...args, "--format", "jsonl"], input) };
}

function withPosts(files = {}) {
  const folder = inFolder(files);
  expect(folder.run(["index", example("posts.jsonl")]).status).toBe(0);
  return folder;
}

describe("index", () => {
  it("takes tags from a named column, and removes without reading standard input", () => {
    const { json } = inFolder({
      "t.csv": 'id,text,Queue\n1,The printer jams,"hardware; office"\n2,The invoice is late,billing\n',
    });
    expect(json(["index", "t.csv", "--tags-field", "queue"]).records).toMatchObject([{ written: 2, language: "en" }]);
    expect(json(["tag"], "printer").records[0].tags.map(({ tag }) => tag)).toEqual(["hardware", "office"]);
    const removal = json(["index", "--remove", "1", "--remove", "7"], "not a document");
    expect(removal.records).toMatchObject([{ written: 0, removed: 1, documents: 1 }]);
    expect(removal.stderr).toMatch(/1 of the ids to remove was not in the index/);
  });

  it("keeps the good records of a bad file, and creates nothing for a mistyped one", () => {
    const { cwd, json, run } = inFolder({ "p.jsonl": `${jsonLines(posts.slice(0, 2))}{broken\n` });
    expect(run(["index", "typo.jsonl"]).status).toBe(1);
    expect(run(["index", "p.jsonl", "--out", "test.idx"]).status).toBe(2);
    expect(existsSync(join(cwd, "test.idx"))).toBe(false);
    expect(json(["index", "p.jsonl"])).toMatchObject({ status: 1, records: [{ documents: 2 }] });
  });

  it("removes the files that have gone from a folder, and says how many", () => {
    const { cwd, json } = inFolder({ "d/a.md": "Bread rises.", "d/b.md": "Chains rust.", "d/c.md": "Bees swarm." });
    json(["index", "d"]);
    rmSync(join(cwd, "d/a.md"));
    expect(json(["index", "d", "--keep-missing"]).records).toMatchObject([{ removed: 0, documents: 3 }]);
    expect(json(["index", "d"])).toMatchObject({
      status: 0,
      records: [{ removed: 1 }],
      stderr: expect.stringMatching(/removed 1 file /),
    });
    for (const name of ["b", "c"]) rmSync(join(cwd, `d/${name}.md`));
    expect(json(["index", "d"])).toMatchObject({ status: 0, records: [{ removed: 2, documents: 0 }] });
    expect(json(["index", "d"])).toMatchObject({ status: 1, stderr: expect.stringMatching(/no documents to read/) });
  });

  it("lets extract use an index of several languages", () => {
    const { json } = withPosts({
      "de.txt": "Die Häuser in der Altstadt werden seit dem Frühjahr von der Stadt renoviert.",
    });
    json(["index", "de.txt"]);
    expect(json(["extract", "de.txt", example("draft.md")]).records).toMatchObject([
      { language: "de" },
      { language: "en" },
    ]);
  });

  it("knows a file from any folder, and after the project or the index has moved", () => {
    const cwd = folderWith({ "one/a/README.md": "Bread rises.", "one/b/README.md": "Chains rust." });
    const index = (from, input, place) =>
      phraserank(["index", input, "--index", place, "--format", "jsonl"], { cwd: join(cwd, from) }).records[0];
    index("one/a", "README.md", "../test.idx");
    expect(index("one/b", "README.md", "../test.idx")).toMatchObject({ replaced: 0, documents: 2 });
    expect(index(".", "one", "one/test.idx")).toMatchObject({ replaced: 2, documents: 2 });
    renameSync(join(cwd, "one"), join(cwd, "two"));
    expect(index("two", ".", "test.idx")).toMatchObject({ replaced: 2, documents: 2 });
    renameSync(join(cwd, "two/test.idx"), join(cwd, "test.idx"));
    expect(index(".", "two", "test.idx")).toMatchObject({ replaced: 2, documents: 2 });
  });

  it("keeps two pipes of records without ids, and reads a pipe under --refit with --input", () => {
    const { json } = inFolder();
    const pipe = (text, ...flags) => json(["index", "--input", "jsonl", ...flags], jsonLines([{ text }])).records[0];
    expect([pipe("Bread rises."), pipe("Chains rust.", "--refit"), pipe("Bread rises.")]).toMatchObject([
      { documents: 1 },
      { documents: 2 },
      { documents: 2 },
    ]);
  });

  it("reports records with one id, and keeps both when asked", () => {
    const { json } = inFolder({ "a.csv": "id,text\n1,Bread rises\n", "b.csv": "id,text\n1,Chains rust\n" });
    expect(json(["index", "a.csv", "b.csv"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/b.csv:2: .*--keep-duplicates/),
    });
    expect(json(["index", "a.csv", "b.csv", "--keep-duplicates"])).toMatchObject({
      status: 0,
      records: [{ documents: 2 }],
    });
    expect(json(["search", "chains"]).records[0].hits).toMatchObject([{ id: "1@b.csv:2", snippet: "Chains rust" }]);
  });

  it("writes the same file on one thread and on two", () => {
    const many = Array.from({ length: 1200 }, (_, id) => ({ id, text: `${posts[id % 24].text} `.repeat(10) }));
    const [one, two] = ["1", "2"].map((workers) => {
      const { cwd, run } = inFolder({ "many.jsonl": jsonLines(many) });
      expect(run(["index", "many.jsonl", "--workers", workers, "--dimensions", "5"]).status).toBe(0);
      return readFileSync(join(cwd, "test.idx"));
    });
    expect(one.equals(two)).toBe(true);
  });
});

describe("search, similar and tag", () => {
  it("answer a query, a file of records and a file of lines", () => {
    const { json } = withPosts({ "lines.txt": "pizza dough\r\n\r\nclay\r\n" });
    const firsts = (args) => json(["search", ...args]).records.map((record) => [record.id, idsOf(record)[0]]);
    expect(firsts(["pizza", "dough"])).toEqual([["pizza dough", 6]]);
    expect(firsts(["--queries", "lines.txt"])).toEqual([
      [1, 6],
      [3, 21],
    ]);
    expect(firsts(["--queries", example("queries.jsonl")]).map(([id]) => id)).toEqual(["q1", "q2", "q3"]);
  });

  it("treat no hits as a result, and a missing index or query as a failure", () => {
    const { json, run } = withPosts();
    expect(json(["search", "zebra"])).toMatchObject({
      status: 0,
      records: [{ hits: [] }],
      stderr: expect.stringMatching(/no known word/),
    });
    expect(run(["search"]).status).toBe(2);
    expect(run(["search", "oil", "--mode", "vectors"]).status).toBe(2);
    expect(inFolder().run(["search", "oil"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no index at/),
    });
  });

  it("write tables for people and CSV with distinct columns", () => {
    const { run } = withPosts();
    expect(run(["search", "brakes"]).stdout).toMatch(/Replacing brake pads.*brake pads[\s\S]*related: /);
    expect(run(["similar", example("draft.md"), "--format", "csv"]).stdout).toMatch(
      /^query,score,id,title,keyphrases\r?\n/,
    );
    expect(run(["tag", example("draft.md"), "--explain"]).stdout).toMatch(/sourdough .* 3 of 3 .*sourdough starter/);
  });

  it("are scored by evaluate", () => {
    const { json } = withPosts();
    const [search] = json([
      "evaluate",
      "search",
      "--queries",
      example("queries.jsonl"),
      "--qrels",
      example("qrels.txt"),
    ]).records;
    expect(search).toMatchObject({ mode: "blend", queries: 3 });
    expect(search.ndcg10).toBeGreaterThan(0.7);
    const [tags] = json(["evaluate", "tags", example("posts.jsonl"), "--top", "3"]).records;
    expect(tags).toMatchObject({ documents: 24, k: 3 });
    expect(tags.recall).toBeGreaterThan(0.7);
  });
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, jsonLines, phraserank } from "../cli/run.js";
import { POSTS, phrasesOf } from "./posts.js";

const RECORDS = POSTS.map(({ fields, ...post }) => ({ ...post, ...fields }));

function inFolder(files = {}) {
  const cwd = folderWith({ "posts.jsonl": jsonLines(RECORDS), ...files });
  return { cwd, run: (line, input) => phraserank(line.split(" "), { cwd, input }) };
}

describe("count", () => {
  it("is a filter whose shards merge, sorted together or as a folder of parts", () => {
    const count = (records) =>
      phraserank(["count", "-", "--input", "jsonl", "--by", "tags"], { input: jsonLines(records) }).stdout;
    const parts = [count(RECORDS.slice(0, 2)), count([]), count(RECORDS.slice(2))];
    const { run } = inFolder({
      "out/part-00000": parts[0],
      "out/part-00001": parts[1],
      "out/part-00002": parts[2],
      "out/_SUCCESS": "",
    });
    const whole = run("count posts.jsonl --by tags").stdout;
    expect(whole).toContain('"documents":6');
    expect(run("count --merge", parts.join("").split("\n").sort().join("\n")).stdout).toBe(whole);
    expect(run("count --merge out").stdout).toBe(whole);
  });

  it("saves counts that give the same results as the documents", () => {
    const { run } = inFolder();
    run("count posts.jsonl --by tags --field author --out counts.jsonl.gz");
    expect(run("suggest --counts counts.jsonl.gz").stdout).toBe(run("suggest posts.jsonl --field author").stdout);
    expect(run("distinctive --counts counts.jsonl.gz")).toMatchObject({
      status: 0,
      stdout: run("distinctive posts.jsonl --by tags").stdout,
    });
    expect(run("suggest --counts counts.jsonl.gz --language de")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--language applies when"),
    });
  });

  it("writes nothing when a part is missing", () => {
    const { run } = inFolder();
    run("count posts.jsonl --out a.jsonl");
    expect(run("count --merge a.jsonl b.jsonl")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("b.jsonl"),
    });
  });
});

describe("distinctive", () => {
  it("writes a record for each group, and a plot", () => {
    const { cwd, run } = inFolder();
    const { records } = run("distinctive posts.jsonl --by tags --top 2 --format jsonl --plot plot.html");
    expect(records.map(({ id }) => id)).toEqual(["bread", "coffee", "storage"]);
    expect(Object.keys(records[0].keyphrases[0])).toEqual(["phrase", "score", "count"]);
    expect(readFileSync(join(cwd, "plot.html"), "utf8")).toContain("sourdough starter");
  });

  it("names each group's reference", () => {
    const { run } = inFolder({
      "all.jsonl": jsonLines(RECORDS.map((post) => ({ ...post, tags: ["food", post.tags[0]] }))),
    });
    const { records, stderr } = run("distinctive all.jsonl --by tags --format jsonl");
    expect(records.map(({ reference }) => reference)).toEqual(["general", "rest", "rest"]);
    expect(stderr).toContain('outside "food"');
  });

  it("refuses a reference that was counted with other flags, but takes --min-words as a filter", () => {
    const { run } = inFolder();
    run("count posts.jsonl --stop-words kitchen --by tags --out old.jsonl");
    expect(run("distinctive posts.jsonl --reference old.jsonl")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining('with --stop-words ["kitchen"], but the documents without --stop-words'),
    });
    const same = run("distinctive posts.jsonl --reference old.jsonl --stop-words kitchen --min-words 2 --format jsonl");
    expect(phrasesOf(same.records[0].keyphrases)).toEqual(["sourdough starter"]);
  });

  it("groups a mailbox by sender", () => {
    const message = (from, body) =>
      `From x Mon Jan  4 10:00:00 2027\nFrom: ${from}\nSubject: Re: notes\n\nHowdy crew,\n\n${body}\n\nOnwards,\n${from.split(" ")[0]}\n\n`;
    const mbox = [
      message("Ada Marsh <ada@example.org>", "The tide table is late."),
      message("Bo Lind <bo@example.org>", "The diesel pump is broken."),
      message("Ada Marsh <ada@example.org>", "The tide table is here."),
      message("Bo Lind <bo@example.org>", "The diesel pump is old."),
    ].join("");
    const { records } = inFolder({ "list.mbox": mbox }).run("distinctive list.mbox --by from --format jsonl");
    expect(records.map(({ id, keyphrases }) => [id, phrasesOf(keyphrases)])).toEqual([
      ["Ada Marsh <ada@example.org>", ["tide table"]],
      ["Bo Lind <bo@example.org>", ["diesel pump"]],
    ]);
  });

  it("names the fields when the one given is not there, and never plots over an input", () => {
    const { cwd, run } = inFolder();
    expect(run("distinctive posts.jsonl --by topic --plot p.html")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("id, title, text, tags, author"),
    });
    expect(existsSync(join(cwd, "p.html"))).toBe(false);
    expect(run("distinctive posts.jsonl --plot posts.jsonl")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--plot posts.jsonl is also an input"),
    });
  });
});

describe("suggest, complete and evaluate suggestions", () => {
  it.each(["list.jsonl", "list.csv", "list.json"])("pass a list on as %s", (list) => {
    const { run } = inFolder({
      "deny.txt": "Espresso\r\n",
      "labels.csv": "Phrase;Label\nrye flour;Yes\nespresso machine;y\ncrumb;\n",
    });
    run(`suggest posts.jsonl --field author --deny @deny.txt --sort phrase --out ${list}`);
    expect(run(`complete NUN --from ${list} --format jsonl`).records).toEqual([
      { phrase: "José Núñez", weight: expect.any(Number) },
    ]);
    expect(run(`evaluate suggestions ${list} --labels labels.csv --validation 0 --format jsonl`).records).toMatchObject(
      [{ split: "test", labels: 2, precision: 1, recall: 0.5 }],
    );
  });

  it("export a dictionary", () => {
    expect(inFolder().run("suggest posts.jsonl --method frequency --top 1 --export lucene").stdout).toBe(
      "kitchen\t6\n",
    );
  });

  it("name the line of a label that is neither yes nor no, and of a record that is no suggestion", () => {
    const { run } = inFolder({
      "list.jsonl": '{"phrase":"tea","weight":1}\n',
      "labels.csv": "phrase,label\ntea,maybe\n",
    });
    expect(run("evaluate suggestions list.jsonl --labels labels.csv")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('labels.csv:2: "label" must be yes or no'),
    });
    expect(run("complete t --from posts.jsonl")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('posts.jsonl:1: no text under "phrase"'),
    });
  });
});

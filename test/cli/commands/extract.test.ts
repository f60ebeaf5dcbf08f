import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { extract } from "../../../dist/index.js";
import { folderWith, jsonLines, phraserank } from "../run.js";

const SAMPLE = readFileSync("examples/wind-power.txt", "utf8");
const TEXT = "Wind turbines feed the power grid. The power grid needs wind turbines.";

const phrasesOf = (record) => record.keyphrases.map(({ phrase }) => phrase);
const run = (line: string, files = {}, input = "") =>
  phraserank(["extract", ...line.split(" ")], { cwd: folderWith(files), input });
const table = (text: string) => Papa.parse<string[]>(text.trimEnd(), { delimiter: "," }).data;

test.each([
  ["--scorer learned", {}],
  ["--top 3 --scorer pagerank --window 4 --damping 0.5", { top: 3, scorer: "pagerank", window: 4, damping: 0.5 }],
  ["--min-words 3 --max-words 3 --title Harbours", { minWords: 3, maxWords: 3, title: "Harbours" }],
  ["--stop-words wind,@words.txt --keep-words most", { stopWords: ["wind", "deep", "power"], keepWords: ["most"] }],
  ["--focus battery --terms @terms.txt --explain", { focus: ["battery"], terms: ["supply and demand"], explain: true }],
  ["--synonyms same.json --tagger context", { synonyms: { "power cable": "power grid" }, tagger: "context" }],
  ["--language FR", { language: "fr" }],
])("%s gives the library's result", (flags, options) => {
  const files = {
    "words.txt": "\ufeffdeep\r\n\r\npower\r\n",
    "terms.txt": "supply and demand",
    "same.json": '{"power cable": "power grid"}',
  };
  const [record] = run(`${flags} --occurrences --format jsonl`, files, SAMPLE).records;
  expect(record.keyphrases).toEqual(extract(SAMPLE, options));
});

test("the four formats tell the same", () => {
  const [jsonl, json, csv, people] = ["jsonl", "json", "csv", "table"].map((format) =>
    run(`a.txt --format ${format}`, { "a.txt": SAMPLE }),
  );
  const keyphrases = extract(SAMPLE).map(({ occurrences: _, ...rest }) => rest);
  expect(jsonl.records).toEqual([{ id: "a.txt", language: "en", keyphrases }]);
  expect(JSON.parse(json.stdout)).toEqual(jsonl.records);
  expect(table(csv.stdout).slice(1)).toEqual(
    keyphrases.map(({ phrase, score, count }) => ["a.txt", "en", phrase, String(score), String(count)]),
  );
  expect(
    people.stdout
      .split("\n")
      .slice(2, -1)
      .map((line) => line.trim().split("  ")[0]),
  ).toEqual(phrasesOf({ keyphrases }));
});

test("a bad line is one message; empty and unsupported texts are not failures", () => {
  const good = jsonLines([
    { id: 7, text: "" },
    { id: "ka", text: "ქარის ტურბინები ელექტროქსელს კვებავს." },
  ]);
  const clean = run("a.jsonl.gz --format jsonl", { "a.jsonl.gz": gzipSync(good) });
  expect(clean).toMatchObject({
    status: 0,
    records: [
      { id: 7, keyphrases: [] },
      { id: "ka", language: "und" },
    ],
  });
  expect(clean.stderr).toMatch(/1 document is in no supported language/);
  const broken = run("a.jsonl --format jsonl", { "a.jsonl": `{oops\n${good}` });
  expect(broken).toMatchObject({ status: 1, stdout: clean.stdout });
  expect(broken.stderr).toMatch(/^phraserank: a.jsonl:1: not valid JSON.*\n/);
});

test("a folder's skipped files are counted", () => {
  expect(run("docs", { "docs/a.txt": TEXT, "docs/b.png": "x" }).stderr).toMatch(
    /^phraserank: skipped 1 file.*b.png\n$/,
  );
});

test("a large job gives the same output on any number of workers", () => {
  const documents = Array.from({ length: 2500 }, (_, id) => ({ id, text: SAMPLE.slice(id % 200) }));
  const [one, three] = [1, 3].map((workers) =>
    run(`a.jsonl --workers ${workers} --format jsonl`, { "a.jsonl": jsonLines(documents) }),
  );
  expect(one.records.map(({ id }) => id)).toEqual(documents.map(({ id }) => id));
  expect(three).toMatchObject({ status: 0, stderr: "" });
  expect(three.stdout === one.stdout).toBe(true);
});

describe("--keep", () => {
  const joined = phrasesOf({ keyphrases: extract(TEXT) }).join("; ");

  test("adds one column to a table, and keeps the others in order", () => {
    const { stdout } = run("a.csv --keep --format csv", {
      "a.csv": `Ticket,2024,Body,__proto__\n007,-3,${TEXT},=A1\n8,1,,\n`,
    });
    expect(table(stdout)).toEqual([
      ["Ticket", "2024", "Body", "__proto__", "keyphrases"],
      ["007", "-3", TEXT, "'=A1", joined],
      ["8", "1", "", "", ""],
    ]);
  });

  test("renames a field rather than losing it", () => {
    const input = jsonLines([{ id: 1, text: TEXT, language: "Python", keyphrases: "old", input_keyphrases: "older" }]);
    expect(run("--input jsonl --keep --format jsonl", {}, input).records).toMatchObject([
      { id: 1, language: "en", input_language: "Python", input_keyphrases: "older", input_input_keyphrases: "old" },
    ]);
  });

  test("gives files their ids, and every field a column", () => {
    const files = { "a.txt": TEXT, "b.jsonl": jsonLines([{ id: "b", text: TEXT }]) };
    expect(table(run("a.txt b.jsonl --keep --format csv", files).stdout)).toEqual([
      ["id", "keyphrases", "text"],
      ["a.txt", joined, ""],
      ["b", joined, TEXT],
    ]);
  });
});

test("--index lets a collection's boilerplate sink, in workers too", () => {
  const footer =
    "The Acme Support Portal has answers. Visit the Acme Support Portal. Thanks from the Acme Support Portal.";
  const topics = ["label printer", "badge reader", "coffee machine", "video projector", "door sensor", "desk phone"];
  const tickets = topics.map((topic, id) => ({ id, text: `${footer} My ${topic} is broken.` }));
  const many = Array.from({ length: 15_000 }, () => tickets[0]);
  const cwd = folderWith({ "tickets.jsonl": jsonLines(tickets), "many.jsonl": jsonLines(many) });
  expect(phraserank(["index", "tickets.jsonl", "--index", "t.idx"], { cwd }).status).toBe(0);
  const best = (line: string) =>
    new Set(phraserank(`extract ${line} --top 1 --format jsonl`.split(" "), { cwd }).records.flatMap(phrasesOf));
  expect(best("tickets.jsonl")).toEqual(new Set(["Acme Support Portal"]));
  expect(best("tickets.jsonl --index t.idx")).toEqual(new Set(topics));
  expect(best("many.jsonl --index t.idx --workers 2")).toEqual(new Set(["label printer"]));
});

test.each(["empty", "pictures", "gone.txt", "a.rtf"])(
  "reading nothing from %s fails, and keeps an older --out",
  (input) => {
    const cwd = folderWith({ "empty/.keep": "", "pictures/a.png": "x", "a.rtf": "{\\rtf1}", "out.csv": "old" });
    expect(phraserank(["extract", input], { cwd }).status).toBe(1);
    expect(phraserank(["extract", input, "--out", "out.csv"], { cwd }).status).toBe(1);
    expect(readFileSync(`${cwd}/out.csv`, "utf8")).toBe("old");
  },
);

test("--out x.tsv writes TSV", () => {
  const cwd = folderWith({ "a.csv": 'id,text\n=1,"Turbines, turbines"' });
  phraserank(["extract", "a.csv", "--keep", "--out", "x.tsv"], { cwd });
  expect(readFileSync(`${cwd}/x.tsv`, "utf8")).toMatch(/^id\ttext\tkeyphrases\n'=1\tTurbines, turbines\tturbines\n$/i);
});

test("--keep returns numbers with their own digits", () => {
  const fields = '"id":1.0,"sum":12345678901234567.89,"more":{"sizes":[4.0,1e400,2]},"text":""';
  expect(run("--keep --input jsonl --format jsonl", {}, `{${fields}}`).stdout).toContain(`{${fields},`);
  expect(table(run("--keep --input jsonl --format csv", {}, `{${fields}}`).stdout)[1].slice(0, 3)).toEqual([
    "1.0",
    "12345678901234567.89",
    '{"sizes":[4.0,1e400,2]}',
  ]);
});

test.each(["sjis.txt", "sjis.txt --encoding shift_jis", "tickets.xlsx", "../tides.pdf"])(
  "the bundle reads %s",
  (line) => {
    const cwd = "test/documents/fixtures/cases";
    const { stderr, records } = phraserank(["extract", ...line.split(" "), "--format", "jsonl"], { cwd });
    expect(stderr).toBe("");
    expect(phrasesOf(records[0]).join()).toMatch(/ポンプ|pump|tid/i);
  },
);

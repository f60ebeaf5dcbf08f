import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listFiles, parseDocument, readDocuments, readRecords, readText } from "../../src/documents/index.js";
import { InputError, LimitError, OptionError } from "../../src/support/errors.js";
import { all, folderOf, MEGABYTE, read, readIn, readOne, SAVED_FORMS } from "./support.js";

const TEXT = "The café’s tea costs €2.";
const SOURCES = {
  "a.txt": TEXT,
  "a.md": `# Menu\n\n${TEXT}\n`,
  "a.html": `<p>${TEXT}</p>\n`,
  "a.csv": `id,text\n1,${TEXT}\n`,
  "a.tsv": `id\ttext\n1\t${TEXT}\n`,
  "a.json": `[\n{"text": "${TEXT}"}\n]`,
  "a.jsonl": `{"text": "${TEXT}"}\n`,
  "a.eml": `From: a@example.org\n\n${TEXT}\n`,
  "a.mbox": `From a@example.org Mon Jan  5 10:00:00 2026\nFrom: a@example.org\n\n${TEXT}\n`,
};

describe.each(Object.entries(SOURCES))("%s", (name, source) => {
  test.each(Object.entries(SAVED_FORMS))("reads the same in %s, with CRLF and gzipped", async (_, save) => {
    expect((await readOne(name, save(source))).text).toBe(TEXT);
    const saved = gzipSync(save(source.replaceAll("\n", "\r\n")));
    expect((await readOne(`${name}.gz`.toUpperCase(), saved)).text).toBe(TEXT);
  });

  test("reads the same with lone carriage returns and with blank lines first", async () => {
    expect((await readOne(name, source.replaceAll("\n", "\r"))).text).toBe(TEXT);
    expect((await readOne(name, `\n\n${source}`)).text.trim()).toBe(TEXT);
  });
});

test("colour codes are dropped, and one NUL does not make a file binary", async () => {
  expect((await readOne("a.txt", "\x1b[1;31mdisk\x1b[0m full\0")).text).toBe("disk full\0");
});

test("UTF-16 without a byte-order mark is refused by name", async () => {
  expect((await read("a.txt", Buffer.from(TEXT, "utf16le"))).problems).toEqual([expect.stringContaining("UTF-16")]);
});

describe("folders and globs", () => {
  const files = {
    "posts/b.md": "b",
    "posts/a/z.txt": "z",
    "posts/B.txt": "B",
    "posts/photo.png": "\x89PNG",
    "posts/~$lock.docx": "",
    "posts/.draft.md": "draft",
    "posts/.git/x.txt": "x",
    "posts/node_modules/y.md": "y",
  };

  test("a folder is walked in a stable order, and files of no known format are counted", async () => {
    const { ids, skipped } = await readIn(folderOf(files), ["posts"]);
    expect(ids).toEqual(["posts/B.txt", "posts/a/z.txt", "posts/b.md"]);
    expect(skipped).toEqual(["posts/.draft.md", "posts/photo.png", "posts/~$lock.docx"]);
  });

  test("a glob passes over the same folders", async () => {
    const { ids, problems } = await readIn(folderOf(files), ["posts/**/*.{md,txt}", "*.pdf"]);
    expect(ids).toEqual(["posts/B.txt", "posts/a/z.txt", "posts/b.md"]);
    expect(problems).toEqual(["*.pdf: no file matches"]);
  });

  test("a name that looks like a glob, and a hidden folder, are read when named", async () => {
    const { texts } = await readIn(folderOf({ ...files, "[draft].txt": "d" }), ["[draft].txt", "posts/.git"]);
    expect(texts).toEqual(["d", "x"]);
  });

  test("links to files are read and links to folders are not followed", async () => {
    const folder = folderOf({ "in/a.txt": "a" });
    symlinkSync("a.txt", join(folder, "in/b.txt"));
    symlinkSync(".", join(folder, "in/circle"));
    symlinkSync("gone.txt", join(folder, "in/c.txt"));
    const { ids, problems } = await readIn(folder, ["in"]);
    expect(ids).toEqual(["in/a.txt", "in/b.txt"]);
    expect(problems).toEqual(["in/c.txt: no such file or folder"]);
  });

  test("listFiles names what would be read", async () => {
    const folder = folderOf(files);
    const paths = await listFiles([join(folder, "posts/a"), "-", join(folder, "gone"), join(folder, "posts/*.md")]);
    expect(paths).toEqual([join(folder, "posts/a/z.txt"), join(folder, "posts/b.md")]);
  });

  test("the input option covers names that do not tell, and no others", async () => {
    const folder = folderOf({ "in/a.md": "a", "in/part-0": '{"text":"b"}', "in/z.txt": '{"text":"c"}' });
    expect((await readIn(folder, ["in"], { input: "jsonl" })).texts).toEqual(["a", "b", "c"]);
  });
});

describe("standard input", () => {
  afterEach(() => vi.restoreAllMocks());
  const feed = (bytes) =>
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([...bytes].map((byte) => Buffer.of(byte))));

  test("is text by default", async () => {
    feed(Buffer.from(TEXT));
    expect(await all(readDocuments([]))).toMatchObject([{ id: "-", text: TEXT }]);
  });

  test.each([
    ["jsonl", `{"text":"${TEXT}"}\r\n\r\n{"text":"two"}`],
    ["csv", `text\r\n"${TEXT}"\r\ntwo`],
  ])("reads %s that arrives a byte at a time", async (input, source) => {
    for (const bytes of [Buffer.from(source), SAVED_FORMS["UTF-16LE"](source), gzipSync(source)]) {
      feed(bytes);
      expect(await all(readDocuments(["-"], { input }))).toMatchObject([{ text: TEXT }, { id: "-:3", text: "two" }]);
    }
  });
});

describe("problems", () => {
  test("each bad file is named with its cause, and the rest is read", async () => {
    const folder = folderOf({ "cut.txt.gz": gzipSync(TEXT).subarray(0, 20), binary: "\0\x01", "ok.txt": "ok" });
    const { texts, problems } = await readIn(folder, ["gone.txt", "cut.txt.gz", "binary", "ok.txt"]);
    expect(texts).toEqual(["ok"]);
    expect(problems).toEqual([
      "gone.txt: no such file or folder",
      "cut.txt.gz: the compressed data is cut short",
      expect.stringMatching(/^binary: not text/),
    ]);
  });

  test("without a handler, the first one is thrown", async () => {
    const path = join(folderOf({ "a.jsonl": '{"text":"a"}\n[]' }), "a.jsonl");
    await expect(all(readDocuments([path]))).rejects.toThrow(
      new InputError(`${path}:2: expected a JSON object, not a list`),
    );
  });

  test("bad options are refused at the call", () => {
    expect(() => readDocuments(["a"], { input: "rtf" })).toThrow(OptionError);
    expect(() => readDocuments("a.txt")).toThrow(/inputs must be a list of strings/);
  });

  test.each(["txt", "md", "html"])("an empty .%s file is an empty document", async (extension) => {
    expect((await readOne(`a.${extension}`, "")).text).toBe("");
  });

  test.each(["csv", "json", "jsonl", "mbox"])("an empty .%s file holds no documents", async (extension) => {
    expect(await read(`a.${extension}`, "\n")).toMatchObject({ documents: [], problems: [] });
  });
});

describe("the size limit", () => {
  // Gzip members may be joined, which makes a bomb of any size for the price of one megabyte.
  const filler = (megabytes) => Array(megabytes).fill(gzipSync(Buffer.alloc(MEGABYTE, "a")));

  test("allows 50 MB after decompression and no more", async () => {
    const folder = folderOf({ "fits.gz": Buffer.concat(filler(50)), "bomb.gz": Buffer.concat(filler(10_000)) });
    expect(await readText(join(folder, "fits.gz"))).toHaveLength(50 * MEGABYTE);
    await expect(readText(join(folder, "bomb.gz"))).rejects.toThrow(LimitError);
  });

  test.each([
    ["a.jsonl.gz", '{"text":"one"}\n', '\n{"text":"two"}', ":2: the line"],
    ["a.csv.gz", "text\none\n", "\ntwo", ":3: the line"],
    ["a.mbox.gz", "From -\nTo: a\n\none\nFrom -\nTo: a\n\n", "\nFrom -\nTo: a\n\ntwo", ":5: the message"],
  ])("costs only the oversized record of %s", async (name, before, after, problem) => {
    const { texts, problems } = await read(name, Buffer.concat([gzipSync(before), ...filler(51), gzipSync(after)]));
    expect(texts).toEqual(["one", "two"]);
    expect(problems).toEqual([`${name}${problem} is larger than the limit of 50 MB for one document`]);
  });

  test("gives up on a line that never ends", async () => {
    const { problems } = await read("a.jsonl.gz", Buffer.concat(filler(10_000)));
    expect(problems).toEqual([expect.stringContaining("a line is larger than the limit")]);
  });
});

test.each([
  ["a.html", "<br>".repeat(1_000_001), "tags"],
  ["a.md", "*a* ".repeat(500_001), "lines and formatting marks"],
  ["wide.md", `${"|a".repeat(1000)}\n${"|-".repeat(1000)}\n${"|a\n".repeat(1000)}`, "paragraphs and cells"],
  ["a.eml", `To: a\n\n${"a\n".repeat(1_000_001)}`, "lines"],
])("%s with over a million elements is refused", async (name, source, what) => {
  const { problems } = await read(name, source);
  expect(problems).toEqual([`${name}: the document has more than the limit of 1,000,000 ${what}`]);
});

describe("readRecords", () => {
  test("gives records as they are, with their places", async () => {
    const folder = folderOf({ gold: '\n{"id":1,"keyphrases":[{"phrase":"a"}]}', "labels.csv": "phrase;good\na;1" });
    expect(await all(readRecords(join(folder, "gold")))).toEqual([
      { place: join(folder, "gold:2"), fields: { id: 1, keyphrases: [{ phrase: "a" }] } },
    ]);
    expect(await all(readRecords(join(folder, "labels.csv")))).toMatchObject([{ fields: { phrase: "a", good: "1" } }]);
  });

  test("refuses a format that has none", async () => {
    await expect(all(readRecords("notes.md"))).rejects.toThrow(/notes.md: expected records/);
  });
});

describe("a document's source", () => {
  test("names the file, the field that gave the id, and whether the file holds records", async () => {
    const folder = folderOf({
      "a.csv": "Ticket ID,text\n7,Pump\n,Valve\n",
      "b.md": "---\nslug: fan\n---\nFan",
      "c.mbox": "From a@b.c Mon Jan  5 10:00:00 2026\nSubject: Flue\n\nFlue\n",
    });
    const sources = async (input, options) => (await readIn(folder, [input], options)).documents.map((d) => d.source);
    expect(await sources("a.csv")).toStrictEqual([
      { path: `${folder}/a.csv`, idField: "Ticket ID", isRecord: true },
      { path: `${folder}/a.csv`, isRecord: true },
    ]);
    expect(await sources("b.md")).toStrictEqual([{ path: `${folder}/b.md`, isRecord: false }]);
    expect(await sources("b.md", { idField: "slug" })).toEqual([
      { path: `${folder}/b.md`, idField: "slug", isRecord: false },
    ]);
    expect(await sources("c.mbox")).toStrictEqual([{ path: `${folder}/c.mbox`, isRecord: true }]);
  });
});

test("a stream says what it was asked to read, and what failed", async () => {
  const path = join(folderOf({ "a.jsonl": '{"n":1,"text":"a"}\n7' }), "a.jsonl");
  const documents = readDocuments([path], { idField: "n", onProblem() {} });
  await all(documents);
  expect(documents.reading).toEqual({ inputs: [path], idField: "n", failed: new Set([`${path}:2`]) });
});

describe("content whose name does not tell", () => {
  test.each([
    ['{"text":"Wind"}\n', "Wind"],
    ['[\n {"text": "Wind"}]', "Wind"],
    ["<!DOCTYPE html><p>Wind", "Wind"],
    ["WEBVTT\n\n00:01.000 --> 00:02.000\nWind", "Wind"],
    ['{"error": 5} is all that it says.', '{"error": 5} is all that it says.'],
  ])("%j is recognised", async (source, text) => {
    expect((await readOne("a.txt", source)).text).toBe(text);
  });

  test.each([
    ["a.txt", "{\\rtf1 Wind}", "RTF"],
    ["a", "% notes\n\\documentclass{article}", "TeX"],
    ["a", '{\n "cells": []}', "notebook"],
    ["a.DOC", "\0\0", "old Office"],
    ["a", "PK\x03\x04", "ZIP"],
  ])("%s with %j is refused as %s", async (name, source, kind) => {
    expect((await read(name, source)).problems).toEqual([expect.stringContaining(kind)]);
  });

  test("the input option overrules a refusal", async () => {
    expect((await readOne("a.rst", "Wind", { input: "text" })).text).toBe("Wind");
  });
});

describe("parseDocument", () => {
  test("reads a string or bytes as a file is read", async () => {
    const markdown = "---\ntags: [a]\n---\n# Café\n\n*Tea*";
    const expected = { title: "Café", text: "Tea", tags: ["a"] };
    expect(await parseDocument(markdown, { input: "markdown" })).toMatchObject(expected);
    expect(await parseDocument(new Uint8Array(gzipSync(markdown)), { input: "md" })).toMatchObject(expected);
    expect((await parseDocument('{"pageContent":"Tea","source":"x"}', { input: "json" })).text).toBe("Tea");
  });

  test("refuses several documents, a bad one and a wrong argument", async () => {
    await expect(parseDocument("text\na\nb", { input: "csv" })).rejects.toThrow(/several documents/);
    await expect(parseDocument("Tea", { input: "docx" })).rejects.toThrow(InputError);
    await expect(parseDocument(7)).rejects.toThrow(OptionError);
  });
});

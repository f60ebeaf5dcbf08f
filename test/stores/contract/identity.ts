import { chmodSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  indexDocuments,
  removeDocuments,
  search,
  similar,
  similarDocuments,
  tagDocuments,
} from "../../../src/corpus/index.js";
import { readDocuments } from "../../../src/documents/index.js";
import { folderWith, jsonLines } from "../../cli/run.js";
import { idsOf } from "../../corpus/support.js";
import { all } from "../../support/all.js";

const csv = (...lines) => `${lines.join("\n")}\n`;

export function identityRules(open) {
  async function setUp(files) {
    const [folder, store, problems] = [folderWith(files), await open(), []];
    const path = (name) => join(folder, name);
    const onProblem = (problem) => problems.push(problem);
    const read = (names, options = {}) => readDocuments(names.map(path), { onProblem, ...options });
    const index = (names, options = {}) => indexDocuments(store, read(names), { onProblem, ...options });
    const found = async (query) => idsOf(await search(store, query, { mode: "bm25" }));
    return { store, path, problems, read, index, found };
  }

  test("different records with one id are a problem in one run, and an update in a later one", async () => {
    const { index, found, problems, path } = await setUp({
      "a.csv": csv("id,text", "1,bread", "1,bread"),
      "b.csv": csv("id,text", "1,chain"),
    });
    expect(await index(["a.csv", "b.csv"])).toMatchObject({ documents: 1 });
    expect(problems).toEqual([{ place: path("b.csv:2"), cause: expect.stringMatching(/id "1" .*--keep-duplicates/) }]);
    expect([await found("bread"), await found("chain")]).toEqual([["1"], []]);
    expect(await index(["b.csv"])).toMatchObject({ replaced: 1, documents: 1 });
    expect([await found("bread"), await found("chain")]).toEqual([[], ["1"]]);
  });

  test("keepDuplicates keeps both, however often it runs", async () => {
    const { index, found, problems, path } = await setUp({ "a.csv": csv("id,text", "1,bread", "1,chain") });
    for (const _ of [1, 2]) expect(await index(["a.csv"], { keepDuplicates: true })).toMatchObject({ documents: 2 });
    expect([await found("bread"), await found("chain"), problems]).toEqual([["1"], [`1@${path("a.csv:3")}`], []]);
  });

  test("a column called key gives ids only while its values differ, unless it was chosen", async () => {
    const { store, index, read, found, problems, path } = await setUp({
      "a.csv": csv("key,text", "x,bread"),
      "b.csv": csv("key,text", "x,honey", "x,wheel"),
    });
    await index(["a.csv"]);
    expect(await index(["b.csv"])).toMatchObject({ documents: 3 });
    expect([await found("bread"), await found("wheel"), problems]).toEqual([["x"], [path("b.csv:3")], []]);
    writeFileSync(path("a.csv"), csv("key,text", "x,bread", "x,chain"));
    expect(await index(["a.csv"])).toMatchObject({ documents: 4 });
    await expect(indexDocuments(store, read(["b.csv"], { idField: "key" }))).rejects.toThrow(
      /earlier record has the id/,
    );
  });

  test("rows without ids are replaced as a set, equal rows included", async () => {
    const { index, found, path } = await setUp({
      "a.csv": csv("text", "bread", "chain", "chain", "honey"),
      "b.csv": csv("text", "bread"),
    });
    expect(await index(["a.csv", "a.csv", "b.csv"])).toMatchObject({ documents: 5 });
    writeFileSync(path("a.csv"), csv("text", "wheel", "bread"));
    expect(await index(["a.csv"])).toMatchObject({ removed: 3, documents: 3 });
    expect((await found("bread")).sort()).toEqual([path("a.csv:3"), path("b.csv:2")]);
    writeFileSync(path("a.csv"), csv("text"));
    expect(await index(["."])).toMatchObject({ removed: 2, documents: 1 });
  });

  test("a file that is cut short or unreadable keeps its rows", async () => {
    const rows = jsonLines(Array.from({ length: 300 }, (_, row) => ({ text: `bread ${row ** 3}` })));
    const { index, path } = await setUp({ "a.jsonl.gz": gzipSync(rows) });
    await index(["."]);
    for (const damaged of [gzipSync(rows).subarray(0, 600), gzipSync("{broken\n")]) {
      writeFileSync(path("a.jsonl.gz"), damaged);
      expect(await index(["."])).toMatchObject({ removed: 0, documents: 300 });
    }
  });

  test("a program that passes some rows of a file replaces only those", async () => {
    const { store, index, read, found, path } = await setUp({ "a.csv": csv("text", "bread", "chain") });
    await index(["a.csv"]);
    writeFileSync(path("a.csv"), csv("text", "honey", "chain"));
    const [first] = await all(read(["a.csv"]));
    expect(await indexDocuments(store, [first])).toMatchObject({ replaced: 1, documents: 2 });
    expect(await found("bread")).toEqual([]);
    expect(
      await indexDocuments(
        store,
        ["one", "two"].map((id) => ({ ...first, id })),
      ),
    ).toMatchObject({ documents: 4 });
  });

  test("one file is one document, however its path is spelt", async () => {
    const { store, index, found, path } = await setUp({
      "d/a.md": "Bread rises.",
      "d/rows.csv": csv("text", "chain", "wheel"),
    });
    symlinkSync(path("d"), path("link"));
    await index(["d"]);
    await indexDocuments(store, readDocuments([relative("", path("d/a.md"))]));
    expect(await index(["link/a.md", "link/rows.csv"])).toMatchObject({ replaced: 3, documents: 3 });
    expect(await found("bread")).toEqual([path("link/a.md")]);
    const unwanted = [`${path("d")}/./a.md`, path("link/rows.csv:2"), "absent"];
    expect(await removeDocuments(store, unwanted)).toMatchObject({ removed: 2, unknownIds: 1, documents: 1 });
  });

  test("files that have gone from a folder go, but no record with an id and nothing from elsewhere", async () => {
    const files = {
      "d/a.md": "bread",
      "d/sub/rows.csv": csv("text", "chain", "wheel"),
      "d/ids.csv": csv("id,text", "1,honey"),
      "d/b.md": "tea",
      "d2/c.md": "oil",
      "far.md": "salt",
    };
    const { index, found, path } = await setUp(files);
    symlinkSync(path("far.md"), path("d/link.md"));
    expect(await index(["d", "d2"])).toMatchObject({ documents: 7 });
    for (const name of ["d/a.md", "d/sub", "d/ids.csv", "d/link.md", "d2/c.md"])
      rmSync(path(name), { recursive: true });
    expect(await index(["d/b.md"])).toMatchObject({ removed: 0 });
    expect(await index(["d"], { keepMissing: true })).toMatchObject({ removed: 0 });
    expect(await index(["d"])).toMatchObject({ removed: 4, missingFiles: 3, documents: 3 });
    expect((await found("honey oil tea")).sort()).toEqual([path("d/b.md"), path("d2/c.md"), "1"].sort());
  });

  test("a folder that cannot be read removes nothing", async () => {
    const { index, path } = await setUp({ "d/a.md": "bread", "e/sub/b.md": "chain" });
    await index(["d", "e"]);
    rmSync(path("d"), { recursive: true });
    chmodSync(path("e/sub"), 0);
    const summary = await index(["d", "e"]).finally(() => chmodSync(path("e/sub"), 0o755));
    expect(summary).toMatchObject({ removed: 0, documents: 2 });
  });

  test("a file or row is never its own neighbour, but its twin is", async () => {
    const post = "---\ntags: [bread]\n---\nSourdough rises slowly.";
    const { store, index, read, path } = await setUp({
      "a.md": post,
      "rows.csv": csv("text", "chain oil", "chain oil"),
    });
    symlinkSync(path("."), path("link"));
    await index(["a.md", "rows.csv"]);
    writeFileSync(path("a.md"), "Sourdough sinks in a cold kitchen.");
    writeFileSync(path("rows.csv"), csv("text", "honey", "chain oil", "chain oil"));
    const results = await all(similarDocuments(store, read(["link/a.md", "link/rows.csv"]), { mode: "bm25" }));
    expect(results.map(idsOf)).toEqual([[], [], [path("rows.csv:3")], [path("rows.csv:2")]]);
    expect(await all(tagDocuments(store, read(["link/a.md"])))).toMatchObject([{ tags: [] }]);
  });

  test("a document that only shares an id is a neighbour, and a copy with that id is none", async () => {
    const { store, index, read } = await setUp({
      "a.csv": csv("id,text", "1,Sourdough starter needs rye flour and warm water"),
      "other.csv": csv("id,text", "1,Sourdough pizza bakes on a hot stone"),
      "copy.csv": csv("id,text", "1,Sourdough starter needs rye flour and warm water every day"),
    });
    await index(["a.csv"]);
    const results = await all(similarDocuments(store, read(["other.csv", "copy.csv"]), { mode: "bm25" }));
    expect(results.map(idsOf)).toEqual([["1"], []]);
    expect(idsOf(await similar(store, { id: 1, text: "Sourdough pizza" }))).toEqual([]);
  });
}

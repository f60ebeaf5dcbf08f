import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readGold, readPredictions } from "../../src/evaluation/index.js";
import { folderWith, jsonLines } from "../cli/run.js";
import { all } from "../support/all.js";

const ENGLISH = "The wind farms of the coast are growing, and so is the grid that they feed.";
const FRENCH = "Les éoliennes de la côte sont de plus en plus grandes, et le réseau qui les relie est ancien.";

async function read(files, input = ".", options = {}) {
  const folder = folderWith(files);
  const problems: string[] = [];
  const onProblem = ({ place, cause }) => problems.push(`${place}: ${cause}`.replaceAll(`${folder}/`, ""));
  return { sets: await all(readGold([join(folder, input)], { onProblem, ...options })), problems };
}

describe("records", () => {
  test("a set is named after its file, and a record's language wins over detection", async () => {
    const records = [
      { id: 7, lang: "pt-BR", title: "T", text: ENGLISH, keyphrases: ["wind"] },
      { id: "b", text: FRENCH, keyphrases: [] },
    ];
    const { sets } = await read({ "news.jsonl.gz": gzipSync(jsonLines(records)) }, "news.jsonl.gz");
    expect(sets).toMatchObject([
      { name: "news", documents: [{ id: 7, language: "pt", title: "T", keyphrases: ["wind"] }, { language: "fr" }] },
    ]);
  });

  test("a table with a delimited column, under a usual name or a given one", async () => {
    const table = (column) => ({ "a.csv": `ID,Text,${column}\r\n1,"${ENGLISH}",wind farms; grid\r\n` });
    for (const { sets } of [await read(table("Keywords")), await read(table("Topics"), ".", { goldField: "topics" })]) {
      expect(sets[0].documents).toMatchObject([{ id: "1", text: ENGLISH, keyphrases: ["wind farms", "grid"] }]);
    }
    expect((await read(table("Topics"))).problems).toEqual([expect.stringContaining("--gold-field")]);
  });

  test("the gold is never taken for the text", async () => {
    const { sets } = await read({ "a.jsonl": jsonLines([{ id: 1, keyphrases: ["wind"] }]) });
    expect(sets[0].documents).toMatchObject([{ text: "", language: "en", keyphrases: ["wind"] }]);
  });

  test("a bad record is reported with its line, and the rest is read", async () => {
    const good = { text: ENGLISH, keyphrases: ["wind"] };
    const { sets, problems } = await read({
      "a.jsonl": jsonLines([{ text: "x" }, good, { ...good, keyphrases: [{}] }]),
    });
    expect(sets[0].documents).toHaveLength(1);
    expect(problems).toEqual([
      expect.stringMatching(/^a.jsonl:1: no field/),
      expect.stringMatching(/^a.jsonl:3: .*list/),
    ]);
  });
});

describe("folders", () => {
  test("docsutf8 and keys", async () => {
    const { sets, problems } = await read({
      "wiki/docsutf8/a.txt": FRENCH,
      "wiki/keys/a.key": "\ufefféoliennes\r\n\r\nréseau, ancien\r\n",
      "wiki/docsutf8/b.txt": FRENCH,
    });
    expect(sets).toMatchObject([
      { name: "wiki", documents: [{ id: "a", language: "fr", keyphrases: ["éoliennes", "réseau, ancien"] }] },
    ]);
    expect(problems).toEqual(["document b: wiki/keys/b.key: no such file or folder"]);
  });

  test("abstr and uncontr, with wrapped lines", async () => {
    const { sets } = await read({
      "Test/2.abstr": "Wind farms in\r\n\tdeep water\r\nThey float on\r\n\tsteel platforms\r\n",
      "Test/2.uncontr": "wind farms; steel\r\n\tplatforms;\r\n\tdeep water\r\n",
      "Test/2.contr": "ignored",
    });
    expect(sets[0].documents).toMatchObject([
      {
        id: "2",
        title: "Wind farms in deep water",
        text: "They float on steel platforms",
        keyphrases: ["wind farms", "steel platforms", "deep water"],
      },
    ]);
  });

  test("a subfolder of record files does not join the sets beside it", async () => {
    const file = jsonLines([{ text: ENGLISH, keyphrases: ["wind"] }]);
    const { sets } = await read({ "b.jsonl": file, "a.jsonl": file, "dev/c.jsonl": file });
    expect(sets.map(({ name }) => name)).toEqual(["a", "b"]);
  });

  test("finding no gold is a problem", async () => {
    expect((await read({ "x/notes.txt": "text" }, "x")).problems).toEqual(["x: no gold documents here"]);
    expect((await read({}, "lost.jsonl")).problems).toEqual(["lost.jsonl: no such file or folder"]);
  });
});

describe("predictions", () => {
  const setOf = (...ids) => ({
    name: "set",
    documents: ids.map((id) => ({ id, language: "en", text: "", keyphrases: [] })),
  });
  const predictorOf = (records) => readPredictions(join(folderWith({ "p.jsonl": jsonLines(records) }), "p.jsonl"));

  test("are found by id or by a path's base name, in any of three shapes", async () => {
    const predict = await predictorOf([
      { id: "set/docsutf8/x.txt", keyphrases: [["c", 0.5]] },
      { id: "__proto__", keyphrases: ["b"] },
      { id: "1", keyphrases: [{ phrase: "a" }] },
    ]);
    expect(predict(setOf(1, "__proto__", "x", "lost"), 10)).toEqual([["a"], ["b"], ["c"], undefined]);
  });

  test("a repeated id serves one set after another", async () => {
    const predict = await predictorOf(["a", "b"].map((phrase) => ({ id: 1, keyphrases: [phrase] })));
    expect([predict(setOf(1), 10), predict(setOf(1), 10)]).toEqual([[["a"]], [["b"]]]);
  });

  test("the wrong file is an error, not a score of zero", async () => {
    const predict = await predictorOf([{ id: 1, keyphrases: ["a"] }]);
    expect(() => predict(setOf(2), 10)).toThrow("no prediction for any of its ids");
  });

  test("may have a row for each phrase, and ids as a data frame writes them", async () => {
    const csv = 'ID,Phrase,score\n1.0,"salt, pepper",0.9\n1.0,oil,0.5\n2.0,,\n3.0,rye,0.1\n';
    const predict = await readPredictions(join(folderWith({ "p.csv": csv }), "p.csv"));
    expect(predict(setOf(3, 1, 2), 10)).toEqual([["rye"], ["salt, pepper", "oil"], [""]]);
  });

  test("an empty file is named as the cause", async () => {
    const predict = await predictorOf([]);
    expect(() => predict(setOf(1), 10)).toThrow("p.jsonl holds no predictions");
  });
});

import { describe, expect, it } from "vitest";
import {
  completionBulkLines,
  countingFor,
  countPhrases,
  luceneDictionaryLines,
  suggest,
} from "../../src/collection/index.js";
import { POSTS, phrasesOf } from "./posts.js";

const listOf = async (documents, options = {}, counting = {}) =>
  suggest(await countPhrases(documents, countingFor(options, counting)), options);
const texts = (...all) => all.map((text, id) => ({ id, text }));

describe("suggest", () => {
  it("lists what documents are about above what they only mention, with whole weights, best first", async () => {
    const list = await listOf(POSTS);
    expect(phrasesOf(list.slice(0, 4)).sort()).toEqual([
      "burr grinder",
      "espresso machine",
      "rye flour",
      "sourdough starter",
    ]);
    expect(list.find(({ phrase }) => phrase === "sourdough starter").documents).toBe(3);
    const weights = list.map(({ weight }) => weight);
    expect(weights).toEqual(weights.toSorted((a, b) => b - a));
    expect(weights.every((weight) => Number.isInteger(weight) && weight >= 1)).toBe(true);
  });

  it("gives one spelling each, with a name's capitals but not a headline's", async () => {
    const documents = texts(
      "Cornstarch is cheap.",
      "Cornstarch is white.",
      "I have cornstarch from Peru.",
      "The corn starch of Peru.",
    );
    const phrases = phrasesOf(await listOf(documents, { method: "frequency" }));
    expect(phrases.filter((phrase) => /^corn.?starch$/i.test(phrase))).toEqual(["cornstarch"]);
    expect(phrases).toContain("Peru");
  });

  it("adds a field's values, normalised", async () => {
    const list = await listOf(POSTS, {}, { fields: ["author"] });
    expect(list.filter(({ phrase }) => /marsh|josé/i.test(phrase))).toMatchObject([
      { phrase: "Ada Marsh", documents: 3 },
      { phrase: "José Núñez", documents: 2 },
    ]);
    const mail = [{ id: 1, text: "", fields: { from: '"Lind, Bo" <bo@example.org>' } }];
    expect(phrasesOf(await listOf(mail, {}, { fields: ["from"] }))).toEqual(["Bo Lind"]);
  });

  it("ranks by frequency, without stop words", async () => {
    expect(await listOf(POSTS, { method: "frequency", top: 1 })).toEqual([
      { phrase: "kitchen", weight: 6, documents: 6 },
    ]);
  });

  it("lets each document vote by TF-IDF or by IDF", async () => {
    const documents = texts(
      "A ship, a ship, a ship, a ship and a quoin.",
      "A ship.",
      "A ship.",
      "A road.",
      "A road.",
      "A road.",
    );
    const voted = async (method) =>
      (await listOf(documents, { method, perDocument: 1, minCount: 1 })).map(
        ({ phrase, weight }) => `${phrase} ${weight}`,
      );
    expect(await voted("tfidf")).toEqual(["road 3", "ship 3"]);
    expect(await voted("idf")).toEqual(["road 3", "ship 2", "quoin 1"]);
  });

  it("ranks collocations by PMI, above a least count", async () => {
    const documents = texts(
      "The maple syrup.",
      "The maple syrup.",
      "The oak table.",
      "The oak table.",
      "An oak.",
      "A table.",
      "A burr grinder.",
    );
    // 19 words: log2(2 * 19 / (2 * 2)) and log2(2 * 19 / (3 * 3)).
    expect(await listOf(documents, { method: "pmi", minCount: 2 })).toEqual([
      { phrase: "maple syrup", weight: 325, documents: 2 },
      { phrase: "oak table", weight: 208, documents: 2 },
    ]);
  });

  it("keeps only nouns", async () => {
    const list = await listOf(texts("The famous kettle whistled loudly."), { method: "frequency", nounsOnly: true });
    expect(phrasesOf(list)).toEqual(["kettle"]);
  });

  it("finds the longest chunks that match a pattern, never across punctuation", async () => {
    const documents = texts("The famous copper kettle, teapot and a cup of tea.");
    const chunks = async (pattern) =>
      phrasesOf(await listOf(documents, { method: "chunks", sort: "phrase" }, { pattern }));
    expect(await chunks(undefined)).toEqual(["cup", "famous copper kettle", "tea", "teapot"]);
    expect(await chunks("N O N")).toEqual(["cup of tea"]);
  });

  it("denies a word in any form and inside any phrase", async () => {
    const phrases = phrasesOf(await listOf(POSTS, { deny: ["STARTERS", "Jose Nunez"] }, { fields: ["author"] }));
    expect(phrases.filter((phrase) => /starter|José/i.test(phrase))).toEqual([]);
    expect(phrases).toContain("rye flour");
  });

  it("lists allowed phrases that the documents hold, whatever else is said", async () => {
    const documents = [...POSTS, ...texts("It is in the bag now.")];
    const list = await listOf(documents, { top: 3, allow: ["Vinegar", "in the bag", "saffron"], deny: ["vinegar"] });
    expect(list).toHaveLength(3);
    expect(phrasesOf(list.slice(1)).sort()).toEqual(["in the bag", "vinegar"]);
  });

  it("sorts the same phrases alphabetically", async () => {
    const [byWeight, byPhrase] = await Promise.all(["weight", "phrase"].map((sort) => listOf(POSTS, { top: 4, sort })));
    expect(phrasesOf(byPhrase)).toEqual(phrasesOf(byWeight).sort());
  });

  it("refuses counts that do not suit the method", async () => {
    const counts = await countPhrases(POSTS);
    expect(() => suggest(counts, { method: "tfidf" })).toThrow("each document's own counts");
    expect(() => suggest(counts, { method: "chunks" })).toThrow("made with a pattern");
  });
});

describe("suggester files", () => {
  const list = [{ phrase: 'dark\t"rye"\u001f flour', weight: 2 ** 40, documents: 2 }];

  it("keep a phrase on its line of a Lucene dictionary", () => {
    expect([...luceneDictionaryLines(list)]).toEqual(['dark "rye" flour\t2147483647\n']);
  });

  it("give OpenSearch an input from each word on", () => {
    const lines = [...completionBulkLines([{ phrase: "dark rye\nflour", weight: 7, documents: 2 }])];
    expect(lines.map((line) => JSON.parse(line))).toEqual([
      { index: { _id: "dark rye flour" } },
      {
        phrase: "dark rye flour",
        documents: 2,
        suggest: { input: ["dark rye flour", "rye flour", "flour"], weight: 7 },
      },
    ]);
  });
});

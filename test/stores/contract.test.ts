import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/stores/open-store.js";
import { InputError } from "../../src/support/errors.js";
import { folderWith } from "../cli/run.js";
import { identityRules } from "./contract/identity.js";
import { releasedRules } from "./contract/released.js";
import { searchRules } from "./contract/search.js";
import { indexWith, newIndexUrl, SERVER } from "./real-server.js";

const settings = { language: "en" };
const words = (text) => text.split(" ").filter(Boolean);
const term = (word, weight = 1) => ({ term: word, word, weight });
const post = (id, text, more = {}) => ({
  id,
  tags: [],
  keyphrases: [],
  titleTerms: [],
  textTerms: words(text),
  ...more,
});
const find = (store, text, more = {}) =>
  store.nearest({ terms: words(text).map((word) => term(word)), limit: 10, ...more });
const ids = async (hits) => (await hits).map(({ id }) => id);

const POSTS = [
  post(1, "cast iron pan rust", { tags: ["cast-iron", "cleaning"] }),
  post(2, "iron pan egg stick", { tags: ["cast-iron", "eggs"] }),
  post(3, "egg yolk egg white", { tags: ["eggs"] }),
  post(4, "cast iron oven bread", { tags: ["bread"] }),
  post(5, "cast iron egg bake"),
  post(6, "bread flour yeast rise", { tags: ["bread", "eggs"] }),
];

function contract(newPlace, releasedPlace) {
  async function open(place = newPlace()) {
    const store = await openStore(place);
    onTestFinished(() => store.close());
    return store;
  }
  async function storeOf(put) {
    const store = await open();
    await store.write({ settings, put });
    return store;
  }

  describe("identity", () => identityRules(open));
  describe("search", () => searchRules(open));
  describe("an index that the release wrote", () => releasedRules(async (name) => open(await releasedPlace(name))));

  test("an index that does not exist has no description and answers nothing", async () => {
    const store = await open();
    expect(await store.describe()).toBeUndefined();
    await expect(find(store, "egg")).rejects.toThrow(InputError);
    await expect(store.documentFrequencies([term("egg")])).rejects.toThrow(InputError);
    await expect(store.tagCounts(5)).rejects.toThrow(InputError);
    await expect(store.tagNameCounts([{ tag: "eggs", terms: [term("egg")] }])).rejects.toThrow(InputError);
    expect(await store.describe()).toBeUndefined();
  });

  test("an empty index gives empty answers", async () => {
    const store = await storeOf([]);
    expect(await store.describe()).toMatchObject({ documents: 0, settings });
    expect(await find(store, "egg")).toEqual([]);
    expect(await store.documentFrequencies([term("egg")])).toEqual([0]);
    expect(await store.tagCounts(5)).toEqual(new Map());
  });

  test("documents and settings can be read as soon as they are written, by another reader too", async () => {
    const place = newPlace();
    const chosen = { language: "fr", stopWords: ["voilà"], keepWords: ["été"], terms: ["pot-au-feu"] };
    const stored = { id: "a", title: "Œufs 🥚", tags: ["z", "Œufs durs"], keyphrases: ["œuf dur", "eau"] };
    const writer = await open(place);
    const summary = await writer.write({ settings: chosen, put: [post("a", "œuf", stored)] });
    expect(summary).toMatchObject({ written: 1, removed: 0, documents: 1 });
    for (const store of [writer, await open(place)]) {
      expect(await store.describe()).toMatchObject({ documents: 1, settings: chosen });
      expect(await find(store, "œuf")).toEqual([{ ...stored, score: expect.any(Number) }]);
    }
  });

  test("ids come out as they went in", async () => {
    const given = [0, -1.5, 2 ** 53 - 1, "007", "", " a/b?c#d ", 'line\n"two"', "__proto__", "A", "a", "é".repeat(300)];
    const store = await storeOf(given.map((id) => post(id, "egg")));
    expect(new Set(await ids(find(store, "egg", { limit: 50 })))).toEqual(new Set(given));
    for (const exclude of given) {
      expect(await ids(find(store, "egg", { limit: 50, exclude }))).not.toContain(exclude);
    }
    expect(await store.write({ settings, remove: given })).toMatchObject({ removed: given.length, documents: 0 });
  });

  test("a document replaces the one with its id, so a rerun adds nothing", async () => {
    const store = await storeOf(POSTS);
    expect(await store.write({ settings, put: POSTS })).toMatchObject({ written: 6, documents: 6 });
    const summary = await store.write({ settings, put: [post(1, "wok"), post("1", "kettle", { tags: ["tea"] })] });
    expect(summary).toMatchObject({ written: 2, documents: 6 });
    expect(await ids(find(store, "rust wok"))).toEqual([]);
    expect(await ids(find(store, "kettle"))).toEqual(["1"]);
    expect(await store.documentFrequencies([term("rust"), term("pan")])).toEqual([0, 1]);
    expect((await store.tagCounts(10)).has("cleaning")).toBe(false);
  });

  test("removal comes first, and counts only what was there", async () => {
    const store = await storeOf(POSTS);
    const summary = await store.write({ settings, remove: ["3", 3, 2, 99], put: [post(2, "egg")] });
    expect(summary).toMatchObject({ written: 1, removed: 2, documents: 5 });
    expect(await ids(find(store, "egg"))).toEqual([2, 5]);
  });

  test("a long stream is stored whole, and its last version of a document wins", async () => {
    async function* stream() {
      for (let id = 0; id < 2500; id++) yield post(id, `egg w${id}`);
      yield post(0, "last");
    }
    const store = await storeOf(stream());
    expect((await store.describe()).documents).toBe(2500);
    expect(await store.documentFrequencies(["egg", "w0", "w2499", "last"].map((word) => term(word)))).toEqual([
      2499, 0, 1, 1,
    ]);
  });

  test("a stream that fails passes its error on and harms nothing", async () => {
    const store = await storeOf(POSTS);
    async function* broken() {
      yield POSTS[0];
      throw new Error("disk gone");
    }
    await expect(store.write({ settings, put: broken() })).rejects.toThrow("disk gone");
    expect(await store.write({ settings, put: [post(7, "tea")] })).toMatchObject({ documents: 7 });
  });

  test("two writers at once lose nothing", async () => {
    const place = newPlace();
    await Promise.all(
      [POSTS.slice(0, 3), POSTS.slice(3)].map(async (put) => (await open(place)).write({ settings, put })),
    );
    expect((await (await open(place)).describe()).documents).toBe(6);
  });

  test("a write under other settings is refused", async () => {
    const store = await storeOf(POSTS);
    await expect(store.write({ settings: { language: "de" }, put: [post(7, "ei")] })).rejects.toThrow(
      /settings|language/,
    );
    expect(await store.describe()).toMatchObject({ documents: 6, settings });
  });

  test("scores are in proportion to BM25 times the weights", async () => {
    const texts = ["egg egg egg yolk", "egg pan", "pan lid oil heat smoke rust", "tea", "yolk"].map(words);
    const store = await storeOf(texts.map((text, id) => post(id, text.join(" "))));
    const terms = [term("egg", 0.5), term("lid", 2), term("pan"), term("unknown", 9)];
    const meanLength = texts.flat().length / texts.length;
    const bm25 = (text) =>
      terms.reduce((sum, { word, weight }) => {
        const holders = texts.filter((other) => other.includes(word)).length;
        const count = text.filter((other) => other === word).length;
        const rarity = Math.log(1 + (texts.length - holders + 0.5) / (holders + 0.5));
        return sum + (weight * rarity * count) / (count + 1.2 * (0.25 + (0.75 * text.length) / meanLength));
      }, 0);
    const hits = await store.nearest({ terms, limit: 10 });
    expect(await ids(hits)).toEqual([2, 1, 0]);
    for (const { id, score } of hits) expect(score / hits[0].score).toBeCloseTo(bm25(texts[id]) / bm25(texts[2]), 4);
  });

  test("a term counts for more in the title", async () => {
    const store = await storeOf([post(1, "egg", { titleTerms: ["pan"] }), post(2, "pan", { titleTerms: ["egg"] })]);
    expect(await ids(find(store, "egg"))).toEqual([2, 1]);
    expect(await ids(find(store, "pan"))).toEqual([1, 2]);
    expect(await store.documentFrequencies([term("egg")])).toEqual([2]);
  });

  test("the limit counts what is left after `tagged` and `exclude`", async () => {
    const store = await storeOf(POSTS);
    expect(await ids(find(store, "egg bake", { limit: 2 }))).toEqual([5, 3]);
    expect(await ids(find(store, "egg bake", { limit: 2, tagged: true }))).toEqual([3, 2]);
    expect(await ids(find(store, "egg bake", { limit: 1, tagged: true, exclude: "3" }))).toEqual([2]);
    expect(await find(store, "unknown", { tagged: true })).toEqual([]);
    expect(await find(store, "")).toEqual([]);
    expect(await find(store, "egg", { limit: 1_000_000 })).toHaveLength(3);
  });

  test("terms and tags are plain text", async () => {
    const odd = [
      "c++",
      "c",
      "c#",
      "*",
      "e*",
      "a:b",
      '"',
      "\\",
      "OR",
      "(",
      "__proto__",
      "constructor",
      "关键",
      "new york",
      "x".repeat(400),
    ];
    const store = await storeOf([
      ...odd.map((word, id) => post(id, "", { textTerms: [word], tags: [word] })),
      post("other", "egg new"),
    ]);
    for (const [id, word] of odd.entries()) {
      expect(await ids(store.nearest({ terms: [term(word)], limit: 10 })), word).toEqual([id]);
    }
    expect(await store.tagCounts(100)).toEqual(new Map(odd.map((word) => [word, 1])));
    expect(await store.tagNameCounts(odd.map((word) => ({ tag: word, terms: [term(word)] })))).toEqual(
      odd.map(() => ({ named: 1, meant: 1 })),
    );
  });

  test("half of a surrogate pair in a document does not break its hits", async () => {
    const store = await storeOf([
      post("cut \ud83e", "egg", { title: "Egg \ud83e", tags: ["\ud83e"], keyphrases: ["\udd5a"] }),
    ]);
    expect(await find(store, "egg")).toMatchObject([{ title: expect.stringMatching(/^Egg /) }]);
  });

  test("questions may hold thousands of terms, and run side by side", async () => {
    const store = await storeOf(POSTS);
    const terms = [...Array.from({ length: 1500 }, (_, number) => term(`w${number}`)), term("yolk", 2)];
    const [hits, frequencies] = await Promise.all([
      store.nearest({ terms, limit: 5 }),
      store.documentFrequencies(terms),
    ]);
    expect(await ids(hits)).toEqual([3]);
    expect(frequencies).toEqual([...Array(1500).fill(0), 1]);
  });

  test("counts terms and tags by document", async () => {
    const store = await storeOf(POSTS);
    expect(await store.documentFrequencies(["egg", "unknown", "iron"].map((word) => term(word)))).toEqual([3, 0, 4]);
    expect(await store.documentFrequencies([])).toEqual([]);
    expect(await store.tagCounts(1)).toEqual(new Map([["eggs", 3]]));
    expect(Object.fromEntries(await store.tagCounts(10))).toEqual({ eggs: 3, "cast-iron": 2, bread: 2, cleaning: 1 });
  });

  test("counts how often a tag's name means the tag, among tagged documents", async () => {
    const store = await storeOf(POSTS);
    const name = (tag, text) => ({ tag, terms: words(text).map((word) => term(word)) });
    const names = [
      name("cast-iron", "iron cast"),
      name("eggs", "egg"),
      name("cleaning", "clean"),
      name("pans", "pan"),
      name("eggs", ""),
    ];
    expect(await store.tagNameCounts(names)).toEqual([
      { named: 2, meant: 1 },
      { named: 2, meant: 2 },
      { named: 0, meant: 0 },
      { named: 2, meant: 0 },
      { named: 0, meant: 0 },
    ]);
  });
}

const fixture = (path) => readFileSync(new URL(path, import.meta.url));

describe("the embedded store", () =>
  contract(
    () => join(folderWith(), "posts.index"),
    (name) => join(folderWith({ "old.idx": fixture(`embedded/fixtures/released-${name}.idx`) }), "old.idx"),
  ));

describe.skipIf(!SERVER)("a server", () =>
  contract(newIndexUrl, (name) => {
    const { definition, sources } = JSON.parse(fixture(`server/fixtures/released-${name}.json`));
    return indexWith(definition, sources);
  }),
);

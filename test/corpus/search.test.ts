import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { indexDocuments, search, searchQueries, similar, similarDocuments } from "../../src/corpus/index.js";
import { OptionError } from "../../src/support/errors.js";
import { folderWith } from "../cli/run.js";
import { all } from "../support/all.js";
import { idsOf, indexed, posts } from "./support.js";

const numbered = (...texts: string[]) => texts.map((text, id) => ({ id, text }));

describe("search", () => {
  it.each(["blend", "bm25", "lsa"])("finds a topic by %s, with titles and key phrases", async (mode) => {
    const result = await search(await indexed(), "squealing brake", { mode, top: 2 });
    expect(idsOf(result).sort()).toEqual([13, 14]);
    expect(result.hits.find(({ id }) => id === 14)).toMatchObject({
      title: "Replacing brake pads",
      keyphrases: expect.arrayContaining(["brake pads"]),
    });
  });

  it("scores by the BM25 formula", async () => {
    const store = await indexed(numbered("apple apple pear", "plum"));
    const [hit] = (await search(store, "apple", { mode: "bm25" })).hits;
    expect(hit.score).toBeCloseTo((Math.log(2) * 2) / (2 + 1.2 * (0.25 + (0.75 * 3) / 2)), 6);
  });

  it("finds by LSA a document that shares no word with the query", async () => {
    const texts = ["car engine wheel", "automobile engine wheel", "flour oven bread", "yeast oven bread"];
    const store = await indexed(numbered(...texts), { dimensions: 2 });
    expect(idsOf(await search(store, "car", { mode: "bm25" }))).toEqual([0]);
    expect(idsOf(await search(store, "car", { mode: "lsa" })).sort()).toEqual([0, 1]);
    expect(idsOf(await search(store, "car"))).toEqual([0, 1]);
  });

  it("leaves unrelated documents out of the blend", async () => {
    expect(idsOf(await search(await indexed(), "brakes")).sort()).toEqual([13, 14]);
  });

  it("prefers the query's words side by side", async () => {
    const store = await indexed(numbered("sharing ovens wastes time", "time sharing wastes ovens", "plum"));
    expect(idsOf(await search(store, "time sharing"))).toEqual([1, 0]);
  });

  it("gives the same first hits however many are asked for", async () => {
    const many = posts.flatMap((one) =>
      posts.slice(0, 12).map((other) => ({ id: `${one.id}+${other.id}`, text: `${one.text} ${other.title}` })),
    );
    const store = await indexed(many);
    const { hits } = await search(store, "oil on the chain and the pan", { top: 1000 });
    expect(hits.length).toBeGreaterThan(100);
    expect(hits.map(({ score }) => score)).toEqual(hits.map(({ score }) => score).sort((a, b) => b - a));
    expect((await search(store, "oil on the chain and the pan")).hits).toEqual(hits.slice(0, 10));
  });

  it("reaches further with feedback", async () => {
    const store = await indexed();
    expect(idsOf(await search(store, "squeal", { mode: "bm25" }))).toEqual([13]);
    expect(idsOf(await search(store, "squeal", { mode: "bm25", feedback: true, top: 2 }))).toEqual([13, 14]);
    expect((await search(store, "zebra", { feedback: true })).hits).toEqual([]);
  });

  it("draws related searches from the hits, and never repeats the query", async () => {
    const { hits, related } = await search(await indexed(), "sourdough");
    expect(related.map((phrase) => phrase.toLowerCase())).toContain("sourdough starter");
    expect(related.map((phrase) => phrase.toLowerCase())).not.toContain("sourdough");
    expect(hits.flatMap(({ keyphrases }) => keyphrases)).toEqual(expect.arrayContaining(related));
  });

  it("cuts at minScore, and says why a list is empty", async () => {
    const store = await indexed();
    const { hits } = await search(store, "oil");
    expect((await search(store, "oil", { minScore: hits[1].score })).hits).toEqual(hits.slice(0, 2));
    expect((await search(store, "oil", { minScore: 9 })).note).toBe("no hit scores 9 or more");
    expect((await search(store, "zebra")).note).toMatch(/no known word.*index has none/);
    expect((await search(store, "?!")).note).toMatch(/no known word.*punctuation/);
  });

  it("takes any text as a query", async () => {
    const store = await indexed([...posts, { id: "__proto__", text: "The constructor sets __proto__ in C++." }]);
    for (const query of ["constructor", "__proto__", 'c++ AND "(']) {
      expect(idsOf(await search(store, query))[0]).toBe("__proto__");
    }
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: "binary" }), async (query) => {
        const { hits } = await search(store, `${query} . bread`);
        expect(hits.length > 0 && hits.every(({ score }) => score > 0 && score <= 1)).toBe(true);
      }),
    );
  });

  it("falls back to BM25 without an LSA space, and explains a missing mode", async () => {
    const store = await indexed(posts, { dimensions: 0 });
    expect(await search(store, "oil")).toEqual(await search(store, "oil", { mode: "bm25" }));
    await expect(search(store, "oil", { mode: "lsa" })).rejects.toThrow(/no LSA space/);
    await expect(search(store, "oil", { mode: "vectors" })).rejects.toThrow(/--vectors/);
    await expect(search({ ...store, closest: undefined }, "oil", { mode: "lsa" })).rejects.toThrow(/bm25 only/);
    await expect(search(store, "oil", { top: 0 })).rejects.toThrow(OptionError);
  });

  it("answers a stream in order when the store answers out of order", async () => {
    const store = await indexed();
    const delays = posts.map((_, position) => 2 * position);
    const slow = {
      ...store,
      nearest: (query) => new Promise((resolve) => setTimeout(() => resolve(store.nearest(query)), delays.pop())),
    };
    const queries = posts.map(({ id, text }) => ({ id, text }));
    const results = await all(searchQueries(slow, queries, { mode: "bm25" }));
    expect(results.map(({ id, hits }) => [id, hits[0].id])).toEqual(posts.map(({ id }) => [id, id]));
  });
});

describe("word vectors", () => {
  const GLOVE = "the 9 9 9\ncars 1 0 0\ncar 0 0 1\nlorry 0.9 0.1 0\n. . . 1 1 1\nbread 0 1 0\ncake 0.1 0.9 0\n";
  const file = (content) => join(folderWith({ "vectors.txt": content }), "vectors.txt");

  it.each([GLOVE, `7 3\r\n${GLOVE.replaceAll("\n", " \r\n")}`])("find by a word that no document has", async (text) => {
    const store = await indexed(numbered("The car", "The bread"), { vectors: file(text) });
    const { hits } = await search(store, "lorry", { mode: "vectors" });
    expect(hits.map(({ id }) => id)).toEqual([0, 1]);
    expect(hits[0].score).toBeCloseTo(0.9 / Math.hypot(0.9, 0.1), 2);
    await indexDocuments(store, [{ id: 2, text: "cake" }]);
    expect(idsOf(await search(store, "cake", { mode: "vectors" }))).toEqual([2, 1, 0]);
  });

  it("are weighted by IDF", async () => {
    const store = await indexed(numbered("car", "car", "car", "bread"), { vectors: file(GLOVE) });
    expect(idsOf(await search(store, "car bread", { mode: "vectors" }))[0]).toBe(3);
  });

  it.each(["car 1 0\nbus 1\n", "car 1 0\nbus 1 0 1\n", "car 1 0\nbus 1 x\n"])("name a bad line", async (text) => {
    await expect(indexed(posts, { vectors: file(text) })).rejects.toThrow(/vectors\.txt:2: expected a word/);
  });
});

describe("similar", () => {
  it.each(["blend", "bm25", "lsa"])("by %s finds a document's like, never itself", async (mode) => {
    const store = await indexed();
    expect(idsOf(await similar(store, posts[12], { mode }))[0]).toBe(14);
    expect(idsOf(await similar(store, posts[12].text, { mode, top: 2 })).sort()).toEqual([13, 14]);
    const results = await all(similarDocuments(store, posts, { mode }));
    expect(results.filter((result) => idsOf(result).includes(result.id))).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { search, suggestTags } from "../../../src/corpus/index.js";
import { openServerStore } from "../../../src/stores/server/server-store.js";
import { indexWith, rest, SERVER } from "../real-server.js";

const QUESTIONS = {
  q1: { subject: "Boiling eggs", post: { body: "How long do they need?" }, labels: ["Eggs", "boiling"] },
  q2: { subject: "Sticky pan", post: { body: "Eggs stick to my cast iron." }, labels: "cast-iron" },
  q3: { subject: "Iron in eggs", post: { body: "How much is there?" }, labels: [] },
  q4: { post: { body: "One egg is enough." }, labels: ["Eggs"] },
};
const fields = { indexTitleField: "subject", indexTextFields: ["post.body"], indexTagsField: "labels" };
const word = (text) => ({ term: "not their stem", word: text, weight: 1 });

describe.skipIf(!SERVER)("an index that another program built", () => {
  test("is read through its field names, also with dynamic mapping", async () => {
    const store = openServerStore(await indexWith({}, QUESTIONS), { ...fields, indexLanguage: "de" });
    expect(await store.describe()).toEqual({ documents: 4, settings: { language: "de" } });
    expect(await store.nearest({ terms: [word("eggs"), word("boiling")], limit: 5, tagged: true })).toMatchObject([
      { id: "q1", title: "Boiling eggs", tags: ["Eggs", "boiling"], keyphrases: [] },
      { id: "q2", tags: ["cast-iron"] },
    ]);
    expect(await store.nearest({ terms: [word("iron")], limit: 5, exclude: "q3" })).toMatchObject([{ id: "q2" }]);
    expect(await store.tagCounts(1)).toEqual(new Map([["Eggs", 2]]));
    expect(await store.tagNameCounts([{ tag: "Eggs", terms: [word("eggs")] }])).toEqual([{ named: 2, meant: 1 }]);
  });

  test("analyses words its own way, and never as query syntax", async () => {
    const english = { type: "text", analyzer: "english" };
    const properties = { subject: english, post: { properties: { body: english } }, labels: { type: "keyword" } };
    const store = openServerStore(await indexWith({ mappings: { properties } }, QUESTIONS), fields);
    const words = ["eggs", "is", "*", "ir*", "subject:eggs", "-pan", '"(', "pan OR boiling"];
    expect(await store.documentFrequencies(words.map(word))).toEqual([4, 0, 0, 0, 0, 1, 0, 0]);
    const many = Array.from({ length: 2000 }, (_, number) => word(`w-${number}`));
    expect(await store.nearest({ terms: [word("pan"), ...many], limit: 5 })).toMatchObject([{ id: "q2" }]);
  });

  test("gives tags as it counts them, under a normalizer too", async () => {
    const properties = { labels: { type: "keyword", normalizer: "lowercase" } };
    const store = openServerStore(await indexWith({ mappings: { properties } }, QUESTIONS), fields);
    expect(await store.nearest({ terms: [word("enough")], limit: 1 })).toMatchObject([{ tags: ["eggs"] }]);
    expect(await store.tagCounts(1)).toEqual(new Map([["eggs", 2]]));
  });

  test.each([{ excludes: ["labels"] }, { enabled: false }])(
    "gives tags that _source leaves out: %j",
    async (_source) => {
      const store = openServerStore(await indexWith({ mappings: { _source } }, QUESTIONS), fields);
      expect((await suggestTags(store, "sticky cast iron"))[0].tag).toBe("cast-iron");
    },
  );

  test("refuses a nested field, unless its parent has a copy", async () => {
    const storeWith = async (post) =>
      openServerStore(await indexWith({ mappings: { properties: { post } } }, QUESTIONS), fields);
    await expect(search(await storeWith({ type: "nested" }), "enough")).rejects.toThrow(/"post.body" .* nested object/);
    const copied = await storeWith({ type: "nested", include_in_root: true });
    expect((await search(copied, "enough")).hits).toMatchObject([{ id: "q4" }]);
  });

  test("takes its tags from a nested field that its parent has a copy of", async () => {
    const mappings = { properties: { labels: { type: "nested", include_in_root: true } } };
    const url = await indexWith({ mappings }, { q1: { subject: "Boiling eggs", labels: [{ name: "Eggs" }] } });
    const store = openServerStore(url, { indexTitleField: "subject", indexTagsField: "labels.name" });
    expect(await suggestTags(store, "boiling", { method: "vote" })).toMatchObject([{ tag: "Eggs" }]);
  });

  test("shows the start of a hit without a title", async () => {
    const { hits } = await search(openServerStore(await indexWith({}, QUESTIONS), fields), "enough");
    expect(hits).toMatchObject([{ id: "q4", snippet: "One egg is enough." }]);
  });

  test("a missing or mistaken field name lists the right ones", async () => {
    const url = await indexWith({}, QUESTIONS);
    const ask = (options) => openServerStore(url, options).tagCounts(1);
    await expect(ask({})).rejects.toThrow(/--index-text-field.*its text fields are labels, post.body, subject$/);
    await expect(ask({ indexTextFields: ["body"] })).rejects.toThrow(/no text field "body"/);
    await expect(ask({ ...fields, indexTagsField: "tags" })).rejects.toThrow(/no keyword field "tags".*labels.keyword/);
    await expect(ask({ indexTextFields: ["subject"] })).rejects.toThrow(/--index-tags-field/);
  });

  test("is never changed", async () => {
    const url = await indexWith({}, QUESTIONS);
    const before = await rest("GET", url);
    const put = [{ id: "q1", tags: [], keyphrases: [], titleTerms: [], textTerms: ["x"] }];
    const writing = openServerStore(url, fields).write({ settings: { language: "en" }, remove: ["q2"], put });
    await expect(writing).rejects.toThrow(/never changes/);
    expect(await rest("GET", url)).toEqual(before);
    const { docs } = await rest("POST", `${url}/_mget`, { ids: Object.keys(QUESTIONS) });
    expect(docs.map(({ _source }) => _source)).toEqual(Object.values(QUESTIONS));
  });
});

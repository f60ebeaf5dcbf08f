import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { indexDocuments, removeDocuments, search } from "../../src/corpus/index.js";
import { extract } from "../../src/phrases/extract.js";
import { collectionStatistics } from "../../src/stores/index.js";
import { InputError, OptionError } from "../../src/support/errors.js";
import { emptyStore, idsOf, indexed, posts } from "./support.js";

describe("indexDocuments", () => {
  it("adds, replaces and removes, and says what it did", async () => {
    const store = await indexed();
    const summary = await indexDocuments(
      store,
      [
        { id: "13", text: "Honey bees swarm in May." },
        { id: "new", text: "A hive of honey bees." },
      ],
      { remove: [14, "absent"] },
    );
    expect(summary).toMatchObject({ written: 2, replaced: 1, removed: 1, documents: 24 });
    expect(idsOf(await search(store, "squeal", { mode: "bm25" }))).toEqual([]);
    expect(idsOf(await search(store, "honey")).sort()).toEqual(["13", "new"]);
  });

  it("gives the same index in several writes as in one", async () => {
    const store = await indexed([...posts.slice(0, 10), { id: 11, text: "to be replaced" }, { id: 99, text: "oil" }]);
    await indexDocuments(store, posts.slice(10), { remove: [99], refit: true });
    const whole = await indexed();
    for (const query of ["chain oil", "bread dough", "garden soil"]) {
      expect(await search(store, query, { mode: "bm25" })).toEqual(await search(whole, query, { mode: "bm25" }));
      expect(idsOf(await search(store, query, { top: 3 }))).toEqual(idsOf(await search(whole, query, { top: 3 })));
    }
  });

  it("can be emptied and filled again", async () => {
    const store = await indexed();
    const ids = posts.map(({ id }) => id);
    expect(await removeDocuments(store, ids)).toMatchObject({ removed: 24, documents: 0 });
    expect((await search(store, "bread")).hits).toEqual([]);
    await indexDocuments(store, [{ id: "empty", text: "" }, posts[0]]);
    expect(idsOf(await search(store, "bread"))).toEqual([1]);
  });

  it("folds a few documents into the LSA space, and refits after many", async () => {
    const store = await indexed();
    const lsa = () => search(store, "compost heap", { mode: "lsa", top: 30 });
    const before = await lsa();
    expect((await indexDocuments(store, [{ ...posts[16], id: "copy" }], { remove: [1] })).lsa).toBe("folded");
    const { hits } = await lsa();
    const others = ({ id }) => id !== "copy" && id !== 1;
    expect(hits.filter(others)).toEqual(before.hits.filter(others));
    expect(hits.find(({ id }) => id === "copy").score).toBe(hits.find(({ id }) => id === 17).score);

    const more = posts.slice(0, 3).map((post) => ({ ...post, id: `more-${post.id}` }));
    expect((await indexDocuments(store, more)).lsa).toBe("fitted");
    expect((await indexDocuments(store, [], { refit: true })).lsa).toBe("fitted");
  });

  it("detects one language, and queries use it", async () => {
    const store = await indexed([
      { id: 1, text: "Die Häuser in der Altstadt werden seit dem Frühjahr von der Stadt renoviert." },
      { id: 2, text: "Der Zug nach Hamburg ist heute wegen eines Sturms nicht gefahren." },
    ]);
    expect((await store.describe()).settings.language).toBe("de");
    expect(idsOf(await search(store, "Haus"))).toEqual([1]);
  });

  it("keeps its settings, and refuses others", async () => {
    const store = await indexed(posts, { stopWords: ["bread", "oil"] });
    await indexDocuments(store, [{ id: "new", text: "Bread and butter" }]);
    expect((await search(store, "bread")).hits).toEqual([]);
    await indexDocuments(store, [], { stopWords: ["oil", "bread"] });
    await expect(indexDocuments(store, [], { stopWords: ["oil"] })).rejects.toThrow(/stopWords cannot change/);
    await expect(indexDocuments(store, [], { language: "fr" })).rejects.toThrow(OptionError);
  });

  it("creates nothing from nothing, or when its input fails", async () => {
    const store = await emptyStore();
    async function* failing() {
      for (let id = 0; id < 300; id++) yield { id, text: "bread" };
      throw new InputError("the disk went away");
    }
    await expect(indexDocuments(store, [])).rejects.toThrow(/no documents/);
    await expect(removeDocuments(store, [1])).rejects.toThrow(/no index at/);
    await expect(indexDocuments(store, failing())).rejects.toThrow(/disk went away/);
    await expect(indexDocuments(store, [{ text: "no id" }])).rejects.toThrow(/id must be/);
    expect(existsSync(store.place)).toBe(false);
  });
});

describe("collectionStatistics", () => {
  it("lets a collection's boilerplate sink", async () => {
    const footer = " Subscribe to the Acme Newsletter. The Acme Newsletter is free. Share the Acme Newsletter.";
    const documents = posts.map((post) => ({ ...post, text: post.text + footer }));
    const { settings, ...collection } = await collectionStatistics((await indexed(documents)).place);
    expect([collection.documents, collection.documentFrequency("rust"), collection.documentFrequency("zebra")]).toEqual(
      [24, 3, 0],
    );
    const top = (options) => extract(documents[8].text, { top: 3, ...options }).map(({ phrase }) => phrase);
    expect(top({})).toContain("Acme Newsletter");
    expect(top({ ...settings, collection })).not.toContain("Acme Newsletter");
  });
});

import { expect, test } from "vitest";
import { indexDocuments, search, similar, similarDocuments, suggestTags } from "../../../src/corpus/index.js";
import { readDocuments } from "../../../src/documents/index.js";
import { example, idsOf, posts } from "../../corpus/support.js";
import { all } from "../../support/all.js";

export function releasedRules(openReleased) {
  const first = async (store, query) => idsOf(await search(store, query))[0];

  test("opens whole, and answers", async () => {
    const store = await openReleased("posts");
    for (const { id, title, text } of posts) expect(await first(store, `${title} ${text}`)).toBe(id);
    expect(await first(store, "sqeal")).toBe(13);
    expect((await suggestTags(store, "My compost heap is too wet."))[0].tag).toMatch(/compost|garden/);
    for (const result of await all(similarDocuments(store, readDocuments([example("posts.jsonl")])))) {
      expect(idsOf(result)).not.toContain(result.id);
    }
  });

  test("is searched with and without accents, before and after it takes new documents", async () => {
    const store = await openReleased("french");
    const firsts = () =>
      Promise.all(["pâtisseries", "patisserie", "école", "ecole", "élèves"].map((query) => first(store, query)));
    expect(await firsts()).toEqual(["a", "a", "b", "b", "b"]);
    const russian = { id: "ru", text: "Дети идут в новые школы каждое утро." };
    expect(await indexDocuments(store, [russian])).toMatchObject({ documents: 4 });
    expect([...(await firsts()), await first(store, "школа")]).toEqual(["a", "a", "b", "b", "b", "ru"]);
    expect((await suggestTags(store, "Les élèves de l'école"))[0].tag).toBe("éducation");
  });

  test("ranks its documents fairly beside new ones", async () => {
    const store = await openReleased("posts");
    await indexDocuments(store, [
      { id: "strong", title: "Brakes", text: "Brakes and more brakes." },
      { id: "weak", text: `Brakes. ${posts[0].text} ${posts[1].text}` },
    ]);
    const ids = idsOf(await search(store, "brakes", { mode: "bm25" }));
    expect([ids[0], ids[3], ids.length]).toEqual(["strong", "weak", 4]);
  });

  test("is brought up to date by indexing its documents again", async () => {
    const store = await openReleased("posts");
    const summary = await indexDocuments(store, readDocuments([example("posts.jsonl")]));
    expect(summary).toMatchObject({ replaced: 24, documents: 24 });
    expect((await store.describe()).languages).toEqual(["en"]);
  });

  test("takes no file twice that it knew by its path", async () => {
    const store = await openReleased("french");
    const document = {
      id: "./a",
      place: "./a",
      text: "La pâtisserie a déménagé.",
      source: { path: "./a", isRecord: false },
    };
    expect(idsOf(await similar(store, { ...document, title: "Pâtisserie fermée" }, { mode: "bm25" }))).toEqual([]);
    expect(await indexDocuments(store, [document])).toMatchObject({ replaced: 1, documents: 3 });
  });
}

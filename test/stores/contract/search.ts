import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { indexDocuments, search, similar } from "../../../src/corpus/index.js";
import { idsOf } from "../../corpus/support.js";

const cases = ["search-cases", "more-search-cases"].flatMap((name) =>
  readFileSync(new URL(`../../corpus/fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

export function searchRules(open) {
  async function storeOf(texts, options = {}) {
    const store = await open();
    await indexDocuments(
      store,
      texts.map((text, id) => ({ id, text })),
      options,
    );
    return store;
  }
  const found = async (store, query) => idsOf(await search(store, query, { mode: "bm25" }));

  test.each(cases)("$id: $query", async ({ documents, query, first }) => {
    const store = await open();
    await indexDocuments(store, documents);
    expect(idsOf(await search(store, query))[0]).toBe(first);
  });

  test("a word that the index lacks is matched loosely, and the note says how", async () => {
    const store = await storeOf([
      "Kubernetes restarts containers.",
      "Reset your password.",
      "Error 404 on the ice cream page.",
    ]);
    const note = async (query) => (await search(store, query)).note;
    expect(await note("kuber")).toMatch(/"kuber" .* as a prefix of "kubernetes"/);
    expect(await note("pasword")).toMatch(/"pasword" .* as a typo for "password"/);
    expect(await note("icecream")).toMatch(/as "ice cream"/);
    expect(await note("password")).toBeUndefined();
    for (const query of ["405", "creamice", "dream"]) expect(await note(query)).toMatch(/no known word/);
  });

  test("a word that the index has is never matched loosely", async () => {
    expect(await found(await storeOf(["The brake squeals.", "The brakeman bakes."]), "brake")).toEqual([0]);
  });

  test("stop words reorder hits, and make none beside other words", async () => {
    const store = await storeOf(["The loop ends.", "Wait a while.", "A while loop runs on and on."]);
    expect(await found(store, "while loop")).toEqual([2, 0]);
    expect(await found(store, "the zebra")).toEqual([]);
    expect(await found(store, "while")).toEqual([1, 2]);
  });

  test("the user's stop words cannot be found", async () => {
    const store = await storeOf(["Acme sells breads, sent from my phone.", "My phone rang."], {
      stopWords: ["bread", "sent from my phone"],
    });
    expect([await found(store, "breads"), await found(store, "phone")]).toEqual([[], [1]]);
  });

  test("a later document in another language is stemmed in its own, and others are not", async () => {
    const store = await storeOf(["The pan is heated on the stove for ten minutes."]);
    await indexDocuments(store, [
      { id: "ru", text: "Дети идут в новые школы каждое утро." },
      { id: "it", text: "Il pane della nonna è sempre il più buono che ci sia nel paese." },
    ]);
    expect([await found(store, "школа"), await found(store, "pane"), await found(store, "pans")]).toEqual([
      ["ru"],
      ["it"],
      [0],
    ]);
    expect(idsOf(await similar(store, "В нашей школе учатся дети."))[0]).toBe("ru");
  });

  test("a given language holds for every later document", async () => {
    const store = await storeOf(["Pan"], { language: "en" });
    await indexDocuments(store, [{ id: "ru", text: "Дети идут в новые школы каждое утро." }]);
    expect((await store.describe()).languages).toEqual(["en"]);
  });

  test("a hit without a title shows the start of its text, and only such a hit", async () => {
    const store = await storeOf([`\n  Eggs   stick\nto the pan. ${"More words follow. ".repeat(50)}`]);
    await indexDocuments(store, [{ id: 1, title: "Eggs", text: "Boil them." }]);
    const [titled, untitled] = (await search(store, "eggs", { mode: "bm25" })).hits;
    expect(untitled.snippet).toMatch(/^Eggs stick to the pan\. More .{70,90}…$/);
    expect(titled).not.toHaveProperty("snippet");
  });
}

import { describe, expect, it } from "vitest";
import { evaluateTags, suggestTags, tagDocuments } from "../../src/corpus/index.js";
import { all } from "../support/all.js";
import { indexed, posts } from "./support.js";

const names = (tags) => tags.map(({ tag }) => tag);
const tagged = (...rows: [string, ...string[]][]) => rows.map(([text, ...tags], id) => ({ id, text, tags }));

describe("tagging", () => {
  it("tags a new text like its neighbours, and shows them on request", async () => {
    const store = await indexed();
    const tags = await suggestTags(store, "My brake pads squeal on the rotor", { top: 2, explain: true });
    expect(names(tags).sort()).toEqual(["brakes", "cycling"]);
    expect(tags.find(({ tag }) => tag === "brakes")).toMatchObject({
      votes: 2,
      neighbours: [{ id: 13, title: "Why disc brakes squeal" }, { id: 14 }],
      name: { named: 2, meant: 2 },
    });
    expect(Object.keys((await suggestTags(store, "brake pads"))[0])).toEqual(["tag", "score"]);
  });

  it("gives each tagged neighbour one vote in the base method", async () => {
    const store = await indexed(tagged(["apple pie", "a", "b"], ["apple jam tart", "a"], ["apple"], ["plum", "c"]));
    expect(await suggestTags(store, "apple", { method: "vote" })).toEqual([
      { tag: "a", score: 1 },
      { tag: "b", score: 0.5 },
    ]);
    expect(names(await suggestTags(store, "apple", { method: "vote", minScore: 0.6 }))).toEqual(["a"]);
    expect(names(await suggestTags(store, "apple tart", { method: "vote", neighbours: 1 }))).toEqual(["a"]);
  });

  it.each(["weighted", "vote"])("by %s never learns from the document itself", async (method) => {
    const own = { id: "own", text: "Kombucha tastes of sourdough", tags: ["kombucha"] };
    const store = await indexed([...posts, own]);
    expect(names(await suggestTags(store, own, { method }))).not.toContain("kombucha");
    expect(names(await suggestTags(store, own.text, { method }))).toContain("kombucha");
  });

  it("finds by its name a tag that no neighbour has", async () => {
    const store = await indexed(tagged(["apple pie", "baking"], ["a heavy pan", "cast_iron"]));
    expect(names(await suggestTags(store, "apple pie in cast iron"))).toContain("cast_iron");
  });

  it("learns how often a name means its tag", async () => {
    const rows = Array.from({ length: 20 }, (_, n) => [
      [`salt water w${n}`, "salt"],
      [`pool p${n}`, n < 2 ? "water" : "other"],
    ]);
    const store = await indexed(tagged(...rows.flat(), ["salt water basin", "basins"]));
    const tags = await suggestTags(store, "salt water basin", { neighbours: 1 });
    const score = (name) => tags.find(({ tag }) => tag === name).score;
    expect(score("salt")).toBeGreaterThan(5 * score("water"));
  });

  it("answers empty and unknown texts, and treats any tag as a name", async () => {
    const store = await indexed(tagged(["apple", "__proto__"], ["plum", "the"]));
    const results = await all(
      tagDocuments(
        store,
        tagged([""], ["zebra"], ["apple"], ["plum"]).map(({ text }) => ({ id: text, text })),
      ),
    );
    expect(results.map(({ tags }) => names(tags))).toEqual([[], [], ["__proto__"], ["the"]]);
  });

  it("says so when the index has no tags", async () => {
    await expect(suggestTags(await indexed(tagged(["apple"])), "apple")).rejects.toThrow(/has tags.*--tags-field/);
  });
});

describe("evaluateTags", () => {
  it("counts true tags, whole documents and first suggestions", async () => {
    const store = await indexed(tagged(["apple", "a"], ["plum", "p"]));
    const gold = [
      { id: "all", text: "apple", tags: ["a"] },
      { id: "some", text: "plum", tags: ["p", "unseen", "a"] },
      { id: "none", text: "apple", tags: ["p"] },
      { id: "unscored", text: "apple" },
    ];
    expect(await evaluateTags(store, gold)).toEqual({
      documents: 3,
      k: 10,
      recall: 2 / 5,
      allFound: 1 / 3,
      precisionAt1: 2 / 3,
    });
    await expect(evaluateTags(store, gold.slice(3))).rejects.toThrow(/no document to score has tags/);
  });
});

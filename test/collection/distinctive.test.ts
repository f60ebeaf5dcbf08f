import { describe, expect, it } from "vitest";
import { tokenize } from "../../src/analysis/tokenize.js";
import { generalFrequency } from "../../src/analysis/word-statistics.js";
import { withoutPleasantries } from "../../src/collection/counts/pleasantries.js";
import { countPhrases, distinctive } from "../../src/collection/index.js";
import { POSTS, phrasesOf } from "./posts.js";

const groupsOf = async (documents, counting, options) => [
  ...distinctive(await countPhrases(documents, counting), options),
];
const perDocument = { perDocument: true };

describe("distinctive", () => {
  it("puts a document in each group of a list field, whatever the letter case, the largest group first", async () => {
    const groups = await groupsOf(POSTS, { by: "Tags" });
    expect(groups.map(({ id, documents }) => [id, documents])).toEqual([
      ["bread", 3],
      ["coffee", 3],
      ["storage", 2],
    ]);
  });

  it("finds whole phrases that the rest lacks, and not what all share", async () => {
    const [bread, coffee] = await groupsOf(POSTS, { by: "tags" }, { top: 3 });
    expect(phrasesOf(bread.keyphrases).slice(0, 2).sort()).toEqual(["rye flour", "sourdough starter"]);
    expect(phrasesOf(coffee.keyphrases).sort()).toEqual(["burr grinder", "coffee", "espresso machine"]);
  });

  it("splits a list written as text, but not a name with a comma", async () => {
    const documents = [{ id: 1, text: "Tea.", fields: { labels: "bug, ui", author: "Marsh, Ada", year: 2020 } }];
    const ids = async (by) => (await groupsOf(documents, { by })).map(({ id }) => id);
    expect(await ids("labels")).toEqual(["bug", "ui"]);
    expect(await ids("author")).toEqual(["Marsh, Ada"]);
    expect(await ids("year")).toEqual([2020]);
  });

  it("keeps apart the people whose messages a list relays", async () => {
    const documents = ["Ada", "Bo"].map((id) => ({
      id,
      text: "",
      fields: { from: `${id} via Crew <crew@example.org>` },
    }));
    expect(await groupsOf(documents, { by: "from" })).toHaveLength(2);
  });

  it("keeps every document's id and place, even if empty or repeated", async () => {
    const groups = await groupsOf([{ id: "b", text: "" }, POSTS[0], { ...POSTS[3], id: 1 }], perDocument);
    expect(groups.map(({ id }) => id)).toEqual(["b", 1, 1]);
    expect(groups[0].keyphrases).toEqual([]);
  });

  it("weighs evidence, where the ratio prefers a rarity", async () => {
    const here = Array.from({ length: 40 }, (_, id) => ({
      id,
      text: id ? "The whale." : "A quoin, a quoin.",
      tags: ["a"],
    }));
    const there = Array.from({ length: 400 }, (_, id) => ({ id, text: id < 12 ? "The whale." : "The road." }));
    const best = async (measure) => (await groupsOf([...here, ...there], { by: "tags" }, { measure }))[0].keyphrases[0];
    expect((await best("log-likelihood")).phrase).toBe("whale");
    // 2 of 82 words, against half an occurrence in 800.
    expect(await best("ratio")).toEqual({ phrase: "quoin", count: 2, score: expect.closeTo(2 / 82 / (0.5 / 800), 3) });
  });

  it("leaves out what was seen once", async () => {
    const all = async (minCount) =>
      phrasesOf((await groupsOf(POSTS, { by: "tags" }, { minCount, top: 50 }))[0].keyphrases);
    expect(await all(undefined)).not.toContain("crumb");
    expect(await all(1)).toContain("crumb");
  });

  it("compares a lone document with general English", async () => {
    const text = "The time of a harpoon. A time for a harpoon. The time with the harpoon. In time.";
    const [group] = await groupsOf([{ id: "log", text }], perDocument);
    expect(group.reference).toBe("general");
    expect(group.keyphrases[0].phrase).toBe("harpoon");
  });

  it("looks up in general English the word itself, whatever its ending", async () => {
    const words = ["purpose", "horse", "expense", "database", "release", "houses", "movie", "table"];
    const text = words.map((word) => `The ${word}, the ${word}.`).join(" ");
    const [{ points }] = await groupsOf([{ id: 1, text }], perDocument, { points: true });
    for (const word of words) {
      const point = points.find(({ phrase }) => phrase === word);
      expect(point.referenceFrequency / generalFrequency(tokenize(word).words[0].stem), word).toBeCloseTo(1);
      expect(point.estimated).toBeUndefined();
    }
  });

  it("gives no figure for a word that general English lacks, and only a bound for a phrase", async () => {
    const text = "The zorblat. The white horse. The horse. The zorblat engine. ".repeat(2);
    const [{ points }] = await groupsOf([{ id: 1, text }], perDocument, { points: true });
    const point = (wanted) => points.find(({ phrase }) => phrase === wanted);
    expect([point("zorblat").referenceFrequency, point("zorblat engine").referenceFrequency]).toEqual([0, 0]);
    expect(point("white horse")).toMatchObject({
      estimated: true,
      referenceFrequency: point("horse").referenceFrequency,
    });
  });

  it("compares with other counts, and takes counts without groups as one", async () => {
    const [group] = await groupsOf(POSTS.slice(3), {}, { reference: await countPhrases(POSTS.slice(0, 3)), top: 3 });
    expect(group).toMatchObject({ id: "all", documents: 3, reference: "counts" });
    expect(phrasesOf(group.keyphrases).sort()).toEqual(["burr grinder", "coffee", "espresso machine"]);
  });

  it("gives points to plot, the winners first", async () => {
    const counts = await countPhrases(POSTS, { by: "tags" });
    const [{ keyphrases, points }] = distinctive(counts, { top: 2, points: true });
    const words = counts.groups.get("bread").words;
    expect(phrasesOf(points.filter(({ winner }) => winner))).toEqual(phrasesOf(keyphrases));
    expect(points.find(({ phrase }) => phrase === "kitchen")).toEqual({
      phrase: "kitchen",
      count: 3,
      frequency: 3 / words,
      referenceFrequency: 3 / (counts.words - words),
      winner: false,
    });
  });

  it("does not take a sender's greeting, signature or name for a topic", async () => {
    const mail = (from, text) => ({ id: from, text, fields: { from } });
    const ada = (body) => `Ahoy shipmates,\n\n${body}\n\nFair winds,\nAda Baker\nHarbour Office`;
    const groups = await groupsOf(
      [
        mail("Ada Baker <ada@example.org>", ada("The tide table is late. Ask for Ada Baker at the gate.")),
        mail("ADA@example.org", ada("A new tide table is here. The code is with Ada Baker.")),
        mail("Bo <bo@example.org>", "Hi folks, the diesel pump is broken. The diesel pump is old."),
      ],
      { by: "from" },
    );
    expect(groups.map(({ keyphrases }) => phrasesOf(keyphrases))).toEqual([["tide table"], ["diesel pump"]]);
  });
});

describe("withoutPleasantries", () => {
  it.each([
    ["Hi Bo, the pump leaks. Cheers, Ada", "the pump leaks."],
    ["Good morning all!\r\nThe pump leaks.\r\n\r\n- ada", "The pump leaks."],
    ["Liebe Kollegen,\n\ndie Pumpe leckt.\n\nBis bald,\nAda", "die Pumpe leckt."],
    ["High water is at six, so hurry.", "High water is at six, so hurry."],
    ["The pump leaks.\nAda\nis the one who has the key.", "The pump leaks.\nAda\nis the one who has the key."],
    ["Pumps, valves and hoses are in stock.", "Pumps, valves and hoses are in stock."],
  ])("%j", (message, kept) => {
    expect(withoutPleasantries(message, ["ada"]).trim()).toBe(kept);
  });
});

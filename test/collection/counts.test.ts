import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as built from "../../dist/collection/index.js";
import { countPhrases, countsLines, distinctive, readCounts, suggest } from "../../src/collection/index.js";
import { seededRandom, shuffled } from "../../src/support/random.js";
import { POSTS, phrasesOf } from "./posts.js";

const OPTIONS = { by: "tags", fields: ["author"] };
const linesOf = async (documents, options = OPTIONS) => [...countsLines(await countPhrases(documents, options))];
const read = (lines) => readCounts(lines.map((line, at) => ({ place: `line ${at + 1}`, fields: JSON.parse(line) })));

describe("countPhrases", () => {
  it("merges a phrase's case and number variants", async () => {
    const counts = await countPhrases(POSTS);
    expect(counts.phrasesByKey.get("sourdough starter")).toMatchObject({ count: 5, documents: 3, passages: 3 });
  });

  it("counts a passage once, however often it repeats a phrase", async () => {
    const text = `${"A kettle. ".repeat(3)}${"It is so. ".repeat(100)}A kettle.`;
    const counts = await countPhrases([{ id: 1, text }]);
    expect(counts.phrasesByKey.get("kettle")).toMatchObject({ count: 4, documents: 1, passages: 2 });
  });

  it("never reads tags or fields as text", async () => {
    const bare = POSTS.map(({ id, title, text }) => ({ id, title, text }));
    const phraseLines = (lines) => lines.filter((line) => line.startsWith('{"phrase"'));
    expect(phraseLines(await linesOf(POSTS))).toEqual(phraseLines(await linesOf(bare, {})));
  });

  it("gives the same bytes on worker threads", async () => {
    const counts = await built.countPhrases(POSTS, { ...OPTIONS, workers: 2, smallJobSize: 0, chunkSize: 300 });
    expect([...built.countsLines(counts)]).toEqual(await linesOf(POSTS));
  });

  it("gives the same counts when a large group's rows are summed on the way", async () => {
    const many = Array.from({ length: 40 }, () => POSTS).flat();
    const [bread] = distinctive(await countPhrases(many, { by: "tags" }));
    expect(bread.keyphrases.find(({ phrase }) => phrase === "rye flour").count).toBe(4 * 40);
  });

  it("treats __proto__ and constructor as ordinary words, groups and values", async () => {
    const documents = [
      { id: 1, text: "The constructor of a constructor.", tags: ["__proto__"], fields: { author: "constructor" } },
      ...POSTS,
    ];
    const counts = await read(await linesOf(documents));
    const group = [...distinctive(counts)].find(({ id }) => id === "__proto__");
    expect(phrasesOf(group.keyphrases)).toEqual(["constructor"]);
  });

  it("refuses unknown and contradictory options", async () => {
    await expect(countPhrases(POSTS, { group: "tags" })).rejects.toThrow('unknown option "group"');
    await expect(countPhrases(POSTS, { by: "tags", perDocument: true })).rejects.toThrow("by cannot");
    await expect(countPhrases(POSTS, { pattern: "noun+" })).rejects.toThrow("pattern must be");
  });
});

describe("saved counts", () => {
  it("add up to the bytes of one pass, for any shards and any order of lines", async () => {
    const whole = await linesOf(POSTS);
    const shardOfEach = fc.array(fc.nat(3), { minLength: POSTS.length, maxLength: POSTS.length });
    const property = fc.asyncProperty(shardOfEach, fc.integer(), async (shards, seed) => {
      const parts = [0, 1, 2, 3].map((shard) => linesOf(POSTS.filter((_, at) => shards[at] === shard)));
      const lines = shuffled((await Promise.all(parts)).flat(), seededRandom(seed));
      const merged = await read(lines);
      expect([...countsLines(merged)]).toEqual(whole);
      const fresh = await countPhrases(POSTS, OPTIONS);
      expect(suggest(merged)).toEqual(suggest(fresh));
      expect([...distinctive(merged)]).toEqual([...distinctive(fresh)]);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it("open in version 1", async () => {
    const text = readFileSync(new URL("fixtures/counts-v1.jsonl", import.meta.url), "utf8");
    const counts = await read(text.trim().split("\n"));
    expect([...countsLines(counts)].join("")).toBe(text);
    expect(suggest(counts, { method: "frequency", top: 1 })).toEqual([
      { phrase: "Ada Marsh", weight: 2, documents: 2 },
    ]);
    expect([...distinctive(counts)].map(({ id, keyphrases }) => [id, keyphrases[0].phrase])).toEqual([
      ["bread", "rye flour"],
      ["coffee", "burr grinder"],
    ]);
  });

  it("are refused when lines are lost, damaged or of another kind", async () => {
    const [totals, first, ...rest] = await linesOf(POSTS);
    await expect(read([totals, ...rest])).rejects.toThrow("lines were lost or repeated");
    await expect(read([first, ...rest])).rejects.toThrow("lines were lost or repeated");
    await expect(read([totals, first.replace(/"count":\d+/, '"count":-1')])).rejects.toThrow(/line 2.*"count" must be/);
    await expect(read([totals.replace('"version":2', '"version":3')])).rejects.toThrow(
      "version 3; this phraserank reads up to 2",
    );
    await expect(read(['{"id":1,"text":"a"}'])).rejects.toThrow("line 1: not a line of phrase counts");
    const renamed = rest.map((line) => line.replace('"group":"bread","words"', '"group":"Bread","words"'));
    await expect(read([totals, first, ...renamed])).rejects.toThrow('"bread" has no line of its own');
    await expect(read([])).rejects.toThrow("no phrase counts");
  });

  it("are not mixed with counts that were grouped otherwise", async () => {
    const lines = [...(await linesOf(POSTS)), ...(await linesOf(POSTS, { by: "author" }))];
    await expect(read(lines)).rejects.toThrow('counted with --by "author", but others with --by "tags"');
  });

  it("open in version 2", async () => {
    const text = readFileSync(new URL("fixtures/counts-v2.jsonl", import.meta.url), "utf8");
    const counts = await read(text.trim().split("\n"));
    expect([...countsLines(counts)].join("")).toBe(text);
    const own = (options) => countPhrases(POSTS, options);
    expect([...distinctive(await own({ stopWords: ["dark"] }), { reference: counts })]).toHaveLength(1);
    await expect(async () => distinctive(await own({}), { reference: counts })).rejects.toThrow(
      '--stop-words ["dark"]',
    );
  });

  it.each([
    ["--language", { language: "de" }],
    ["--stop-words", { stopWords: ["kitchen"] }],
    ["--stop-words of digest", { stopWords: Array.from({ length: 99 }, (_, at) => `word${at}`) }],
    ["--keep-words", { keepWords: ["my"] }],
    ["--terms", { terms: ["rye flour"] }],
    ["--synonyms", { synonyms: { crema: "foam" } }],
    ["--tagger", { tagger: ({ classes }) => classes }],
    ["--window", { window: 4 }],
    ["--scorer", { scorer: "pagerank" }],
    ["--max-words", { maxWords: 1 }],
    ["--focus", { focus: ["coffee"] }],
    ["--pattern", { pattern: "N+" }],
  ])("neither merge nor serve as a reference with another %s", async (flag, options) => {
    const [plain, other] = [await linesOf(POSTS, {}), await linesOf(POSTS, options)];
    await expect(read([...plain, ...other])).rejects.toThrow(`counted with ${flag}`);
    await expect(read([...other, ...plain])).rejects.toThrow(`but others with ${flag}`);
    const [counts, reference] = [await read(plain), await read(other)];
    expect(() => distinctive(counts, { reference })).toThrow(`the reference was counted with ${flag}`);
    expect((await read([...other, ...other])).documents).toBe(12);
  });

  it("take options that mean the same as the same", async () => {
    const one = { stopWords: ["Warm", "dense"], synonyms: { foam: ["crema"] }, window: 2, terms: [], workers: 1 };
    const other = { synonyms: { crema: "foam" }, stopWords: ["dense", "warm", "dense"] };
    expect(await linesOf(POSTS, one)).toEqual(await linesOf(POSTS, other));
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generalFrequency } from "../../src/analysis/word-statistics.js";
import { Gap, LANGUAGES, tokenize } from "../../src/index.js";
import { hashText, PackedTable, packTable } from "../../src/support/packed-table.js";
import { anyText } from "../support/texts.js";

const wordsOf = (text, language = "en") => tokenize(text, { language }).words;

describe("tokens", () => {
  it.each(LANGUAGES)("are in order, apart, and spelled from their slice in %s", (language) => {
    const bare = (text) => text.replace(/[\s\u00ad\u200b\u2060\u2010\u2011-]/g, "");
    fc.assert(
      fc.property(anyText, (text) => {
        const { words, starts, ends, gaps, classes } = tokenize(text, { language });
        for (const list of [starts, ends, gaps, classes]) expect(list).toHaveLength(words.length);
        for (const [token, word] of words.entries()) {
          expect(starts[token]).toBeGreaterThanOrEqual(token > 0 ? ends[token - 1] : 0);
          expect(ends[token]).toBeGreaterThan(starts[token]);
          expect(bare(word.text)).toBe(bare(text.slice(starts[token], ends[token])));
        }
        if (words.length > 0) expect(gaps[0]).toBe(Gap.Boundary);
      }),
      { numRuns: 200 },
    );
  });

  it("keep technical terms whole and leave addresses out", () => {
    const text = "C++ C# .NET Node.js TCP/IP AT&T U.S. COVID-19 _stress_ https://a.example/b me@example.com either/or";
    expect(
      wordsOf(text)
        .map((word) => word.text)
        .join(" "),
    ).toBe("C++ C# .NET Node.js TCP/IP AT&T U.S. COVID-19 stress either or");
  });

  it.each([
    "mouse mice MICE",
    "city cities",
    "cache caches",
    "movie movies",
    "bus buses",
    "virus viruses",
    "GPU GPUs",
    "café cafe cafe\u0301s",
    "US U.S.",
  ])("give one lemma to %s", (text) => expect(new Set(wordsOf(text).map(({ lemma }) => lemma)).size).toBe(1));

  it.each(["news new", "universe university", "C C++ C#", "loss lose"])("keep the lemmas of %s apart", (text) => {
    expect(new Set(wordsOf(text).map(({ lemma }) => lemma)).size).toBe(text.split(" ").length);
  });

  it("give an index the parts of a compound, and no stop words", () => {
    expect(wordsOf("the state-of-the-art layers").flatMap(({ terms }) => terms)).toEqual(["state", "art", "layer"]);
  });

  it.each([
    ["pl", "komputer komputerami"],
    ["tr", "IRMAK ırmaklar"],
    ["ru", "ёлка елки"],
    ["ro", "științe ştiinţe"],
  ])("merge variants in %s", (language, text) => {
    expect(new Set(wordsOf(text, language).map(({ lemma }) => lemma)).size).toBe(1);
  });
});

describe("packed tables", () => {
  it("give back what was packed, and 0 for the rest", () => {
    const entries = fc.uniqueArray(fc.tuple(fc.nat(2 ** 30 - 1), fc.integer({ min: 1, max: 5000 })), {
      selector: ([hash]) => hash,
    });
    fc.assert(
      fc.property(entries, fc.nat(2 ** 30 - 1), (pairs, other) => {
        const table = new PackedTable(packTable(pairs));
        for (const [hash, value] of pairs) expect(table.get(hash)).toBe(value);
        expect(table.get(other)).toBe(new Map(pairs).get(other) ?? 0);
        expect(table.toMap()).toEqual(new Map(pairs));
      }),
    );
  });

  it("hold general word frequencies", () => {
    expect(hashText("time")).toBeLessThan(2 ** 30);
    expect(generalFrequency("time")).toBeGreaterThan(10 * generalFrequency("whale"));
    expect(generalFrequency("qzxv")).toBeGreaterThan(0);
  });
});

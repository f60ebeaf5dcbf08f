import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nearnessTo } from "../../src/corpus/search/nearness.js";
import { chainFor } from "../../src/corpus/terms/chain.js";
import { documentLanguage } from "../../src/corpus/terms/document-language.js";
import { textTerms } from "../../src/corpus/text-terms.js";

const english = { language: "en" };

describe("the chain", () => {
  // Indexes hold these, so a change here is a change of format.
  it.each([
    ["Crèmes", "creme", "cremes", "crèmes"],
    ["Wi-Fi", "wi fi wifi", "wi fi", "wifi"],
    ["refreshTokens", "refreshtoken refresh token", "refreshtokens", ""],
    ["v2.4.1", "v2.4.1 2.4.1 v2 v2.4 2.4", "v2.4.1", ""],
    ["1/2", "1 2 1-2", "1 2", "1-2"],
    ["don't", "", "don t", "dont"],
    ["ann@example.org", "", "ann example org", "annexampleorg annexample exampleorg"],
    ["大学生", "大学生", "大学 学生", "大 学 生"],
  ])("cuts %s", (token, ...expected) => {
    const { stems, moreStems, words, forms } = chainFor(english).termsOf(token);
    expect([[...stems, ...moreStems].map(({ term }) => term), words, forms].map((list) => list.join(" "))).toEqual(
      expected,
    );
  });

  it("makes no term that is empty or holds a space", () => {
    const chain = chainFor(english);
    const text = fc.string({
      unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom(..."aB1-.,'+#@/ é\u0301中한")),
    });
    fc.assert(
      fc.property(text, (input) => {
        chain.forEachToken(input, (token) => {
          const { stems, moreStems, words, forms } = chain.termsOf(token);
          for (const term of [...[...stems, ...moreStems].map(({ term }) => term), ...words, ...forms])
            expect(term).toMatch(/^\S+$/);
        });
      }),
      { numRuns: 2000 },
    );
  });

  it("passes over a word of millions of letters", () => {
    expect([...textTerms(`bread ${"a".repeat(16e6)} oven`, english).keys()]).toEqual(["bread", "oven"]);
  });
});

it.each([
  ["Celestron NexStar 6 SE vs. Orion XT8", "en"],
  ["Gauge invariant Chern-Simons Lagrangian", "en"],
  ["Las bicicletas se alquilan por horas.", "es"],
  ["高铁", "zh"],
])("an English index takes %s for %s", (text, language) => {
  expect(documentLanguage({ text }, { ...english, detectsLanguage: true })).toBe(language);
});

it.each([
  ["kuber", "kubernetes", "prefix"],
  ["recieve", "receive", "typo"],
  ["oassword", "password", "typo"],
  ["restaraunt", "restaurant", "two typos"],
  ["versicherung", "krankenversicherung", "compound"],
  ["wine", "line", undefined],
  ["kx200", "kx300", undefined],
  ["200", "2000", undefined],
  ["bread", "bread", undefined],
])("%s is near to %s as %s", (typed, known, nearness) => {
  expect(nearnessTo(typed)(known)).toBe(nearness);
});

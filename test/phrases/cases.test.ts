import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyze } from "../../src/index.js";

// Short texts written for this project, with model-labelled expectations for the top ten phrases.
const cases = ["cases", "more-cases"]
  .flatMap((name) =>
    readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));
const lower = (phrases) => phrases.map((phrase) => phrase.toLowerCase());

describe("commonly reported faults", () => {
  it.each(cases)("$id", ({ text, include, exclude, excludePattern, atMostOneOf = [], empty, lang = "en" }) => {
    const { language, keyphrases } = analyze(text);
    const phrases = lower(keyphrases.map(({ phrase }) => phrase));
    expect(language).toBe(lang);
    expect(phrases).toEqual(expect.arrayContaining(lower(include)));
    expect(phrases.filter((phrase) => lower(exclude).includes(phrase))).toEqual([]);
    if (excludePattern) expect(phrases.filter((phrase) => new RegExp(excludePattern, "iu").test(phrase))).toEqual([]);
    for (const variants of atMostOneOf)
      expect(phrases.filter((phrase) => lower(variants).includes(phrase)).length).toBeLessThan(2);
    if (empty) expect(phrases).toEqual([]);
  });
});

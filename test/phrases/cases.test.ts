import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { matchKey } from "../../src/evaluation/index.js";
import { analyze, extract } from "../../src/index.js";

// Short texts written for this project, with model-labelled expectations for the top ten phrases.
const read = (name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const lower = (phrases) => phrases.map((phrase) => phrase.toLowerCase());

function faultsOf({ text, include, exclude, excludePattern, atMostOneOf = [], empty, lang = "en" }) {
  const { language, keyphrases } = analyze(text);
  const phrases = lower(keyphrases.map(({ phrase }) => phrase));
  const isBanned = (phrase) =>
    empty || lower(exclude).includes(phrase) || (excludePattern && new RegExp(excludePattern, "iu").test(phrase));
  const doubles = atMostOneOf.filter((forms) => phrases.filter((phrase) => lower(forms).includes(phrase)).length > 1);
  return [
    ...(language === lang ? [] : [`is taken for ${language}`]),
    ...lower(include)
      .filter((phrase) => !phrases.includes(phrase))
      .map((phrase) => `lacks ${phrase}`),
    ...phrases.filter(isBanned).map((phrase) => `lists ${phrase}`),
    ...doubles.map((forms) => `lists more than one of ${forms}`),
  ];
}

describe("commonly reported faults", () => {
  it.each([...read("cases"), ...read("more-cases")])("$id", (example) => {
    expect(faultsOf(example)).toEqual([]);
  });

  it("are absent from at least 85% of the hard everyday texts", () => {
    const cases = read("everyday");
    const failed = cases.filter((example) => faultsOf(example).length > 0).map(({ id }) => id);
    expect(failed.length / cases.length, failed.join(" ")).toBeLessThanOrEqual(0.15);
  });
});

it.each([
  ["learned", 0.6],
  ["pagerank", 0.5],
  ["textrank", 0.3],
])("keeps F1@5 of the %s scorer on a small model-labelled gold set above %d", (scorer, floor) => {
  let [matches, size] = [0, 0];
  for (const { title, text, keyphrases } of read("gold")) {
    const gold = keyphrases.map((phrase) => matchKey(phrase));
    const found = extract({ title, text }, { scorer, top: 5 }).map(({ phrase }) => matchKey(phrase));
    matches += found.filter((key) => gold.includes(key)).length;
    size += found.length + gold.length;
  }
  expect((2 * matches) / size).toBeGreaterThan(floor);
});

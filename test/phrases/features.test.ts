import { expect, it } from "vitest";
import { Vocabularies } from "../../src/analysis/vocabulary.js";
import { rankWords } from "../../src/index.js";
import { PhraseFinder } from "../../src/phrases/extractor.js";
import { FEATURES } from "../../src/phrases/scoring/feature-names.js";
import { LearnedScorer } from "../../src/phrases/scoring/learned-scorer.js";

const input = {
  title: "Solar panels",
  text: "We bought a solar panel in London. The price of the solar panel is low, and a NASA engineer likes solar panels.",
};

function featuresOf(phrase) {
  return new PhraseFinder({}, new Vocabularies()).read(input, (document) => {
    const spelling = ({ start, length }) =>
      document.tokens.words
        .slice(start, start + length)
        .map(({ normal }) => normal)
        .join(" ");
    const values = new LearnedScorer(document).featuresOf(document.spans.find((span) => spelling(span) === phrase));
    return Object.fromEntries(FEATURES.map((name, at) => [name, values[at]]));
  });
}

const near = (values, digits = 6) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, digits)]));

it("gives each feature of a repeated phrase the value that its name says", () => {
  // 24 tokens, with the phrase at 0, 5, 13 and 22.
  expect(featuresOf("solar panels")).toMatchObject(
    near({
      count: Math.log(5 / 2),
      "count as a whole phrase": Math.log(5),
      "count in the opening": Math.log(5),
      "never whole": 0,
      repeated: 1,
      "first position": 0,
      spread: 22 / 24,
      "in the opening line": 1,
      "words in the opening line": 1,
      "one word": 0,
      "three words": 0,
      "shortest word": 5,
      "longest word": 1,
      "starts with an adjective": 1,
      plurals: 0.5,
      "after an article": 0.5,
      "after a preposition": 0,
      "before punctuation": 0.5,
      "before a verb": 0.25,
      "document length": Math.log(41),
      "short document": 100 / 124,
    }),
  );
});

it("gives each feature of a name, and of a piece of a phrase, the value that its name says", () => {
  expect(featuresOf("london")).toMatchObject(
    near({
      count: 0,
      "count as a whole phrase": Math.log(2),
      "first position": Math.log(9),
      "first position's share": 8 / 24,
      "in the opening line": 0,
      "one word": 1,
      "is a name": 1,
      "is a place": 1,
      "is a person": 0,
      acronym: 0,
      "after a preposition": 1,
      "after an article": 0,
    }),
  );
  expect(featuresOf("nasa")).toMatchObject(
    near({ "never whole": 1, acronym: 1, "before a content word": 1, "after a content word": 0 }),
  );
  expect(featuresOf("price")).toMatchObject(near({ "before of": 1, "is a name": 0 }));
});

it("reads the words' PageRank the right way up", () => {
  const words = rankWords(input);
  const [solar, panel] = ["solar", "panel"].map((stem) => words.length * words.find((word) => word.stem === stem).rank);
  expect(panel).toBeGreaterThan(1.2 * solar);
  const sum = solar + panel;
  expect(featuresOf("solar panels")).toMatchObject(
    near(
      {
        "rank sum": Math.log(sum),
        "least rank": Math.log(solar / sum),
        "greatest rank": panel / sum - 1,
        "last word's rank": panel / sum - 1,
      },
      1,
    ),
  );
});

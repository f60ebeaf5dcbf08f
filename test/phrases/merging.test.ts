import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Analyser } from "../../src/analysis/analyser.js";
import { Vocabularies } from "../../src/analysis/vocabulary.js";
import { extract, rankWords } from "../../src/index.js";

const phrasesOf = (text, options = {}) => extract(text, options).map(({ phrase }) => phrase);
const entry = (text, phrase) => extract(text).find((found) => found.phrase.toLowerCase() === phrase.toLowerCase());

describe("repeats", () => {
  it("are those of a brute-force count", () => {
    const words = fc.array(fc.constantFrom("onion", "lemon", "melon", "garlic,"), { maxLength: 60 });
    const analyser = new Analyser({ language: "en" }, new Vocabularies());
    fc.assert(
      fc.property(words, (list) => {
        const expected = new Map();
        for (let first = 0; first < list.length; first++) {
          for (let last = first; last < Math.min(list.length, first + 12); last++) {
            const key = list
              .slice(first, last + 1)
              .join(" ")
              .replace(",", "");
            expected.set(key, [...(expected.get(key) ?? []), first]);
            if (list[last].endsWith(",")) break;
          }
        }
        const found = analyser.read(list.join(" "), ({ words, repeats }) =>
          repeats.all.map((repeat) => [
            words
              .slice(repeat.first, repeat.first + repeat.length)
              .map(({ text }) => text)
              .join(" "),
            [...repeats.placesOf(repeat).toSorted()],
          ]),
        );
        expect(new Map(found)).toEqual(new Map([...expected].filter(([, places]) => places.length > 1)));
      }),
      { numRuns: 300 },
    );
  });

  it.each([
    [
      "terms and conditions",
      "Read the terms and conditions first. Our terms and conditions changed, so accept the new terms and conditions.",
    ],
    ["E. coli", "E. coli lives in the gut. Some E. coli causes illness, and labs grow E. coli daily."],
    [
      "Down syndrome",
      "Down syndrome is genetic. Children with Down syndrome need support, and tests for Down syndrome are common.",
    ],
    ["RFC 9110", "RFC 9110 defines the methods. Proxies follow RFC 9110, and we tested against RFC 9110 twice."],
    [
      "pommes de terre",
      "Les pommes de terre poussent vite. Il vend des pommes de terre, car les pommes de terre se gardent bien.",
    ],
  ])("keep %s whole", (phrase, text) => {
    expect(extract(text)[0]).toMatchObject({ phrase, count: 3 });
  });

  it("count every place of a phrase, however it was tagged there", () => {
    const text =
      "Tomato paste is cheap. Can I freeze tomato paste? Add tomato paste the day before. I tomato paste everything. The tomato paste keeps.";
    const { count, occurrences } = entry(text, "tomato paste");
    expect(count).toBe(5);
    expect(occurrences.map(({ start }) => start)).toEqual(
      [...text.matchAll(/tomato paste/gi)].map(({ index }) => index),
    );
  });
});

describe("aliases", () => {
  it.each([
    ["Maria Okafor", ["Okafor"], 3, "Maria Okafor won the race. Okafor trained in the hills, and fans cheered Okafor."],
    [
      "heart rate variability",
      ["HRV"],
      4,
      "We measured heart rate variability (HRV) in runners. Low HRV signals fatigue, and heart rate variability rises with rest.",
    ],
    [
      "soil erosion",
      ["erosion of soil"],
      3,
      "Terraces slow soil erosion. The erosion of soil is fastest on slopes, where soil erosion ruins farms.",
    ],
    [
      "colour scheme",
      ["color scheme"],
      3,
      "The colour scheme is dark. Users dislike the color scheme, so the colour scheme will change.",
    ],
    [
      "health care",
      ["healthcare"],
      3,
      "Rural health care is costly. Nurses keep healthcare going, but health care needs money.",
    ],
  ])("become one entry: %s", (phrase, variants, count, text) => {
    const found = entry(text, phrase);
    expect(found).toMatchObject({ variants, count });
    expect(found.occurrences.map(({ start }) => start)).toEqual(
      found.occurrences.map(({ start }) => start).sort((a, b) => a - b),
    );
    expect(phrasesOf(text)).not.toContain(variants[0]);
  });

  it("count each place once", () => {
    expect(entry("Bora Bora is an island. Tourists love Bora Bora.", "Bora Bora")).toMatchObject({
      count: 2,
      variants: [],
    });
  });

  it("leave different things apart", () => {
    const places = "South Africa exports coal. Ports across Africa are busy, and South Africa supplies much of Africa.";
    expect(entry(places, "South Africa")).toMatchObject({ count: 2, variants: [] });
    const family = "Maria Okafor met David Okafor. Maria Okafor spoke first, and Okafor left early.";
    expect(entry(family, "Maria Okafor").count).toBe(3);
    expect(entry(family, "David Okafor").count).toBe(1);
  });
});

describe("what is no topic", () => {
  it.each([
    ["@sam_k the parcel is late, and @support ignores the parcel", /sam|support/],
    ["Dana: the boiler leaks\nLee: which boiler?\nDana: the old boiler\nLee: ok", /Dana|Lee/],
    ["Use 250 ml milk and 3 tbsp sugar, then warm the milk to 40 °C.", /ml|tbsp|\bC\b/],
    [
      "The gearbox is noisy. The driver wrote to us about it last week, and this is what she said. Il cambio della macchina non funziona più da ieri. We replaced the gearbox on the same day.",
      /cambio|macchina|ieri/,
    ],
  ])("is left out of %j", (text, pattern) => {
    expect(phrasesOf(text).length).toBeGreaterThan(0);
    expect(phrasesOf(text).join("|")).not.toMatch(pattern);
  });
});

describe("the textrank scorer", () => {
  const text = "onion, cabbage. lemon, cabbage. melon, cabbage. radish, garlic. tomato, garlic. pizza, cheese.";

  it("orders phrases by rank alone", () => {
    const ranked = rankWords(text).map(({ label }) => label);
    expect(ranked.slice(0, 3)).toEqual(["cabbage", "garlic", "cheese"]);
    expect(phrasesOf(text, { scorer: "textrank", top: 3 })).toEqual(["cabbage", "garlic", "cheese"]);
  });

  it("merges only the words that rank high", () => {
    const chain = "Red onion soup. Onion, soup, garlic, tomato, pizza, onion.";
    expect(phrasesOf(chain, { scorer: "textrank" })[0]).toBe("onion soup");
    expect(phrasesOf(chain, { scorer: "pagerank" })[0]).toBe("Red onion soup");
  });
});

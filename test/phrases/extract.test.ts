import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyze, extract, LANGUAGES, LimitError, OptionError, tokenize, WordClass } from "../../src/index.js";
import { anyText, prose } from "../support/texts.js";

const article = readFileSync("examples/wind-power.txt", "utf8");
const phrasesOf = (input, options = {}) => extract(input, options).map(({ phrase }) => phrase);
const scorers = fc.constantFrom("learned", "pagerank");

describe("results", () => {
  it("carry every occurrence, in the text and in the title", () => {
    const input = { title: "Wind turbines", text: "A wind turbine is tall. We saw the wind\nturbine." };
    expect(extract(input)[0]).toMatchObject({
      phrase: "wind turbine",
      count: 3,
      occurrences: [
        { start: 0, end: 13, field: "title" },
        { start: 2, end: 14 },
        { start: 35, end: 47 },
      ],
    });
    expect(extract(input.text, { title: input.title })).toEqual(extract(input));
  });

  it("slice back to variants of their phrase", () => {
    const letters = (text) =>
      text
        .toLowerCase()
        .replace(/turbines/g, "turbine")
        .replace(/[\s-]/g, "");
    fc.assert(
      fc.property(prose, prose, scorers, (title, text, scorer) => {
        for (const { phrase, count, occurrences, variants } of extract(
          { title, text },
          { scorer, top: 50, language: "en" },
        )) {
          expect(occurrences).toHaveLength(count);
          for (const { start, end, field } of occurrences)
            expect([phrase, ...variants].map(letters)).toContain(letters((field ? title : text).slice(start, end)));
        }
      }),
      { numRuns: 300 },
    );
  });

  it("are well-formed for any Unicode in any language", () => {
    fc.assert(
      fc.property(
        anyText,
        scorers,
        fc.option(fc.constantFrom(...LANGUAGES), { nil: undefined }),
        (text, scorer, language) => {
          let ceiling = 1;
          for (const { phrase, score, occurrences } of extract(text, { scorer, language })) {
            expect(phrase.normalize("NFKC")).toMatch(/\p{L}/u);
            expect(phrase.isWellFormed()).toBe(true);
            expect(score).toBeGreaterThanOrEqual(0);
            expect(score).toBeLessThanOrEqual(ceiling);
            ceiling = score;
            for (const { start, end } of occurrences)
              expect(start >= 0 && start < end && end <= text.length).toBe(true);
          }
        },
      ),
      { numRuns: 3000 },
    );
  });

  it("do not depend on what was processed before, even once the word cache has been emptied", () => {
    const first = extract(article);
    extract(Array.from({ length: 160_000 }, (_, at) => `q${at.toString(36)}`).join(". "), { language: "en" });
    expect(extract(article)).toEqual(first);
  });

  it("do not depend on the order in which the cache met the words", () => {
    const text = "Support valves in winter. We like the supporting valves.";
    const results = Array.from({ length: 70 }, (_, filler) => {
      extract(" ".repeat(600_000));
      const between = Array.from({ length: filler }, (_, at) => `q${at}`).join(" ");
      extract(`support ${between} supporting`, { language: "en" });
      return JSON.stringify(extract(text, { language: "en" }));
    });
    expect(new Set(results).size).toBe(1);
  });

  it("are the same for composed and decomposed accents", () => {
    const text = "The café serves crème brûlée. A naïve guest ordered pâté at the café.";
    const scored = (form) => extract(text.normalize(form)).map(({ phrase, score }) => [phrase.normalize(), score]);
    expect(scored("NFD")).toEqual(scored("NFC"));
  });

  it("are a prefix of a longer list", () => {
    const long = article + readFileSync("LICENSE", "utf8");
    const all = extract(long, { top: 1000 });
    expect(all.length).toBeGreaterThan(70);
    for (const top of [1, 10, 60]) expect(extract(long, { top })).toEqual(all.slice(0, top));
  });

  it("list a fragment only if it also stands alone", () => {
    const text = "We built a deep neural network. The deep neural network is large. A deep neural network is slow.";
    expect(phrasesOf(text)).toEqual(["deep neural network"]);
    expect(phrasesOf(`${text} The network is new, and the network is ours.`)).toContain("network");
  });
});

describe("options", () => {
  it("bound the words in a phrase", () => {
    const sizes = (options) =>
      new Set(phrasesOf(article, { top: 30, ...options }).map((phrase) => phrase.split(" ").length));
    expect(sizes({ maxWords: 1 })).toEqual(new Set([1]));
    expect(sizes({ minWords: 2, maxWords: 2 })).toEqual(new Set([2]));
  });

  it("add and remove stop words, for that call only", () => {
    const text = "The Other is a theme. Essays on the other and on solar panels abound. A solar panel is cheap.";
    expect(phrasesOf(text, { stopWords: ["Panel"] }).join()).not.toMatch(/panel/);
    expect(phrasesOf(text, { stopWords: ["solar panel"] }).join()).not.toMatch(/solar|panel/);
    expect(phrasesOf(text, { keepWords: ["other"] }).join()).toMatch(/other/i);
    expect(phrasesOf(text).join()).toMatch(/solar panel/);
    expect(phrasesOf(text).join()).not.toMatch(/other/i);
  });

  it("take a long list of terms, see a change to it, and find none across a blank line or inside a word", () => {
    const terms = [...Array.from({ length: 30_000 }, (_, at) => `term of ${at}`), "pay as you go"];
    const text = "Pay-as-you-go is simple. Repay as you go. We pay as\n\nyou go. They like pay as you go.";
    expect(extract(text, { terms })[0]).toMatchObject({ phrase: "pay as you go", count: 2 });
    terms.pop();
    expect(phrasesOf(text, { terms })).not.toContain("pay as you go");
  });

  it("keep offsets sound around any term", () => {
    fc.assert(
      fc.property(anyText, fc.nat(80), fc.nat(12), (text, from, length) => {
        const { starts, ends } = tokenize(text, {
          terms: [text.slice(from, from + length)],
          stopWords: [text.slice(0, length)],
        });
        const offsets = starts.flatMap((start, token) => [start, ends[token]]);
        expect([...offsets, text.length]).toEqual([...offsets, text.length].sort((a, b) => a - b));
      }),
      { numRuns: 1000 },
    );
  });

  it("count a term's words towards maxWords", () => {
    const options = { terms: ["deep neural network"], maxWords: 3 };
    expect(phrasesOf("A deep neural network model is large.", options)).toContain("deep neural network");
  });

  it("keep terms whole", () => {
    const text =
      "We study Learning to Rank with C-- today. Learning to\nrank is hard, and C-- is rare. A ranker helps.";
    const found = extract(text, { terms: ["learning to rank", "C--"] });
    expect(found.map(({ phrase, count }) => [phrase.toLowerCase(), count])).toEqual(
      expect.arrayContaining([
        ["learning to rank", 2],
        ["c--", 2],
      ]),
    );
    expect(phrasesOf("Ask IT whether it works.", { terms: ["IT"] })).toEqual(["IT"]);
  });

  it.each([{ NYC: "New York City", "Big Apple": "New York City" }, { "New York City": ["NYC", "Big Apple"] }])(
    "merge synonyms: %j",
    (synonyms) => {
      const [best, ...rest] = extract(
        "New York City is loud. I left NYC, but the Big Apple is home. Rents in New York City are high.",
        { synonyms },
      );
      expect(best).toMatchObject({ phrase: "New York City", count: 4 });
      expect(rest.map(({ phrase }) => phrase).join()).not.toMatch(/NYC|Apple|York/);
    },
  );

  it.each(["learned", "pagerank"])("steer %s towards a focus", (scorer) => {
    expect(phrasesOf(article, { scorer })[0]).not.toMatch(/batter/i);
    expect(phrasesOf(article, { scorer, focus: ["batteries"] })[0]).toMatch(/batter/i);
  });

  it("let a collection's boilerplate sink", () => {
    const text =
      "Acme Support. The printer driver is broken. Acme Support will call. Thank you for choosing Acme Support.";
    const collection = { documents: 100, documentFrequency: (term) => (["acm", "support"].includes(term) ? 100 : 2) };
    expect(phrasesOf(text)[0]).toBe("Acme Support");
    expect(phrasesOf(text, { collection })[0]).toBe("printer driver");
  });

  it.each(["learned", "pagerank"])("explain %s without changing it", (scorer) => {
    const explained = extract(article, { scorer, explain: true });
    expect(explained.map(({ explanation, ...rest }) => rest)).toEqual(extract(article, { scorer }));
    const { phrase, explanation } = explained[0];
    expect(explanation.words).toHaveLength(phrase.split(" ").length);
    expect(explanation.signals.find(({ name }) => name === "count").effect).toBeGreaterThan(0);
  });

  it.each([{ window: 5 }, { damping: 0.3 }])("reach the scores through the graph: %j", (options) => {
    expect(extract(article, options)).not.toEqual(extract(article));
  });

  it("take compromise's sentence tagger, or the user's", () => {
    const text = "The power plant supplies the valley. Engineers inspect the power\nplant in C++.";
    expect(phrasesOf(text, { tagger: "context" })).toEqual(expect.arrayContaining(["power plant", "C++"]));
    const onlyVerbs = ({ classes }) =>
      classes.map((wordClass) => (wordClass === WordClass.Verb ? WordClass.Noun : WordClass.Adverb));
    expect(phrasesOf(text, { tagger: onlyVerbs, scorer: "pagerank" }).sort()).toEqual(["inspect", "supplies"]);
  });

  it("let a given language win, and take a stemmer", () => {
    expect(analyze("Die Häuser und die Gärten", { language: "fr" }).language).toBe("fr");
    expect(tokenize("Häuser", { language: "de" }).words[0].stem).toBe("haus");
    expect(tokenize("Häuser", { language: "de", stemmers: { de: (word) => word.slice(0, 2) } }).words[0].stem).toBe(
      "hä",
    );
  });

  it.each([
    [{ top: 0 }, /top must be .* not 0/],
    [{ top: "3" }, /top must be .* not "3"/],
    [{ window: 1.5 }, /window/],
    [{ damping: 1 }, /damping/],
    [{ damping: Number.NaN }, /damping/],
    [{ minWords: 3, maxWords: 2 }, /minWords/],
    [{ stopWords: "the" }, /stopWords/],
    [{ language: "xx" }, /language must be one of .*da, de, en.*"xx"/],
    [{ synonyms: { a: 1 } }, /synonyms/],
    [{ model: {} }, /model/],
    [{ tagger: () => [] }, /tagger/],
    [{ topp: 3 }, /unknown option "topp"/],
  ])("are refused by name: %j", (options, message) => {
    expect(() => extract("wind", options)).toThrow(OptionError);
    expect(() => extract("wind", options)).toThrow(message);
  });

  it.each([undefined, null, 7, { title: "a" }, { text: "a", title: 1 }])("do not take %j for a document", (input) => {
    expect(() => extract(input)).toThrow(OptionError);
  });
});

describe("limits", () => {
  it("refuse a text that is too long or has too many distinct words", () => {
    expect(() => extract("a".repeat(50 * 2 ** 20 + 1))).toThrow(LimitError);
    const distinct = Array.from({ length: 500_001 }, (_, at) => `q${at.toString(36)}`).join(" ");
    expect(() => extract(distinct, { language: "en" })).toThrow(/500,000 distinct words/);
  });

  it.each(["a", "a-", "a.", "a'", "a@", "A/", "_", "-\n", "\u0301", "人", "1,", "wind ", "large ", " ", "\n", "𠀀"])(
    "take an endless run of %j",
    (unit) => {
      expect(
        extract(`Solar panels. Solar panels. ${unit.repeat(300_000)}`, { language: "en" }).map(({ phrase }) => phrase),
      ).toContain("Solar panels");
    },
  );
});

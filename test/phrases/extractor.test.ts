import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { SpellingTable } from "../../src/analysis/spelling-table.js";
import {
  analyze,
  createExtractor,
  extract,
  labelledGraph,
  OptionError,
  rankedGraph,
  tokenize,
} from "../../src/index.js";

const article = readFileSync("examples/wind-power.txt", "utf8");

/** Runs a module in a process of its own, where `heap()` gives the megabytes in use after a collection. */
function measure(body) {
  const source = `import * as phraserank from "phraserank";
    const heap = () => { gc(); gc(); return process.memoryUsage().heapUsed / 2 ** 20; };
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", source], { encoding: "utf8" }),
  );
}

describe("createExtractor", () => {
  it("gives what extract gives, and keeps the options as they were", () => {
    const options = { top: 5, synonyms: { "wind farm": ["wind park"] }, focus: ["battery"], stopWords: ["water"] };
    const expected = extract(article, options);
    const extractor = createExtractor(options);
    options.top = 1;
    options.stopWords.push("wind");
    expect(extractor.extract(article)).toEqual(expected);
    expect(extractor.analyze(article).keyphrases).toEqual(expected);
  });

  it("refuses bad options at once", () => {
    expect(() => createExtractor({ top: 0 })).toThrow(OptionError);
  });
});

it("sees a change to a small object of synonyms", () => {
  const synonyms = { NYC: "New York" };
  const text = "NYC is loud. I left NYC for Gotham.";
  expect(extract(text, { synonyms })[0].count).toBe(2);
  synonyms.Gotham = "New York";
  expect(extract(text, { synonyms })[0].count).toBe(3);
});

describe("results share nothing", () => {
  const spoil = ({ words }) => {
    for (const word of words) {
      word.terms.push("spoiled");
      Object.assign(word, { text: "x", normal: "x", lemma: "x", stem: "x", rarity: 0 });
    }
  };

  it("with later calls", () => {
    const before = JSON.stringify([extract(article), tokenize(article)]);
    spoil(tokenize(article));
    spoil(analyze(article).tokens);
    extract(article, { tagger: (tokens) => spoil(tokens) ?? tokens.classes });
    expect(JSON.stringify([extract(article), tokenize(article)])).toBe(before);
  });

  it("and an analysis survives JSON whole", () => {
    const analysis = analyze(article, { window: 3 });
    const copy = JSON.parse(JSON.stringify(analysis));
    expect(copy).toStrictEqual(analysis);
    expect(copy.candidates.length).toBeGreaterThan(20);
    expect(labelledGraph(copy).export()).toEqual(rankedGraph(article, { window: 3 }).export());
  });
});

describe("the word cache", () => {
  it("tells apart spellings whose hashes are equal", () => {
    // So many strings share some thirty of their 32-bit hashes.
    const table = new SpellingTable((key) => key);
    const keys = Array.from({ length: 500_000 }, (_, at) => Math.imul(at, 0x9e3779b1).toString(36));
    expect(keys.filter((key) => table.get(` ${key} `, 1, key.length + 1) !== key)).toEqual([]);
  });

  it("is bounded over all languages together", () => {
    const grown = measure(`
      const text = (code) => Array.from({ length: 50_000 }, (_, at) => code + at.toString(36) + "q").join(". ");
      const codes = ["et", "hr", "ku", "lt", "lv", "sk", "tl", "vi", "yo", "und"];
      const before = heap();
      for (const language of codes) phraserank.tokenize(text(language), { language });
      return heap() - before;`);
    expect(grown).toBeLessThan(80);
  });

  it("keeps no text alive", () => {
    const kept = measure(`
      const run = (times) => phraserank.extract("Internationalisation helps crème-brûlée manufacturers, see a.example/b. ".repeat(times));
      run(10);
      const before = heap();
      const result = run(200_000).map(({ phrase }) => phrase);
      return [heap() - before, result.length];`);
    expect(kept[1]).toBeGreaterThan(0);
    expect(kept[0]).toBeLessThan(5);
  });
});

it("loads nothing of the other languages for English, and only its own tables for German", () => {
  const loaded = measure(`
    const { cache } = (await import("node:module")).createRequire(process.cwd() + "/");
    const data = () => Object.keys(cache).filter((path) => /dist.data|snowball/.test(path)).map((path) => path.split(/[\\\\/]/).pop()).sort();
    phraserank.extract(${JSON.stringify(article)});
    const english = data();
    phraserank.extract("Die Wärmepumpe ist leise, und sie spart viel Strom.");
    return [english, data()];`);
  expect(loaded).toEqual([[], ["de.json", "detector.cjs", "snowball-stemmers.js", "stop-lists.json"]]);
});

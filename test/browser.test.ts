import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { extract } from "../src/index.js";
import { describeInBrowser } from "./support/browser.js";

function bundle(contents) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    platform: "browser",
    format: "iife",
    globalName: "phraserank",
    tsconfigRaw: {},
  };
  return buildSync({ stdin: { contents, resolveDir: process.cwd() }, ...options }).outputFiles[0].text;
}

const MAIN = 'export * from "phraserank";';
const GERMAN = "Die Wärmepumpe ist leise. Viele Wärmepumpen sind nicht teuer.";

it("bundles the main entry in under 600 kB gzipped", () => {
  expect(gzipSync(bundle(MAIN)).length).toBeLessThan(600_000);
});

it("bundles only the languages that are imported", () => {
  expect(bundle('export { de } from "phraserank/languages";').length).toBeLessThan(400_000);
});

describeInBrowser("the main entry in a browser", (open) => {
  async function pageWith(contents) {
    const page = await open("<!doctype html><title>phraserank</title>");
    await page.addScriptTag({ content: bundle(contents) });
    return page;
  }

  it("gives Node's result in English, and runs another language unstemmed", async () => {
    const page = await pageWith(MAIN);
    const text = readFileSync("examples/wind-power.txt", "utf8");
    expect(await page.evaluate((input) => phraserank.extract(input), text)).toEqual(extract(text));
    const german = await page.evaluate((input) => phraserank.extract(input).map(({ phrase }) => phrase), GERMAN);
    expect(german.sort()).toEqual(["Wärmepumpe", "Wärmepumpen"]);
  });

  it("merges another language's forms once its stemmer is passed in", async () => {
    const page = await pageWith(`${MAIN} export * from "phraserank/stemmers";`);
    const found = await page.evaluate((input) => phraserank.extract(input, { stemmers: phraserank.stemmers }), GERMAN);
    expect(found[0]).toMatchObject({ phrase: "Wärmepumpe", count: 2 });
  });

  it("gives Node's result in another language once its tables are passed in too", async () => {
    const page = await pageWith(
      `${MAIN} export * from "phraserank/stemmers"; export { de, detector } from "phraserank/languages";`,
    );
    const found = await page.evaluate((input) => {
      const { extract, stemmers, de, detector } = phraserank;
      return extract(input, { stemmers, languages: { de, detector } });
    }, GERMAN);
    expect(found).toEqual(extract(GERMAN));
  });
});

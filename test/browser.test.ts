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

it("bundles the main entry in under 500 kB gzipped", () => {
  expect(gzipSync(bundle(MAIN)).length).toBeLessThan(500_000);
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

  it("gives Node's result in another language once its stemmer is passed in", async () => {
    const page = await pageWith(`${MAIN} export * from "phraserank/stemmers";`);
    const found = await page.evaluate((input) => phraserank.extract(input, { stemmers: phraserank.stemmers }), GERMAN);
    expect(found).toEqual(extract(GERMAN));
    expect(found[0].count).toBe(2);
  });
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { bundleWithEsbuild, printed, printing, REQUIRE_BANNER } from "./support/bundles.js";

const folder = mkdtempSync(join(tmpdir(), "phraserank-bundles-"));
afterAll(() => rmSync(folder, { recursive: true }));

function program(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

const fixture = (name) => program(`${name}.mjs`, printing(resolve(`test/fixtures/bundles/${name}.mjs`)));

function printedAlone(source, extension, banner) {
  bundleWithEsbuild(source, join(folder, `bundle.${extension}`), banner);
  return printed(`bundle.${extension}`, folder);
}

describe("an esbuild bundle, alone in its folder", () => {
  it("gives the main entry's results in both formats", () => {
    const expected = printed(fixture("main"), folder);
    expect(expected.detected[1][0]).toMatchObject({ phrase: "Wärmepumpe", count: 2 });
    expect(printedAlone(fixture("main"), "cjs")).toEqual(expected);
    expect(printedAlone(fixture("main"), "mjs")).toEqual(expected);
  });

  it("gives the other entries' results in both formats, and says why it reads no PDF", () => {
    const expected = { ...printed(fixture("entries"), folder), pdf: expect.stringMatching(/bundle.*external/) };
    expect(printedAlone(fixture("entries"), "cjs")).toEqual(expected);
    expect(printedAlone(fixture("entries"), "mjs", REQUIRE_BANNER)).toEqual(expected);
    expect(readFileSync("docs/bundling.md", "utf8")).toContain(REQUIRE_BANNER);
  });
});

describe("the CommonJS build", () => {
  it("has the ES module's exports, results and error classes, and loads no other language for English", () => {
    const check = `
      const required = require("node:module").createRequire(${JSON.stringify(resolve("package.json"))})("phraserank");
      const text = "A wind turbine is a simple machine. Wind turbines are now common along the coast.";
      const phrases = required.extract(text);
      const data = Object.keys(require.cache).filter((path) => /dist.data/.test(path));
      import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))}).then((imported) => {
        const same = Object.keys(imported).filter((name) => imported[name] === required[name]);
        const [names, results] = [[required, imported].map((entry) => Object.keys(entry).sort()), [phrases, imported.extract(text)]];
        console.log(JSON.stringify({ data, same, names, results }));
      });`;
    const { data, same, names, results } = printed(program("both.cjs", check), folder);
    expect(createRequire(import.meta.url).resolve("phraserank")).toBe(resolve("dist/cjs/index.js"));
    expect(data).toEqual([]);
    expect(same).toEqual(["InputError", "LimitError", "OptionError"]);
    expect(names[0]).toEqual(names[1]);
    expect(results[0]).toEqual(results[1]);
  });
});

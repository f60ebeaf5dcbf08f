// Turns model/ and the word packages into src/generated/, which every bundle holds, and dist/data/, which loads on demand.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { RULES } from "../src/languages/index.js";
import type { FunctionWords } from "../src/languages/roles.js";
import type { LanguageTables } from "../src/languages/tables.js";
import { deriveLexicon } from "./derive-lexicon.js";
import { commonWords, dateWords, libraryStopWords } from "./derive-stop-lists.js";

/** A file of model/languages/. */
export interface TrainedLanguage extends LanguageTables {
  functionWords: FunctionWords;
  /** In English: a packed table of how each word is used. */
  usage?: string;
}

function writeModule(name: string, value: unknown, type: string, imports: Record<string, string>): void {
  const header = Object.entries(imports).map(([name, file]) => `import type { ${name} } from "../${file}.js";\n`);
  // JSON.parse of a string starts faster than an object literal of the same size.
  const json = JSON.stringify(JSON.stringify(value));
  writeFileSync(`src/generated/${name}.ts`, `${header.join("")}export default JSON.parse(${json}) as ${type};\n`);
}

const trained = (name: string) => JSON.parse(readFileSync(`model/${name}.json`, "utf8"));

mkdirSync("src/generated", { recursive: true });
mkdirSync("dist/data/languages", { recursive: true });

const stopLists: Record<string, FunctionWords> = {};
const browserStopLists: Record<string, FunctionWords> = {};
const tagged: string[] = [];
for (const [code, rules] of Object.entries(RULES)) {
  if (!rules.treebanks) {
    stopLists[code] = { Other: [...new Set([...libraryStopWords(code), ...commonWords(code)])].join(" ") };
    browserStopLists[code] = { Other: libraryStopWords(code).join(" ") };
    continue;
  }
  const { functionWords, usage = "", ...tables }: TrainedLanguage = trained(`languages/${code}`);
  if (code === "en") {
    writeModule(
      "english",
      { functionWords, tables, lexicon: deriveLexicon(usage) },
      "{ functionWords: FunctionWords; tables: LanguageTables; lexicon: LexiconTables }",
      { FunctionWords: "languages/roles", LanguageTables: "languages/tables", LexiconTables: "languages/english" },
    );
    continue;
  }
  stopLists[code] = browserStopLists[code] = functionWords;
  writeFileSync(`dist/data/languages/${code}.json`, JSON.stringify({ ...tables, dates: dateWords(code).join(" ") }));
  tagged.push(code);
}
writeFileSync("dist/data/stop-lists.json", JSON.stringify(stopLists));
writeModule("stop-lists", browserStopLists, "Record<string, FunctionWords>", { FunctionWords: "languages/roles" });
writeModule("scorer", trained("scorer"), "Model", { Model: "phrases/scoring/model" });

// eld is an ES module, which nothing loads synchronously, and nine tenths of it are tables that we do not use.
buildSync({
  stdin: { contents: 'export { eld } from "eld/extrasmall";', resolveDir: "." },
  outfile: "dist/data/detector.cjs",
  bundle: true,
  minify: true,
  format: "cjs",
  // Without this, Node cannot see the named export.
  platform: "node",
  charset: "utf8",
  banner: { js: "/*! eld, copyright Nito T.M., under the Apache License 2.0 */" },
});

// The entry phraserank/languages. A bundler leaves out the files whose exports are not used.
const exportsOf = (line: (code: string) => string): string => tagged.map(line).join("\n");
writeFileSync(
  "dist/data/index.js",
  `export { eld as detector } from "./detector.cjs";\n${exportsOf((code) => `export { default as ${code} } from "./languages/${code}.cjs";`)}\n`,
);
for (const code of tagged)
  writeFileSync(`dist/data/languages/${code}.cjs`, `module.exports = require("./${code}.json");\n`);
writeFileSync(
  "dist/data/index.d.ts",
  `import type { Detector, LanguageTables } from "../languages/tables.js";\nexport const detector: Detector;\n${exportsOf((code) => `export const ${code}: LanguageTables;`)}\n`,
);

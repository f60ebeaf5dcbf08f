// Writes src/generated/: tables from compromise and the stop-word packages, and the trained model as modules.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deriveLexicon } from "./derive-lexicon.js";
import { deriveStopLists } from "./derive-stop-lists.js";

function writeModule(name: string, value: unknown, type: string, header = ""): void {
  // JSON.parse of a string starts faster than an object literal of the same size.
  const json = JSON.stringify(JSON.stringify(value));
  writeFileSync(`src/generated/${name}.ts`, `${header}\nexport default JSON.parse(${json}) as ${type};\n`);
}

const typeImport = (name: string, file: string): string => `import type { ${name} } from "../${file}.js";`;
const trained = (name: string): unknown => JSON.parse(readFileSync(`model/${name}.json`, "utf8"));

mkdirSync("src/generated", { recursive: true });
writeModule("lexicon", deriveLexicon(), "LexiconTables", typeImport("LexiconTables", "analysis/english/lexicon-entry"));
writeModule("stop-lists", deriveStopLists(), 'Record<"stop" | "common", Record<string, string>>');
writeModule("words", trained("words"), 'Record<"rarity" | "uses", string>');
writeModule("scorer", trained("scorer"), "Model", typeImport("Model", "phrases/learned/model"));

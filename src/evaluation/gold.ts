import { readdir, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { listFiles, type ReadOptions } from "../documents/index.js";
import { readRules } from "../documents/read.js";
import { detectLanguage } from "../languages/detect.js";
import { InputError } from "../support/errors.js";
import { checkOptions, checkValue, type Rules, string, strings } from "../support/rules.js";
import type { GoldDocument } from "./compare.js";
import { type GoldEntry, layoutOf, readGoldFolder } from "./gold-folders.js";
import { readGoldRecords } from "./gold-records.js";
import { reportAt } from "./phrase-lists.js";

export interface GoldSet {
  /** The file's name without its extensions, or the folder's name. */
  name: string;
  documents: GoldDocument[];
}

export interface GoldOptions extends ReadOptions {
  /** The field that holds the gold phrases. Default: `keyphrases`, `keywords`, `phrases`, `gold` or `tags`. */
  goldField?: string;
  /** The language of documents that state none. Default: detected once for each set. */
  language?: string;
}

const goldRules: Rules<GoldOptions> = { ...readRules, goldField: string, language: string };

const RECORD_FILE = /\.(jsonl|ndjson|json|csv|tsv)(\.gz)?$/i;
const SAMPLED_DOCUMENTS = 20;
const SAMPLED_CHARACTERS = 200;

/** Reads gold sets one at a time: files of records, folders in a published layout, and folders or globs of either. */
export async function* readGold(inputs: string[], options: GoldOptions = {}): AsyncGenerator<GoldSet> {
  checkValue("inputs", inputs, strings);
  checkOptions(options, goldRules);
  const { goldField, language, ...reading } = options;
  const paths: string[] = [];
  for (const input of inputs) paths.push(...(await setsAt(input)));
  const names = shortNames(paths);

  for (const [index, path] of paths.entries()) {
    let problems = 0;
    const { onProblem } = options;
    reading.onProblem =
      onProblem &&
      ((problem) => {
        problems++;
        onProblem(problem);
      });
    const entries = await readSet(path, goldField, reading);
    if (entries.length === 0) {
      if (problems === 0) reportAt(path, new InputError("no gold documents here"), onProblem);
      continue;
    }
    const usual = language ?? (entries.every((entry) => entry.language) ? "und" : languageOfSet(entries));
    const documents = entries.map((entry) => ({ ...entry, language: entry.language ?? usual }));
    yield { name: names[index], documents };
  }
}

/** Each file's name without its extensions, or its whole path where that name would not be its own. */
export function shortNames(paths: string[], taken: readonly string[] = []): string[] {
  const names = paths.map((path) => basename(resolve(path)).replace(RECORD_FILE, ""));
  return names.map((name, index) =>
    taken.includes(name) || names.indexOf(name) !== names.lastIndexOf(name) ? paths[index] : name,
  );
}

async function readSet(path: string, goldField: string | undefined, options: ReadOptions): Promise<GoldEntry[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return readGoldRecords(path, goldField, options);
  const layout = await layoutOf(path);
  return layout ? readGoldFolder(path, layout, options.onProblem) : [];
}

/** An input in which nothing is found stands for itself, so that reading it tells why. */
async function setsAt(input: string): Promise<string[]> {
  const found = await stat(input).catch(() => undefined);
  const paths = found?.isDirectory() ? await setsInFolder(input) : await listFiles([input]);
  return paths.length > 0 ? paths : [input];
}

/** Record files in subfolders count only if there are none beside them: a `dev/` folder must not join the test sets. */
async function setsInFolder(folder: string, takesFiles = true): Promise<string[]> {
  if (await layoutOf(folder)) return [folder];
  const entries = (await readdir(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((one, other) => (one.name < other.name ? -1 : 1));
  const files = entries.filter((entry) => takesFiles && !entry.isDirectory() && RECORD_FILE.test(entry.name));
  const sets = files.map(({ name }) => join(folder, name));
  for (const entry of entries.filter((inner) => inner.isDirectory())) {
    sets.push(...(await setsInFolder(join(folder, entry.name), takesFiles && files.length === 0)));
  }
  return sets;
}

/** One language for the set, so that a short document is matched by the same rule as its neighbours. */
function languageOfSet(entries: GoldEntry[]): string {
  const sample = entries
    .filter((entry) => !entry.language)
    .slice(0, SAMPLED_DOCUMENTS)
    .map(({ title = "", text }) => `${title}\n${text.slice(0, SAMPLED_CHARACTERS)}`)
    .join("\n");
  return sample.trim() === "" ? "en" : detectLanguage(sample);
}

import { createHash } from "node:crypto";
import { DEFAULTS, type ExtractOptions } from "../../phrases/options.js";
import { InputError } from "../../support/errors.js";
import { compareText } from "../fold.js";

/** The options of the analysis that depart from their defaults, each as a short text. */
export type AnalysisRecord = Record<string, string>;

/** What must agree between counts that are added up. */
export interface CountSettings {
  /** The field that makes the groups. */
  by?: string;
  /** The pattern of word classes whose matches were counted instead of the extractor's candidates. */
  pattern?: string;
  /** Absent from counts of version 1, which may have been made with any options. */
  analysis?: AnalysisRecord;
}

const UNCHANGED: Record<string, unknown> = { ...DEFAULTS, scorer: "learned", tagger: "lexicon" };
const CASELESS_LISTS = ["stopWords", "keepWords", "focus"];
/** A longer value, such as a model, is recorded by its digest. */
const LONGEST_VALUE = 120;

/** Options that mean the same give the same record, whatever the order of their lists. */
export function analysisRecord(options: ExtractOptions): AnalysisRecord {
  const changed = Object.entries(options).filter(([name, value]) => value !== undefined && value !== UNCHANGED[name]);
  const texts = changed.map(([name, value]) => [name, textOf(name, value)]);
  return Object.fromEntries(texts.filter(([, text]) => text !== "[]").sort(([a], [b]) => compareText(a, b)));
}

function textOf(name: string, value: unknown): string {
  const list = name === "synonyms" ? synonymPairs(value as Record<string, string | string[]>) : value;
  const evened = (entry: string): string => (CASELESS_LISTS.includes(name) ? entry.toLowerCase() : entry).trim();
  const plain = Array.isArray(list) ? [...new Set(list.map(evened))].sort(compareText) : value;
  const text = JSON.stringify(plain, (_, part) => (typeof part === "function" ? "a function" : part));
  if (text.length <= LONGEST_VALUE) return text;
  return `of digest ${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;
}

function synonymPairs(synonyms: Record<string, string | string[]>): string[] {
  return Object.entries(synonyms).flatMap(([name, value]) =>
    typeof value === "string" ? `${name} = ${value}` : value.map((variant) => `${variant} = ${name}`),
  );
}

/** The settings of a sum of two counts. Throws if they differ; `place` is where the later ones were read. */
export function mergedSettings(earlier: CountSettings, later: CountSettings, place: string): CountSettings {
  const found = difference(later, earlier);
  if (!found) return { ...earlier, analysis: earlier.analysis ?? later.analysis };
  throw new InputError(`${place}: counted ${found[0]}, but others ${found[1]}; count them all with the same flags`);
}

/** A reference may be grouped in any way, but its phrases must have been found as the documents' were. */
export function checkReference(own: CountSettings, reference: CountSettings): void {
  const found = difference({ ...reference, by: own.by }, own);
  if (!found) return;
  throw new InputError(`the reference was counted ${found[0]}, but the documents ${found[1]}; use the same flags`);
}

/** The first setting that differs, in words for each side. */
function difference(one: CountSettings, other: CountSettings): string[] | undefined {
  const sides = [one, other].map(
    ({ by, pattern, analysis }): Record<string, string | undefined> => ({
      by: JSON.stringify(by),
      pattern: JSON.stringify(pattern),
      ...(one.analysis && other.analysis && analysis),
    }),
  );
  const name = sides.flatMap(Object.keys).find((key) => sides[0][key] !== sides[1][key]);
  if (name === undefined) return undefined;
  const flag = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  return sides.map((side) => (side[name] === undefined ? `without ${flag}` : `with ${flag} ${side[name]}`));
}

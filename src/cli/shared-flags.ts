import { wholeNumber } from "../support/rules.js";
import {
  choiceFlag,
  type FlagValues,
  fileFlag,
  grouped,
  numberFlag,
  repeatedFlag,
  switchFlag,
  textFlag,
  wordsFlag,
} from "./flags.js";

const FORMATS = ["table", "json", "jsonl", "csv", "tsv"] as const;
/** TSV has the rows of CSV, and differs only in its delimiter. */
export type Format = Exclude<(typeof FORMATS)[number], "tsv">;

export const inputFlags = grouped("Input:", {
  input: textFlag("Format of standard input and of files whose name does not tell, such as text, jsonl or csv"),
  encoding: textFlag("Encoding of text that is not UTF-8, such as shift_jis or windows-1251 (default: detected)"),
  headerless: switchFlag("Tables start with data, not with a header row"),
  textFields: repeatedFlag("Column or field that holds the text; may be repeated", "text-field"),
  titleField: textFlag("Column or field that holds the title"),
  idField: textFlag("Column or field that holds the id"),
});

export const tagsFlags = grouped("Input:", { tagsField: textFlag("Column or field that holds the tags") });

/** The flags that change how a text is split into words. */
export const analysisFlags = grouped("Words:", {
  language: textFlag("Language code, such as en or de (default: detected)"),
  stopWords: wordsFlag("Words to ignore, separated by commas; @FILE reads one a line"),
  keepWords: wordsFlag("Built-in stop words to treat as content, given likewise"),
  terms: wordsFlag("Terms to keep whole, given likewise"),
});

export const graphFlags = {
  ...analysisFlags,
  ...grouped("Words:", {
    tagger: choiceFlag("How English word classes are found", ["lexicon", "context"]),
    synonyms: fileFlag('JSON file of spellings that count as one: {"ML": "machine learning"}'),
  }),
  ...grouped("Ranking:", {
    window: numberFlag("How many words ahead an edge of the graph may reach (default: 2)"),
    damping: numberFlag("PageRank's damping factor (default: 0.85)"),
  }),
};

/** Everything that shapes key phrases, except how many: each command words its own `--top`. */
export const extractionFlags = {
  ...graphFlags,
  ...grouped("Ranking:", {
    scorer: choiceFlag("How phrases are scored", ["learned", "pagerank", "textrank"]),
    model: fileFlag('A scorer written by "train"'),
    minWords: numberFlag("Fewest words in a phrase (default: 1)"),
    maxWords: numberFlag("Most words in a phrase (default: 6)"),
    focus: wordsFlag("Terms that steer the ranking towards a topic, separated by commas"),
  }),
};

export const goldFlags = {
  ...inputFlags,
  ...grouped("Input:", { goldField: textFlag("Column or field that holds the gold phrases (default: keyphrases)") }),
};

export const workerFlags = {
  workers: numberFlag("Threads for a large job (default: the number of cores)", wholeNumber(1, 256)),
};

export const outputFlags = grouped("Output:", {
  format: choiceFlag("Output format (by default as --out is named, else the first)", FORMATS),
  out: textFlag("Write to this file, whole or not at all, instead of standard output"),
});

export type InputFlags = Partial<FlagValues<typeof inputFlags & typeof tagsFlags>>;
export type ExtractionFlags = Partial<FlagValues<typeof extractionFlags>>;
export type OutputFlags = Partial<FlagValues<typeof outputFlags>>;

export function formatOf(flags: OutputFlags): Format {
  const format = chosenFormat(flags);
  return format === "tsv" ? "csv" : format;
}

export function delimiterOf(flags: OutputFlags): string {
  return chosenFormat(flags) === "tsv" ? "\t" : ",";
}

function chosenFormat({ format, out }: OutputFlags): (typeof FORMATS)[number] {
  const extension = out?.toLowerCase().match(/\.(\w+)(\.gz)?$/)?.[1];
  return format ?? FORMATS.find((known) => known === extension) ?? (extension === "ndjson" ? "jsonl" : "table");
}

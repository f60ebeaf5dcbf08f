import type { ExtractOptions } from "../phrases/options.js";
import { InputError, OptionError } from "../support/errors.js";
import { wordFile } from "./flags.js";
import type { ExtractionFlags } from "./shared-flags.js";

export interface AnalysisOptions {
  language?: string;
  stopWords?: string[];
  keepWords?: string[];
  terms?: string[];
}

/** The options behind `analysisFlags`, with their files read. Those not given are left out. */
export async function analysisOptions(flags: ExtractionFlags): Promise<AnalysisOptions> {
  return given({
    language: flags.language?.toLowerCase(),
    stopWords: await wordsOf(flags.stopWords, "--stop-words"),
    keepWords: await wordsOf(flags.keepWords, "--keep-words"),
    terms: await wordsOf(flags.terms, "--terms"),
  });
}

/** The options behind `extractionFlags`, checked before any document is read. They can be sent to a worker. */
export async function extractionOptions(flags: ExtractionFlags): Promise<ExtractOptions> {
  const { tagger, window, damping, scorer, minWords, maxWords } = flags;
  const options: ExtractOptions = given({
    ...(await analysisOptions(flags)),
    ...{ tagger, window, damping, scorer, minWords, maxWords },
    focus: await wordsOf(flags.focus, "--focus"),
    model: await jsonIn<ExtractOptions["model"]>(flags.model, "--model"),
    synonyms: await jsonIn<ExtractOptions["synonyms"]>(flags.synonyms, "--synonyms"),
  });
  (await import("../phrases/options.js")).checkExtractOptions(options);
  return options;
}

function given<Options extends object>(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
}

/** The words of a `wordsFlag`, with each `@FILE` replaced by its lines. */
export async function wordsOf(values: string[] | undefined, flag: string): Promise<string[] | undefined> {
  if (!values) return undefined;
  const lists: string[][] = [];
  for (const value of values) {
    const path = wordFile(value);
    lists.push(path === undefined ? [value] : (await textIn(path, flag)).split(/[\r\n]/));
  }
  return lists
    .flat()
    .map((word) => word.trim())
    .filter(Boolean);
}

async function jsonIn<Value>(path: string | undefined, flag: string): Promise<Value | undefined> {
  if (path === undefined) return undefined;
  const text = await textIn(path, flag);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new OptionError(`${flag} ${path}: not valid JSON: ${(error as Error).message}`);
  }
}

/** Nothing can be processed without a flag's file, so its failure is wrong usage. */
async function textIn(path: string, flag: string): Promise<string> {
  const { readText } = await import("../documents/index.js");
  try {
    return await readText(path);
  } catch (error) {
    throw error instanceof InputError ? new OptionError(`${flag} ${error.message}`) : error;
  }
}

import { InputError } from "../../support/errors.js";
import { callback, checkOptions, listOf, type Rule, string, valuesOf, wholeNumber } from "../../support/rules.js";
import { compareText } from "../fold.js";
import {
  addLanguage,
  addName,
  emptyCounts,
  fieldValueOf,
  groupOf,
  type PhraseCounts,
  phraseOf,
} from "./phrase-counts.js";
import { type CountSettings, mergedSettings } from "./settings.js";
import { addSpelling, spellingsOf } from "./spellings.js";
import { addTally, ROW_LENGTH, rowOf } from "./tallies.js";

const FORMAT = "phraserank-counts";
/** Version 1 differs only in that it lacks `analysis`. */
const VERSION = 2;
/** Tools that pass lines around hold each one whole. */
const PHRASES_IN_A_LINE = 1000;

/** One parsed line of saved counts, as `readRecords` gives it. */
export interface CountsRecord {
  place: string;
  fields: Record<string, unknown>;
}

export interface ReadCountsOptions {
  /** Called for each shard of version 1, whose analysis options are unknown and cannot be compared with others. */
  onUnchecked?(place: string): void;
}

/**
 * Counts as JSON Lines. Every line stands alone and every number in it is a sum, so the lines of many shards may be
 * mixed in any order. Equal counts give equal bytes.
 */
export function* countsLines(counts: PhraseCounts): Generator<string> {
  const { settings, documents, words, languages } = counts;
  const phrases = counts.phrases.toSorted((first, second) => compareText(first.key, second.key));
  const groups = byKey(counts.groups);
  const linesOfGroups = groups.reduce(
    (sum, [, { tallies }]) => sum + 1 + Math.ceil(tallies.size / PHRASES_IN_A_LINE),
    0,
  );
  const lines = 1 + phrases.length + counts.values.size + linesOfGroups;
  const { by, pattern, analysis } = settings;
  const version = analysis ? VERSION : 1;
  yield line({ format: FORMAT, version, lines, by, pattern, analysis, documents, words, languages: byKey(languages) });
  for (const phrase of phrases) {
    const { key, count, documents, passages, whole, points, titles, nouns, verbs } = phrase;
    yield line({
      phrase: key,
      count,
      documents,
      passages,
      whole,
      points,
      titles,
      nouns,
      verbs,
      spellings: spellingsOf(phrase),
    });
  }
  for (const [value, spelled] of byKey(counts.values)) yield line({ value, spellings: spellingsOf(spelled) });
  for (const [group, { names, words, tallies }] of groups) {
    yield line({ group, words, names: names.toSorted((a, b) => compareText(JSON.stringify(a), JSON.stringify(b))) });
    const rows = Array.from(tallies, ([id, tally]) => [counts.phrases[id].key, ...rowOf(id, tally).slice(1)] as const);
    rows.sort((first, second) => compareText(first[0], second[0]));
    for (let at = 0; at < rows.length; at += PHRASES_IN_A_LINE) {
      yield line({ group, tallies: rows.slice(at, at + PHRASES_IN_A_LINE) });
    }
  }
}

function line(fields: object): string {
  return `${JSON.stringify(fields)}\n`;
}

function byKey<Key, Value>(map: Map<Key, Value>): [Key, Value][] {
  return [...map].sort((first, second) => compareText(String(first[0]), String(second[0])));
}

/** Adds up saved counts: the lines of one file, or those of any number of shards in any order. */
export async function readCounts(
  records: Iterable<CountsRecord> | AsyncIterable<CountsRecord>,
  options: ReadCountsOptions = {},
): Promise<PhraseCounts> {
  checkOptions(options, { onUnchecked: callback });
  const counts = emptyCounts();
  let linesWritten = 0;
  let linesRead = 0;
  for await (const { place, fields } of records) {
    linesRead++;
    const read = fieldReader(place, fields);
    if ("format" in fields) {
      const settings = readSettings(read, place);
      if (!settings.analysis) options.onUnchecked?.(place);
      counts.settings = linesWritten === 0 ? settings : mergedSettings(counts.settings, settings, place);
      linesWritten += addTotals(counts, read);
    } else if ("phrase" in fields) addPhrase(counts, read);
    else if ("value" in fields) addValue(counts, read);
    else if ("group" in fields) addGroup(counts, read, "tallies" in fields);
    else throw new InputError(`${place}: not a line of phrase counts, which "phraserank count" writes`);
  }
  if (linesRead === 0) throw new InputError("there are no phrase counts to read");
  if (linesRead !== linesWritten) {
    throw new InputError(
      `the counts have ${linesRead} lines, but their totals tell of ${linesWritten}: ` +
        "lines were lost or repeated (equal lines of different shards must all be kept)",
    );
  }
  checkComplete(counts);
  return counts;
}

/** A group's line and a phrase's line may come after the tallies that name them, but they must come. */
function checkComplete({ groups, phrases }: PhraseCounts): void {
  const missing =
    [...groups].find(([, { names }]) => names.length === 0)?.[0] ?? phrases.find(({ count }) => count === 0)?.key;
  if (missing !== undefined) throw new InputError(`the counts are damaged: "${missing}" has no line of its own`);
}

type Read = <Value>(name: string, rule: Rule) => Value;

function fieldReader(place: string, fields: Record<string, unknown>): Read {
  return <Value>(name: string, rule: Rule) => {
    if (rule.accepts(fields[name])) return fields[name] as Value;
    throw new InputError(`${place}: not a line of phrase counts: "${name}" must be ${rule.expected}`);
  };
}

const amount = wholeNumber(0);
const optionalString: Rule = { ...string, accepts: (value) => value === undefined || string.accepts(value) };
const name: Rule = { ...string, accepts: (value) => string.accepts(value) || Number.isFinite(value) };
const analysisRule = valuesOf("an object of strings", string.accepts);
const textsWithCounts = listOf(entryOf(string, 1), "a list of texts with their counts");
const namesWithCounts = listOf(entryOf(name, 1), "a list of names with their counts");
const talliesRule = listOf(entryOf(string, ROW_LENGTH - 1), "a list of phrases with their counts");

function entryOf(head: Rule, amounts: number): Rule {
  return {
    expected: "a list",
    accepts: (entry) =>
      Array.isArray(entry) &&
      entry.length === 1 + amounts &&
      entry.every((item, at) => (at === 0 ? head : amount).accepts(item)),
  };
}

function readSettings(read: Read, place: string): CountSettings {
  read("format", { expected: `"${FORMAT}"`, accepts: (value) => value === FORMAT });
  const version = read<number>("version", wholeNumber(1));
  if (version > VERSION) {
    throw new InputError(`${place}: these counts have version ${version}; this phraserank reads up to ${VERSION}`);
  }
  return {
    by: read("by", optionalString),
    pattern: read("pattern", optionalString),
    analysis: version === 1 ? undefined : read("analysis", analysisRule),
  };
}

/** Returns the number of lines that were written with these totals. */
function addTotals(counts: PhraseCounts, read: Read): number {
  counts.documents += read<number>("documents", amount);
  counts.words += read<number>("words", amount);
  for (const [language, documents] of read<[string, number][]>("languages", textsWithCounts)) {
    addLanguage(counts, language, documents);
  }
  return read("lines", wholeNumber(1));
}

function addPhrase(counts: PhraseCounts, read: Read): void {
  const phrase = phraseOf(counts, read("phrase", string));
  addTally(phrase, {
    count: read("count", amount),
    documents: read("documents", amount),
    passages: read("passages", amount),
    whole: read("whole", amount),
    points: read("points", amount),
    titles: read("titles", amount),
  });
  phrase.nouns += read<number>("nouns", amount);
  phrase.verbs += read<number>("verbs", amount);
  for (const [text, count] of read<[string, number][]>("spellings", textsWithCounts)) addSpelling(phrase, text, count);
}

function addValue(counts: PhraseCounts, read: Read): void {
  const value = fieldValueOf(counts, read("value", string));
  for (const [text, count] of read<[string, number][]>("spellings", textsWithCounts)) addSpelling(value, text, count);
}

function addGroup(counts: PhraseCounts, read: Read, hasTallies: boolean): void {
  const group = groupOf(counts, read("group", name));
  if (hasTallies) {
    for (const [key, ...sums] of read<[string, ...number[]][]>("tallies", talliesRule)) {
      group.tallies.append([phraseOf(counts, key).id, ...sums]);
    }
    return;
  }
  group.words += read<number>("words", amount);
  for (const [text, count] of read<[string | number, number][]>("names", namesWithCounts)) addName(group, text, count);
}

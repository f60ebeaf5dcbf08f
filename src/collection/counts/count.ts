import { splitBatchOptions } from "../../batch/extract.js";
import { type BatchOptions, batchRules, mapChunks, type Stream } from "../../batch/map.js";
import { foldName } from "../../documents/fields.js";
import { type ExtractOptions, extractRules } from "../../phrases/options.js";
import { OptionError } from "../../support/errors.js";
import { checkOptions, checkValue, flag, type Rules, string, strings } from "../../support/rules.js";
import { fold } from "../fold.js";
import { patternRule } from "./chunks.js";
import { type ChunkCounts, countTask } from "./count-task.js";
import {
  type CollectionDocument,
  fieldValues,
  groupKey,
  isPersonField,
  nameWords,
  rawField,
  typedValue,
} from "./field-values.js";
import {
  addLanguage,
  addName,
  emptyCounts,
  fieldValueOf,
  groupOf,
  type PhraseCounts,
  phraseOf,
} from "./phrase-counts.js";
import { withoutPleasantries } from "./pleasantries.js";
import { analysisRecord, type CountSettings } from "./settings.js";
import { addSpelling } from "./spellings.js";
import { addTally, ROW_LENGTH, tallyAt } from "./tallies.js";

export type Documents = Stream<CollectionDocument>;

export interface CountOptions extends BatchOptions, Omit<ExtractOptions, "top" | "title" | "explain"> {
  /** Also count each group of documents that share a value of this field. */
  by?: string;
  /** Also count each document as a group of its own. Not with `by`. */
  perDocument?: boolean;
  /** Fields whose values are counted, to be suggested. */
  fields?: string[];
  /** Count the matches of this pattern of word classes, such as `A*N+`, instead of the extractor's candidates. */
  pattern?: string;
}

const { top, title, explain, ...analysisRules } = extractRules;
const countRules: Rules<CountOptions> = {
  ...analysisRules,
  ...batchRules,
  by: string,
  perDocument: flag,
  fields: strings,
  pattern: patternRule,
};

/** Counts the phrases in the titles and texts of documents. The result is the same for any number of workers. */
export async function countPhrases(documents: Documents, options: CountOptions = {}): Promise<PhraseCounts> {
  checkOptions(options, countRules);
  const { batch, settings } = splitBatchOptions(options);
  const { by, perDocument, fields = [], pattern, ...extraction } = settings;
  if (by !== undefined && perDocument) throw new OptionError("by cannot be used with perDocument");
  const counts = emptyCounts(settingsFor(options));
  const chunks = mapChunks(withOwnText(documents, by), countTask, { extraction, pattern }, batch);
  for await (const { documents: chunk, result } of chunks) {
    const rows = addPhrases(counts, result);
    let rowsStart = 0;
    for (const [position, document] of chunk.entries()) {
      const counted = result.documents[position];
      if (!counted) continue;
      const memberships = perDocument ? [[counts.documents, document.id] as const] : groupsOf(document.fields, by);
      for (const [key, name] of memberships) {
        const group = groupOf(counts, key);
        addName(group, name, 1);
        group.words += counted.words;
        group.tallies.append(rows.subarray(rowsStart, counted.rowsEnd));
      }
      for (const field of fields) addValues(counts, document.fields, field);
      counts.documents++;
      counts.words += counted.words;
      addLanguage(counts, counted.language, 1);
      rowsStart = counted.rowsEnd;
    }
  }
  return counts;
}

/** The settings that counts made with these options have. */
export function settingsFor(options: CountOptions): CountSettings {
  const { by, perDocument, fields, pattern, ...extraction } = splitBatchOptions(options).settings;
  return { by: by && foldName(by), pattern, analysis: analysisRecord(extraction) };
}

/** What workers need of each document; the document itself stays behind in `fields`. */
async function* withOwnText(documents: Documents, by: string | undefined) {
  for await (const document of documents) {
    const { id, place, title, text } = document;
    checkValue(`the text of document ${id}`, text, string);
    const sender =
      document.fields?.from ?? (by !== undefined && isPersonField(by) ? rawField(document, by) : undefined);
    const isMessage = typeof sender === "string";
    yield { id, place, title, text: isMessage ? withoutPleasantries(text, nameWords(sender)) : text, fields: document };
  }
}

/** Adds a chunk to the totals, and returns its rows with the phrases numbered as in `counts`. */
function addPhrases(counts: PhraseCounts, chunk: ChunkCounts): Int32Array {
  const { keys, nouns, verbs, spellings, spellingPhrases, spellingCounts, rows } = chunk;
  const phrases = keys.map((key, id) => {
    const phrase = phraseOf(counts, key);
    phrase.nouns += nouns[id];
    phrase.verbs += verbs[id];
    return phrase;
  });
  for (let at = 0; at < spellings.length; at++) {
    addSpelling(phrases[spellingPhrases[at]], spellings[at], spellingCounts[at]);
  }
  for (let at = 0; at < rows.length; at += ROW_LENGTH) {
    const phrase = phrases[rows[at]];
    addTally(phrase, tallyAt(rows, at));
    rows[at] = phrase.id;
  }
  return rows;
}

function groupsOf(document: CollectionDocument, by: string | undefined): Map<string, string | number> {
  return new Map(by === undefined ? [] : fieldValues(document, by).map((value) => [groupKey(value, by), value]));
}

function addValues(counts: PhraseCounts, document: CollectionDocument, field: string): void {
  const typed = fieldValues(document, field).map((value) => typedValue(value, field));
  for (const [key, text] of new Map(typed.map((text) => [fold(text).trimEnd(), text]))) {
    if (key !== "") addSpelling(fieldValueOf(counts, key), text, 1);
  }
}

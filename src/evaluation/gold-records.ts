import { fieldValue, findField, type ReadOptions, readRecords, type SourceRecord } from "../documents/index.js";
import { deliver, guarded } from "../documents/problems.js";
import { recordDocuments } from "../documents/record-documents.js";
import { InputError } from "../support/errors.js";
import type { GoldEntry } from "./gold-folders.js";
import { findPhrasesField, phrasesIn, reportAt } from "./phrase-lists.js";

/** Reads a file of records with key phrases. `goldField` is found by its usual names unless given. */
export async function readGoldRecords(
  path: string,
  goldField: string | undefined,
  options: ReadOptions,
): Promise<GoldEntry[]> {
  const records: SourceRecord[] = [];
  for await (const record of readRecords(path, options)) records.push(record);
  if (records.length === 0) return [];
  const fieldsOfEach = records.map(({ fields }) => fields);
  const name = goldField ?? fieldsOfEach.map(findPhrasesField).find((found) => found !== undefined);
  if (name === undefined) {
    const fields = Object.keys(fieldsOfEach[0]).join(", ");
    const error = new InputError(`no field "keyphrases" among ${fields}; name the gold with --gold-field`);
    reportAt(path, error, options.onProblem);
    return [];
  }
  // Scoring another tool's predictions needs no text.
  if (fieldsOfEach.every((fields) => holdsOnly(fields, [name, options.idField ?? "id", "lang", "language"]))) {
    for (const fields of fieldsOfEach) fields.text = "";
  }

  async function* asOneBatch(): AsyncGenerator<SourceRecord[]> {
    yield records;
  }
  // Naming the gold as the tags keeps it from being taken for the text.
  const documents = recordDocuments(asOneBatch(), { ...options, tagsField: name });
  const entries: GoldEntry[] = [];
  for await (const { id, place = path, title, text, fields } of deliver(guarded(path, documents), options)) {
    try {
      entries.push({ id, place, language: languageIn(fields), title, text, keyphrases: phrasesIn(fields, name) });
    } catch (error) {
      reportAt(place, error, options.onProblem);
    }
  }
  return entries;
}

function holdsOnly(fields: SourceRecord["fields"], names: string[]): boolean {
  const known = names.map((name) => findField(fields, name));
  return Object.keys(fields).every((key) => known.includes(key));
}

/** "pt-BR" and "PT" are "pt". What is no code, such as "English", is left to detection. */
function languageIn(fields: SourceRecord["fields"]): string | undefined {
  const tag = String(fieldValue(fields, "lang") ?? fieldValue(fields, "language") ?? "").trim();
  return /^[a-z]{2,3}([-_]\w+)*$/i.test(tag) ? new Intl.Locale(tag.split(/[-_]/)[0]).language : undefined;
}

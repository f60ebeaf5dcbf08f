import { InputError } from "../support/errors.js";
import { STANDARD_INPUT } from "./bytes.js";
import { ColumnError, type Columns, checkLoneHeader, chooseColumns, missingColumn, namedFields } from "./columns.js";
import { fieldValue, joinBlocks, parseTags, toText } from "./fields.js";
import { type Batches, Failure } from "./problems.js";
import { withProseOnly } from "./record-prose.js";
import type { ReadOptions, SourceDocument, SourceRecord } from "./types.js";

/** So many records in a row with unusable columns, from the start, are the file's fault and not theirs. */
const PATIENCE = 1000;

/** Ten words or more: no name, date or category. */
const PROSE = /^\s*(?:\S+\s+){9}\S/;

/** Turns one file's records into documents. */
export function recordDocuments(
  records: Batches<SourceRecord>,
  options: ReadOptions,
  path = "",
): Batches<SourceDocument> {
  return withProseOnly(rawDocuments(records, options, path), path === STANDARD_INPUT);
}

/** Columns that suit no record are one problem, not one for each. */
async function* rawDocuments(
  records: Batches<SourceRecord>,
  options: ReadOptions,
  path: string,
): Batches<SourceDocument> {
  const convert = converter(path, options);
  let unseen = namedFields(options);
  let firstNames: string[] | undefined;
  let misfits: Failure[] | undefined = [];
  for await (const batch of records) {
    const documents: (SourceDocument | Failure)[] = [];
    for (const record of batch) {
      if (record instanceof Failure) {
        documents.push(record);
        continue;
      }
      if (!firstNames && record.columns?.length === 1) checkLoneHeader(record.columns[0], firstCells(batch), options);
      firstNames ??= Object.keys(record.fields);
      if (unseen.length > 0) unseen = unseen.filter((name) => fieldValue(record.fields, name) === undefined);
      const document = convert(record);
      if (misfits && document instanceof Failure && document.error instanceof ColumnError) {
        if (misfits.push(document) === PATIENCE) throw misfits[0].error;
        continue;
      }
      if (misfits) documents.push(...misfits);
      misfits = undefined;
      documents.push(document);
    }
    yield documents;
  }
  if (misfits?.length) throw misfits[0].error;
  if (firstNames && unseen.length > 0) throw missingColumn(unseen[0], firstNames);
}

function converter(path: string, options: ReadOptions): (record: SourceRecord) => SourceDocument | Failure {
  // Neighbouring records nearly always have the same fields, so the last choice is kept.
  let lastNames: string[] = [];
  let columns = chooseColumns(lastNames, options);
  return (record) => {
    try {
      const names = record.columns ?? Object.keys(record.fields);
      if (!isSameList(names, lastNames)) {
        columns = chooseColumns(names, options);
        lastNames = names;
      }
      return toDocument(path, record, columns, options);
    } catch (error) {
      return new Failure(record.place, error);
    }
  };
}

function toDocument(path: string, record: SourceRecord, columns: Columns, options: ReadOptions): SourceDocument {
  const { place, fields } = record;
  const read = (name: string | undefined): unknown => (name === undefined ? undefined : fieldValue(fields, name));
  const values = columns.text.map(read);
  const title = read(columns.title);
  if (values.every((value) => value === undefined)) {
    if (columns.text.length > 0) throw missingColumn(columns.text[0], Object.keys(fields));
    // A title alone is a document, unless that would pass over the real text under an unusual name.
    if (title === undefined || columns.others.some((name) => isProse(fields[name]))) {
      const hint = record.columns ? " (or pass --headerless, if there is no header row)" : "";
      throw new ColumnError(
        `cannot tell which column holds the text: name it with --text-field${hint}`,
        Object.keys(fields),
      );
    }
  }
  const id = read(columns.id);
  if (id === undefined && options.idField !== undefined) throw missingColumn(options.idField, Object.keys(fields));
  const blocks = values.map((value, at) => toText(value, columns.text[at]));
  const text = blocks.length === 1 ? blocks[0] : joinBlocks(blocks);
  const ownId = toId(id);
  const source = ownId === undefined ? { path, isRecord: true } : { path, idField: columns.id, isRecord: true };
  const document: SourceDocument = { id: ownId ?? place, place, text, fields, source };
  if (columns.title !== undefined && title !== "" && title != null) document.title = toText(title, columns.title);
  const tags = columns.tags.map(read);
  if (tags.some((value) => value !== undefined)) document.tags = [...new Set(tags.flatMap(parseTags))];
  if (record.columns) document.columns = record.columns;
  return document;
}

function isSameList(one: string[], other: string[]): boolean {
  return one === other || (one.length === other.length && one.every((name, at) => name === other[at]));
}

function isProse(value: unknown): boolean {
  return typeof value === "string" && PROSE.test(value);
}

function toId(value: unknown): string | number | undefined {
  if (value === undefined || value === null || value === "") return undefined;
  if (typeof value === "string" || Number.isFinite(value)) return value as string | number;
  throw new InputError("the id must be a string or a number; --id-field names another field");
}

function firstCells(batch: (SourceRecord | Failure)[]): string[] {
  return batch.slice(0, 100).flatMap((row) => (row instanceof Failure ? [] : String(Object.values(row.fields)[0])));
}

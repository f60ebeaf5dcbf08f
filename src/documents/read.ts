import { InputError } from "../support/errors.js";
import { callback, checkOptions, checkValue, oneOf, type Rules, string, strings } from "../support/rules.js";
import { collectText, openBytes, STANDARD_INPUT } from "./bytes.js";
import { fieldValue, parseTags } from "./fields.js";
import { inputFiles } from "./files.js";
import { FORMATS, formatOfContent, INPUT_FORMATS, statedFormat } from "./formats.js";
import { type Batches, deliver, Failure, guarded, toInputError } from "./problems.js";
import type { DocumentSource, ReadOptions, SourceDocument, SourceRecord } from "./types.js";

const ESCAPE = "\u001b";
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]{0,40}[mK]`, "g");

export const readRules: Rules<ReadOptions> = {
  input: oneOf(INPUT_FORMATS),
  encoding: string,
  textFields: strings,
  titleField: string,
  idField: string,
  tagsField: string,
  onProblem: callback,
  onSkip: callback,
};

/** Streams the documents of files, folders and globs in order. `-`, or no input at all, is standard input. */
export function readDocuments(inputs: string[], options: ReadOptions = {}): AsyncIterable<SourceDocument> {
  checkValue("inputs", inputs, strings);
  checkOptions(options, readRules);
  async function* batches(): Batches<SourceDocument> {
    for await (const file of inputFiles(inputs, options)) {
      if (file instanceof Failure) yield [file];
      else for await (const batch of guarded(file, fileDocuments(file, options))) yield batch.map(withoutColours);
    }
  }
  return deliver(batches(), options);
}

async function* fileDocuments(path: string, options: ReadOptions): Batches<SourceDocument> {
  const bytes = await openBytes(path);
  const format = statedFormat(path, options) ?? formatOfContent(bytes.head);
  if ("content" in format) {
    const read = await format.content();
    yield [withNamedFields({ id: path, place: path, ...(await read(bytes)) }, { path, isRecord: false }, options)];
  } else if ("documents" in format) {
    for await (const batch of (await format.documents())(path, bytes, options)) {
      yield batch.map((item) =>
        item instanceof Failure ? item : withNamedFields(item, { path, isRecord: true }, options),
      );
    }
  } else {
    const { recordDocuments } = await import("./record-documents.js");
    yield* recordDocuments((await format.records())(path, bytes, options), options, path);
  }
}

/** Pasted logs carry terminal colour codes, whose digits would stick to the next word. */
function withoutColours(item: SourceDocument | Failure): SourceDocument | Failure {
  if (!(item instanceof Failure) && item.text.includes(ESCAPE)) item.text = item.text.replace(COLOUR_CODE, "");
  return item;
}

/** Front matter and mail headers answer to the field options as columns do, where a document has them. */
function withNamedFields(
  document: SourceDocument,
  source: DocumentSource,
  { idField, titleField, tagsField }: ReadOptions,
): SourceDocument {
  const [id, title, tags] = [idField, titleField, tagsField].map((name) => name && fieldValue(document.fields, name));
  document.source = source;
  if (typeof id === "number" || (typeof id === "string" && id)) {
    document.id = id;
    source.idField = idField;
  }
  if (typeof title === "string" && title) document.title = title;
  if (tags) document.tags = parseTags(tags);
  return document;
}

/** Streams the records of one JSON Lines (the default), JSON, CSV or TSV file as they are, with their places. */
export function readRecords(path: string, options: ReadOptions = {}): AsyncIterable<SourceRecord> {
  checkValue("path", path, string);
  checkOptions(options, readRules);
  async function* batches(): Batches<SourceRecord> {
    const format = statedFormat(path, options) ?? FORMATS.jsonl;
    if (!("records" in format)) throw new InputError("expected records: a JSON Lines, JSON, CSV or TSV file");
    yield* (await format.records())(path, await openBytes(path), options);
  }
  return deliver(guarded(path, batches()), options);
}

/** The whole of one file, gzipped or not, as text. */
export async function readText(path: string): Promise<string> {
  checkValue("path", path, string);
  try {
    return await collectText(await openBytes(path));
  } catch (error) {
    throw toInputError(new Failure(path, error));
  }
}

/** The files that `readDocuments` would open, in order. Standard input and inputs that do not exist are left out. */
export async function listFiles(inputs: string[], options: ReadOptions = {}): Promise<string[]> {
  checkValue("inputs", inputs, strings);
  checkOptions(options, readRules);
  const paths: string[] = [];
  for await (const file of inputFiles(inputs, { input: options.input })) {
    if (typeof file === "string" && file !== STANDARD_INPUT) paths.push(file);
  }
  return paths;
}

import { InputError } from "../support/errors.js";
import {
  callback,
  checkOptions,
  checkValue,
  flag,
  oneOf,
  type Rule,
  type Rules,
  string,
  strings,
} from "../support/rules.js";
import { type Bytes, collectText, openBytes, STANDARD_INPUT, streamBytes } from "./bytes.js";
import { encodingName } from "./encoding.js";
import { fieldValue, parseTags } from "./fields.js";
import { inputFiles } from "./files.js";
import { FORMATS, formatOfContent, INPUT_FORMATS, statedFormat } from "./formats.js";
import { type Batches, deliver, Failure, guarded, noting, toInputError } from "./problems.js";
import type { DocumentSource, DocumentStream, ReadOptions, SourceDocument, SourceRecord } from "./types.js";

const ESCAPE = "\u001b";
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]{0,40}[mK]`, "g");

/** The id and place of content that is in no file. */
const IN_MEMORY = "content";

const stringOrBytes: Rule = {
  expected: "a string or a Uint8Array",
  accepts: (value) => typeof value === "string" || value instanceof Uint8Array,
};

export const readRules: Rules<ReadOptions> = {
  input: oneOf(INPUT_FORMATS),
  encoding: encodingName,
  headerless: flag,
  textFields: strings,
  titleField: string,
  idField: string,
  tagsField: string,
  onProblem: callback,
  onSkip: callback,
};

/** Streams the documents of files, folders and globs in order. `-`, or no input at all, is standard input. */
export function readDocuments(inputs: string[], options: ReadOptions = {}): DocumentStream {
  checkValue("inputs", inputs, strings);
  checkOptions(options, readRules);
  async function* batches(): Batches<SourceDocument> {
    for await (const file of inputFiles(inputs, options)) {
      if (file instanceof Failure) yield [file];
      else for await (const batch of guarded(file, fileDocuments(file, options))) yield batch;
    }
  }
  const reading = { inputs, idField: options.idField, failed: new Set<string>() };
  return Object.assign(deliver(batches(), { onProblem: options.onProblem && noting(reading, options.onProblem) }), {
    reading,
  });
}

/** Reads a string or bytes as a file of the format `input` is read. The content must be one document. */
export async function parseDocument(content: string | Uint8Array, options: ReadOptions = {}): Promise<SourceDocument> {
  checkValue("content", content, stringOrBytes);
  checkOptions(options, readRules);
  async function* chunks(): AsyncGenerator<Buffer> {
    if (typeof content === "string") yield Buffer.from(content);
    else yield Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  }
  const open = (): Promise<Bytes> => streamBytes(chunks(), typeof content === "string" ? undefined : options.encoding);
  const documents: SourceDocument[] = [];
  for await (const document of deliver(guarded(IN_MEMORY, fileDocuments(IN_MEMORY, options, open)), {})) {
    if (documents.push(document) > 1) throw new InputError("the content holds several documents; use readDocuments");
  }
  if (documents.length === 0) throw new InputError("the content holds no document");
  const { source: _, ...document } = documents[0];
  return document;
}

async function* fileDocuments(
  path: string,
  options: ReadOptions,
  open = (): Promise<Bytes> => openBytes(path, options.encoding),
): Batches<SourceDocument> {
  const bytes = await open();
  try {
    for await (const batch of documentsIn(path, bytes, options)) yield batch.map(withoutColours);
  } finally {
    await bytes.close();
  }
}

async function* documentsIn(path: string, bytes: Bytes, options: ReadOptions): Batches<SourceDocument> {
  const format = statedFormat(path, options) ?? formatOfContent(path, bytes.head);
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
    yield* (await format.records())(path, await openBytes(path, options.encoding), options);
  }
  return deliver(guarded(path, batches()), options);
}

/** The whole of one file, gzipped or not, as text. */
export async function readText(path: string, options: Pick<ReadOptions, "encoding"> = {}): Promise<string> {
  checkValue("path", path, string);
  checkOptions(options, { encoding: encodingName });
  try {
    return await collectText(await openBytes(path, options.encoding));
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

import { InputError, LimitError, OptionError } from "../support/errors.js";

/** What a batch needs of a document. Its other properties reach the task too, except `fields` and `columns`. */
export interface BatchDocument {
  id: string | number;
  /** Where it was read; messages prefer it to the id. */
  place?: string;
  title?: string;
  text: string;
  fields?: object;
}

/** Handles one chunk. A document that cannot be used goes to `fail`, with its position in the chunk. */
export type ChunkHandler<Document, Result> = (
  documents: Document[],
  fail: (position: number, error: unknown) => void,
) => Result;

/** Work that any thread can load. Settings, documents and results cross threads by structured clone. */
export interface Task<Settings, Document, Result> {
  /** The `import.meta.url` of the module that exports this task. */
  module: string;
  /** The name under which it is exported. */
  name: string;
  /** Runs once in each thread. */
  start(settings: Settings): ChunkHandler<Document, Result> | Promise<ChunkHandler<Document, Result>>;
}

/** What a worker is sent. */
export interface Job {
  documents: BatchDocument[];
  /** Positions of the documents that are known to exhaust a worker's memory. */
  refused: number[];
}

export const OUT_OF_MEMORY = "the document needs more memory than the heap's limit (see node --max-old-space-size)";

export interface Outcome<Result> {
  result: Result;
  failures: { position: number; cause: string }[];
}

/** An error on its way between threads, which would otherwise lose its class. */
export interface SentError {
  name: string;
  message: string;
}

/** Makes a chunk handler, for `mapDocuments`, from a function of one document. */
export function perDocument<Document, Result>(
  handle: (document: Document) => Result,
): ChunkHandler<Document, (Result | undefined)[]> {
  return (documents, fail) =>
    documents.map((document, position) => {
      try {
        return handle(document);
      } catch (error) {
        fail(position, error);
        return undefined;
      }
    });
}

export function handleChunk<Document, Result>(
  handler: ChunkHandler<Document, Result>,
  documents: Document[],
): Outcome<Result> {
  const failures: Outcome<Result>["failures"] = [];
  const result = handler(documents, (position, error) => {
    // A wrong option would fail every document alike.
    if (error instanceof OptionError) throw error;
    failures.push({ position, cause: error instanceof Error ? error.message : String(error) });
  });
  return { result, failures };
}

export function packError(error: unknown): SentError {
  if (error instanceof OptionError || error instanceof InputError) return { name: error.name, message: error.message };
  throw error;
}

export function unpackError({ name, message }: SentError): Error {
  if (name === "OptionError") return new OptionError(message);
  return name === "LimitError" ? new LimitError(message) : new InputError(message);
}

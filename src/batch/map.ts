import { availableParallelism } from "node:os";
import type { Problem } from "../documents/types.js";
import { InputError } from "../support/errors.js";
import { callback, checkOptions, type Rules, wholeNumber } from "../support/rules.js";
import type { Pool } from "./pool.js";
import { type BatchDocument, handleChunk, type Outcome, type Task } from "./task.js";

export interface BatchOptions {
  /** Threads, the calling one included. Default: the number of cores. */
  workers?: number;
  /** Characters of text in one chunk. */
  chunkSize?: number;
  /** Characters handled in the calling thread before workers start, so that a small job starts none. */
  smallJobSize?: number;
  /** Hears of each document that failed. Without it, the first failure is thrown as an InputError. */
  onProblem?(problem: Problem): void;
}

export const batchRules: Rules<BatchOptions> = {
  workers: wholeNumber(1, 256),
  chunkSize: wholeNumber(1),
  smallJobSize: wholeNumber(0),
  onProblem: callback,
};

export interface MappedChunk<Document, Result> {
  documents: Document[];
  result: Result;
  /** Positions in `documents` of those that failed. */
  failed: number[];
}

export type Stream<Item> = Iterable<Item> | AsyncIterable<Item>;

const CHUNK_SIZE = 1 << 17;
const SMALL_JOB_SIZE = 1 << 21;
/** What a document costs beside its text, in characters; it keeps chunks of empty documents small. */
const DOCUMENT_OVERHEAD = 100;
/** Other fields cost memory but no work, so they fill a chunk only when they dwarf the text. */
const FIELD_DISCOUNT = 8;
const COUNTED_DEPTH = 4;
const CHUNKS_AHEAD_PER_WORKER = 8;
/** Huge documents fill memory long before they fill the queue. */
const CHARACTERS_AHEAD_PER_WORKER = 1 << 23;

/**
 * Runs a task over chunks of documents and yields the results in input order, reading only a few chunks ahead.
 * Chunks are cut by size alone, so they are the same for any number of workers.
 */
export function mapChunks<Settings, Sent, Document extends BatchDocument & Sent, Result>(
  documents: Stream<Document>,
  task: Task<Settings, Sent, Result>,
  settings: Settings,
  options: BatchOptions = {},
): AsyncGenerator<MappedChunk<Document, Result>> {
  return mapInOrder(documents, task, settings, options, false);
}

/**
 * Like `mapChunks`, for a task made with `perDocument`: yields each document that did not fail, with its result.
 * In the calling thread, each is answered before the next is read.
 */
export async function* mapDocuments<Settings, Sent, Document extends BatchDocument & Sent, Result>(
  documents: Stream<Document>,
  task: Task<Settings, Sent, (Result | undefined)[]>,
  settings: Settings,
  options: BatchOptions = {},
): AsyncGenerator<{ document: Document; result: Result }> {
  for await (const chunk of mapInOrder(documents, task, settings, options, true)) {
    for (const [position, document] of chunk.documents.entries()) {
      if (!chunk.failed.includes(position)) yield { document, result: chunk.result[position] as Result };
    }
  }
}

async function* mapInOrder<Settings, Sent, Document extends BatchDocument & Sent, Result>(
  documents: Stream<Document>,
  task: Task<Settings, Sent, Result>,
  settings: Settings,
  options: BatchOptions,
  answersAtOnce: boolean,
): AsyncGenerator<MappedChunk<Document, Result>> {
  checkOptions(options, batchRules);
  const { workers = availableParallelism(), chunkSize = CHUNK_SIZE, smallJobSize = SMALL_JOB_SIZE } = options;
  const handler = await task.start(settings);
  const running: { chunk: Document[]; size: number; outcome: Promise<Outcome<Result>> }[] = [];
  let pool: Pool<Document, Result> | undefined;
  let sizeDoneHere = 0;
  let sizeAhead = 0;
  const runsHere = (): boolean => workers === 1 || sizeDoneHere < smallJobSize;

  async function oldest(): Promise<MappedChunk<Document, Result>> {
    const [{ chunk, size, outcome }] = running.splice(0, 1);
    sizeAhead -= size;
    return finished(chunk, await outcome, options);
  }

  try {
    for await (const { chunk, size } of chunksOf(documents, () => (answersAtOnce && runsHere() ? 0 : chunkSize))) {
      if (runsHere()) {
        sizeDoneHere += size;
        yield finished(chunk, handleChunk(handler, chunk), options);
        continue;
      }
      pool ??= (await import("./pool.js")).openPool<Settings, Document, Result>(task, settings, workers - 1);
      // This thread is one of the workers: a further one would cost another heap and another warm-up.
      const outcome = (await pool.hasRoom()) ? pool.run(chunk) : (async () => handleChunk(handler, chunk))();
      // A failure is raised when its turn comes; until then it must not count as unhandled.
      outcome.catch(() => {});
      running.push({ chunk, size, outcome });
      sizeAhead += size;
      while (
        running.length >= workers * CHUNKS_AHEAD_PER_WORKER ||
        (running.length >= workers && sizeAhead > workers * CHARACTERS_AHEAD_PER_WORKER)
      ) {
        yield await oldest();
      }
    }
    while (running.length > 0) yield await oldest();
  } finally {
    await pool?.close();
  }
}

async function* chunksOf<Document extends BatchDocument>(
  documents: Stream<Document>,
  chunkSize: () => number,
): AsyncGenerator<{ chunk: Document[]; size: number }> {
  let chunk: Document[] = [];
  let size = 0;
  for await (const document of documents) {
    chunk.push(document);
    const textSize = document.text.length + (document.title?.length ?? 0);
    size += Math.max(textSize, charactersIn(document.fields) / FIELD_DISCOUNT) + DOCUMENT_OVERHEAD;
    if (size < chunkSize()) continue;
    yield { chunk, size };
    chunk = [];
    size = 0;
  }
  if (chunk.length > 0) yield { chunk, size };
}

function charactersIn(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length;
  // A caller's own fields may hold a circle.
  if (typeof value !== "object" || value === null || depth === COUNTED_DEPTH) return 8;
  return Object.values(value).reduce((sum: number, member) => sum + charactersIn(member, depth + 1), 0);
}

function finished<Document extends BatchDocument, Result>(
  documents: Document[],
  { result, failures }: Outcome<Result>,
  { onProblem }: BatchOptions,
): MappedChunk<Document, Result> {
  for (const { position, cause } of failures) {
    const { id, place = String(id) } = documents[position];
    if (!onProblem) throw new InputError(`${place}: ${cause}`);
    onProblem({ place, cause });
  }
  return { documents, result, failed: failures.map(({ position }) => position) };
}

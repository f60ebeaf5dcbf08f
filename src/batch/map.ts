import { availableParallelism } from "node:os";
import { getHeapStatistics } from "node:v8";
import { reportOrThrow } from "../documents/report-problem.js";
import type { Problem } from "../documents/types.js";
import { workerFile } from "../support/own-files.js";
import { callback, checkOptions, type Rules, wholeNumber } from "../support/rules.js";
import { type Chunk, chunksOf, readAhead, type Stream } from "./chunks.js";
import type { Pool } from "./pool.js";
import { type BatchDocument, handleChunk, type Outcome, type Task } from "./task.js";

export interface BatchOptions {
  /** Threads, the calling one included. Default: the number of cores, if enough work is left to pay for them. */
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

export type { Stream };

/** The `smallJobSize` that keeps every document in the calling thread. */
export const NEVER_LEAVE = Number.MAX_SAFE_INTEGER;

const CHUNK_SIZE = 1 << 17;
/** So many characters are handled in the calling thread first. Their second half shows the task's speed. */
const TRIAL_SIZE = 1 << 21;
/** A worker must load and warm up, and slows this thread meanwhile. It wins that back over so much work. */
const PAYING_MILLISECONDS = 3000;
const MOST_CHARACTERS_AHEAD = 1 << 25;
/** The most heap that a task is expected to need for one character. */
const BYTES_PER_CHARACTER = 200;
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
  // A bundle has no file for a worker to start from.
  const usable = workerFile() ? options : { ...options, workers: 1, smallJobSize: NEVER_LEAVE };
  const { workers = availableParallelism(), chunkSize = CHUNK_SIZE, smallJobSize } = usable;
  const trialSize = smallJobSize ?? TRIAL_SIZE;
  const handler = await task.start(settings);
  const running: (Chunk<Document> & { outcome: Promise<Outcome<Result>> })[] = [];
  let pool: Pool<Document, Result> | undefined;
  let sizeDone = 0;
  let sizeAhead = 0;
  const timed = { size: 1, milliseconds: 0 };
  const isTrial = (): boolean => workers === 1 || sizeDone < trialSize;
  const chunks = chunksOf(documents, () => (answersAtOnce && isTrial() ? 0 : chunkSize));

  async function openPool(threads: number): Promise<Pool<Document, Result>> {
    return (await import("./pool.js")).openPool<Settings, Document, Result>(task, settings, threads);
  }

  // Running out of memory ends the process in this thread, but only the worker in another.
  const needsWorker = (chunk: Document[]): boolean =>
    smallJobSize !== NEVER_LEAVE && chunk.some(mayExhaustHeap) && canCrossThreads(settings);

  async function inWorkerOfItsOwn(chunk: Document[]): Promise<Outcome<Result>> {
    const own = await openPool(1);
    return own.run(chunk).finally(own.close);
  }

  async function withoutPool({ chunk, size }: Chunk<Document>): Promise<MappedChunk<Document, Result>> {
    const stop = sizeDone + size > trialSize / 2 && workers > 1 ? stopwatch() : undefined;
    const outcome = needsWorker(chunk) ? await inWorkerOfItsOwn(chunk) : handleChunk(handler, chunk);
    sizeDone += size;
    if (stop) {
      timed.size += size;
      timed.milliseconds += stop();
    }
    return finished(chunk, outcome, options);
  }

  async function oldest(): Promise<MappedChunk<Document, Result>> {
    const [{ chunk, size, outcome }] = running.splice(0, 1);
    sizeAhead -= size;
    return finished(chunk, await outcome, options);
  }

  try {
    while (isTrial()) {
      const next = await chunks.next();
      if (next.done) return;
      yield await withoutPool(next.value);
    }
    const payingSize = Math.min((PAYING_MILLISECONDS * timed.size) / timed.milliseconds, MOST_CHARACTERS_AHEAD);
    const isUsersChoice = options.workers !== undefined || smallJobSize !== undefined;
    const { ahead, hasEnded } = await readAhead(chunks, isUsersChoice ? 0 : payingSize);
    async function* rest(): AsyncGenerator<Chunk<Document>> {
      while (ahead.length > 0) yield ahead.shift() as Chunk<Document>;
      yield* chunks;
    }
    if (hasEnded) {
      for await (const chunk of rest()) yield await withoutPool(chunk);
    }
    for await (const { chunk, size } of rest()) {
      // This thread is one of the workers: a further one would cost another heap and another warm-up.
      pool ??= await openPool(workers - 1);
      const isForPool = (await pool.hasRoom()) || needsWorker(chunk);
      const outcome = isForPool ? pool.run(chunk) : (async () => handleChunk(handler, chunk))();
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
    await Promise.all([pool?.close(), chunks.return(undefined)]);
  }
}

/** Elapsed time counts other programs' turns, and processor time counts V8's own threads. The lesser is the work. */
function stopwatch(): () => number {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return Math.min(performance.now() - start, (user + system) / 1000);
  };
}

let riskyLength: number | undefined;

function mayExhaustHeap({ text }: BatchDocument): boolean {
  riskyLength ??= getHeapStatistics().heap_size_limit / BYTES_PER_CHARACTER;
  return text.length > riskyLength;
}

function canCrossThreads(settings: unknown): boolean {
  try {
    structuredClone(settings);
    return true;
  } catch {
    return false;
  }
}

function finished<Document extends BatchDocument, Result>(
  documents: Document[],
  { result, failures }: Outcome<Result>,
  { onProblem }: BatchOptions,
): MappedChunk<Document, Result> {
  for (const { position, cause } of failures) {
    const { id, place = String(id) } = documents[position];
    reportOrThrow({ place, cause }, onProblem);
  }
  return { documents, result, failed: failures.map(({ position }) => position) };
}

import { setImmediate } from "node:timers/promises";
import { Tinypool } from "tinypool";
import { LimitError } from "../support/errors.js";
import { workerFile } from "../support/own-files.js";
import {
  type BatchDocument,
  type Job,
  OUT_OF_MEMORY,
  type Outcome,
  type SentError,
  type Task,
  unpackError,
} from "./task.js";

/** With its next chunks at hand, a worker does not wait while the calling thread handles one. */
const CHUNKS_AT_HAND = 3;

export interface Pool<Document, Result> {
  /** Whether a worker could soon run out of chunks. */
  hasRoom(): Promise<boolean>;
  run(documents: Document[]): Promise<Outcome<Result>>;
  close(): Promise<void>;
}

export function openPool<Settings, Document extends BatchDocument, Result>(
  { module, name }: Task<Settings, Document, Result>,
  settings: Settings,
  workers: number,
): Pool<Document, Result> {
  const open = (threads: number): Tinypool =>
    new Tinypool({
      filename: workerFile(),
      workerData: { module, name, settings },
      // A worker refuses to start with the flags of `node --input-type=module -e`.
      execArgv: process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: CHUNKS_AT_HAND,
    });
  const pool = open(workers);
  let spare: Tinypool | undefined;
  let retries: Promise<unknown> = Promise.resolve();
  let unanswered = 0;
  let isClosed = false;

  /** Undefined if the worker ran out of memory. The pool then replaces it. */
  async function attempt(threads: Tinypool, job: Job): Promise<Outcome<Result> | undefined> {
    try {
      const answer: Outcome<Result> | SentError = await threads.run(job);
      if ("failures" in answer) return answer;
      throw unpackError(answer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") return undefined;
      throw error;
    }
  }

  /** A worker's death fails every chunk that it held. Each is tried again alone, and searched for the cause. */
  async function retry(documents: BatchDocument[]): Promise<Outcome<Result>> {
    const alone = (job: Job): Promise<Outcome<Result> | undefined> => {
      if (isClosed) throw new Error("the batch has ended");
      spare ??= open(1);
      return attempt(spare, job);
    };
    const refused: number[] = [];
    for (const [position, document] of documents.entries()) {
      if (!(await alone({ documents: [document], refused: [] }))) refused.push(position);
    }
    const everyPosition = documents.map((_, position) => position);
    const outcome = (await alone({ documents, refused })) ?? (await alone({ documents, refused: everyPosition }));
    if (!outcome) throw new LimitError(OUT_OF_MEMORY);
    return outcome;
  }

  return {
    async hasRoom() {
      // Answers arrive only when the event loop turns.
      await setImmediate();
      return unanswered < workers * CHUNKS_AT_HAND;
    },
    async run(chunk) {
      const documents = chunk.map((document) => ({ ...document, fields: undefined, columns: undefined }));
      unanswered++;
      const outcome = await attempt(pool, { documents, refused: [] }).finally(() => unanswered--);
      if (outcome) return outcome;
      const retried = retries.then(() => retry(documents));
      retries = retried.catch(() => {});
      return retried;
    },
    async close() {
      isClosed = true;
      await Promise.all([pool.destroy(), spare?.destroy()]);
    },
  };
}

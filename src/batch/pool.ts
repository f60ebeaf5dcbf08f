import { setImmediate } from "node:timers/promises";
import { Tinypool } from "tinypool";
import { type Outcome, type SentError, type Task, unpackError } from "./task.js";

/** With its next chunks at hand, a worker does not wait while the calling thread handles one. */
const CHUNKS_AT_HAND = 3;

export interface Pool<Document, Result> {
  /** Whether a worker could soon run out of chunks. */
  hasRoom(): Promise<boolean>;
  run(documents: Document[]): Promise<Outcome<Result>>;
  close(): Promise<void>;
}

export function openPool<Settings, Document extends object, Result>(
  { module, name }: Task<Settings, Document, Result>,
  settings: Settings,
  workers: number,
): Pool<Document, Result> {
  const pool = new Tinypool({
    filename: new URL("./worker.js", import.meta.url).href,
    workerData: { module, name, settings },
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: CHUNKS_AT_HAND,
  });
  let unanswered = 0;
  return {
    async hasRoom() {
      // Answers arrive only when the event loop turns.
      await setImmediate();
      return unanswered < workers * CHUNKS_AT_HAND;
    },
    async run(documents) {
      unanswered++;
      const answer: Outcome<Result> | SentError = await pool.run(documents.map(withoutFields));
      unanswered--;
      if ("failures" in answer) return answer;
      throw unpackError(answer);
    },
    close: () => pool.destroy(),
  };
}

function withoutFields(document: object): object {
  return { ...document, fields: undefined, columns: undefined };
}

import { Tinypool } from "tinypool";
import { type Outcome, type SentError, type Task, unpackError } from "./task.js";

export interface Pool<Document, Result> {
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
    // With its next chunk at hand, a worker never waits for the busy main thread.
    concurrentTasksPerWorker: 2,
  });
  return {
    async run(documents) {
      const answer: Outcome<Result> | SentError = await pool.run(documents.map(withoutFields));
      if ("failures" in answer) return answer;
      throw unpackError(answer);
    },
    close: () => pool.destroy(),
  };
}

function withoutFields(document: object): object {
  return { ...document, fields: undefined, columns: undefined };
}

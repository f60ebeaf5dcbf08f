import { workerData } from "node:worker_threads";
import { type ChunkHandler, handleChunk, type Outcome, packError, type SentError } from "./task.js";

// tinypool puts its own data first.
const [, { module, name, settings }] = workerData;

let handler: ChunkHandler<unknown, unknown>;

export default async function work(documents: unknown[]): Promise<Outcome<unknown> | SentError> {
  try {
    handler ??= await (await import(module))[name].start(settings);
    return handleChunk(handler, documents);
  } catch (error) {
    return packError(error);
  }
}

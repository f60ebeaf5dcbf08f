import { workerData } from "node:worker_threads";
import { LimitError } from "../support/errors.js";
import {
  type ChunkHandler,
  handleChunk,
  type Job,
  OUT_OF_MEMORY,
  type Outcome,
  packError,
  type SentError,
} from "./task.js";

// tinypool puts its own data first.
const [, { module, name, settings }] = workerData;

let handler: ChunkHandler<unknown, unknown>;

export default async function work({ documents, refused }: Job): Promise<Outcome<unknown> | SentError> {
  try {
    handler ??= await (await import(module))[name].start(settings);
    // The task fails such a document in its own way, so that its result keeps its shape.
    for (const position of refused) Object.defineProperty(documents[position], "text", { get: refuse });
    return handleChunk(handler, documents);
  } catch (error) {
    return packError(error);
  }
}

function refuse(): never {
  throw new LimitError(OUT_OF_MEMORY);
}

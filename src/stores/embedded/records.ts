import type { StoredDocument } from "../../corpus/store.js";
import { type Runs, runOf } from "./runs.js";

/** What hits show, as one JSON array for each document, so that only those shown are parsed. */
export type Records = Runs<Uint8Array>;

const decoder = new TextDecoder();

export function readRecord(records: Records, document: number): StoredDocument {
  const [id, title, tags, keyphrases] = JSON.parse(decoder.decode(runOf(records, document)));
  return title === null ? { id, tags, keyphrases } : { id, title, tags, keyphrases };
}

export function encodeRecord({ id, title, tags, keyphrases }: StoredDocument): Uint8Array {
  return Buffer.from(JSON.stringify([id, title, tags, keyphrases]));
}

import type { StoredDocument } from "../../corpus/store.js";
import { type Runs, runOf } from "./runs.js";
import type { Stored } from "./stored.js";

/** What hits show, as one JSON array for each document, so that only those shown are parsed. */
export type Records = Runs<Uint8Array>;

const decoder = new TextDecoder();

export function readRecord(records: Stored<Records>, document: number): StoredDocument {
  const [id, title, tags, keyphrases, origin, key, snippet] = JSON.parse(decoder.decode(runOf(records, document)));
  const record: StoredDocument = { id, tags, keyphrases };
  if (title !== null) record.title = title;
  if (origin) record.origin = origin;
  if (key) record.key = key;
  if (snippet) record.snippet = snippet;
  return record;
}

export function encodeRecord({ id, title, tags, keyphrases, origin, key, snippet }: StoredDocument): Uint8Array {
  const members = [id, title, tags, keyphrases, origin, key, snippet];
  while (members.at(-1) === undefined) members.pop();
  return Buffer.from(JSON.stringify(members));
}

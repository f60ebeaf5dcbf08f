import type { StoredDocument } from "../../corpus/store.js";
import { checkCount, Growing } from "./growing.js";

/** What hits show, as one JSON array for each document, so that only those shown are parsed. */
export interface Records {
  starts: Uint32Array;
  bytes: Uint8Array;
}

const decoder = new TextDecoder();

export function recordCount(records: Records): number {
  return records.starts.length - 1;
}

export function recordBytes({ starts, bytes }: Records, number: number): Uint8Array {
  return bytes.subarray(starts[number], starts[number + 1]);
}

export function readRecord(records: Records, number: number): StoredDocument {
  const [id, title, tags, keyphrases] = JSON.parse(decoder.decode(recordBytes(records, number)));
  return title === null ? { id, tags, keyphrases } : { id, title, tags, keyphrases };
}

export function encodeRecord({ id, title, tags, keyphrases }: StoredDocument): Uint8Array {
  return Buffer.from(JSON.stringify([id, title, tags, keyphrases]));
}

export class RecordsBuilder {
  readonly #starts = new Growing(Uint32Array);
  readonly #bytes = new Growing<Uint8Array>(Uint8Array);

  constructor() {
    this.#starts.push(0);
  }

  add(record: Uint8Array): void {
    checkCount(this.#starts.length, "documents");
    this.#bytes.append(record);
    this.#starts.push(this.#bytes.length);
  }

  finish(): Records {
    return { starts: this.#starts.view(), bytes: this.#bytes.view() };
  }
}

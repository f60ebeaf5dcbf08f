import { type Runs, RunsBuilder, runOf } from "./runs.js";
import type { Stored } from "./stored.js";

const CHUNK_BITS = 6;
const CHUNK_SIZE = 1 << CHUNK_BITS;

/** Distinct names, sorted by code unit. An array is one. */
export interface NameList {
  readonly length: number;
  at(row: number): string | undefined;
}

/** The first row whose name is not before `name`. */
export function firstRowFrom(names: NameList, name: string): number {
  let low = 0;
  for (let high = names.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((names.at(middle) as string) < name) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The name's row, or -1. */
export function rowOf(names: NameList, name: string): number {
  const row = firstRowFrom(names, name);
  return row < names.length && names.at(row) === name ? row : -1;
}

export function packNames(names: string[]): Runs<Uint8Array> {
  const chunks = new RunsBuilder<Uint8Array>(Uint8Array);
  for (let start = 0; start < names.length; start += CHUNK_SIZE) {
    chunks.add(Buffer.from(JSON.stringify(names.slice(start, start + CHUNK_SIZE))));
  }
  return chunks.finish();
}

const decoder = new TextDecoder();

/** Names in short JSON lists, each parsed when first needed. Finding one among a million parses fourteen lists. */
export class PackedNames implements NameList {
  readonly length: number;
  readonly #packed: Stored<Runs<Uint8Array>>;
  readonly #chunks: string[][];

  constructor(length: number, packed: Stored<Runs<Uint8Array>>) {
    this.length = length;
    this.#packed = packed;
    this.#chunks = new Array(Math.ceil(length / CHUNK_SIZE));
  }

  at(row: number): string {
    const chunk = row >> CHUNK_BITS;
    this.#chunks[chunk] ??= JSON.parse(decoder.decode(runOf(this.#packed, chunk)));
    return this.#chunks[chunk][row & (CHUNK_SIZE - 1)];
  }
}

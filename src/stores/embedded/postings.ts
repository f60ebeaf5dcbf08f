import { checkBytes, checkCount, Growing } from "./growing.js";
import { type SparseMatrix, transpose } from "./sparse.js";

const MAX_COUNT = 0xffff;

/** A row for each name, be it a term or a tag: the documents that hold it, in rising order, and how often. */
export interface Postings extends SparseMatrix {
  names: string[];
}

export function rowsByName(names: string[]): Map<string, number> {
  const rows = new Map<string, number>();
  for (let row = 0; row < names.length; row++) rows.set(names[row], row);
  return rows;
}

/** Collects documents one at a time. */
export class PostingsBuilder {
  readonly #ids = new Map<string, number>();
  readonly #starts = new Growing(Uint32Array);
  readonly #columns = new Growing(Uint32Array);
  readonly #values = new Growing(Uint16Array);
  /** By id, for the current document; zero again once it ends. */
  readonly #counts: number[] = [];
  #current: number[] = [];

  constructor() {
    this.#starts.push(0);
  }

  count(names: string[], weight: number): void {
    for (const name of names) {
      let id = this.#ids.get(name);
      if (id === undefined) {
        id = this.#counts.push(0) - 1;
        checkCount(id + 1, "distinct words");
        this.#ids.set(name, id);
      }
      if (this.#counts[id] === 0) this.#current.push(id);
      this.#counts[id] += weight;
    }
  }

  endDocument(): void {
    for (const id of this.#current) {
      this.#columns.push(id);
      this.#values.push(Math.min(this.#counts[id], MAX_COUNT));
      this.#counts[id] = 0;
    }
    this.#current = [];
    this.#starts.push(this.#columns.length);
  }

  finish(): Postings {
    const byDocument = { starts: this.#starts.view(), columns: this.#columns.view(), values: this.#values.view() };
    return { names: [...this.#ids.keys()], ...transpose(byDocument, this.#ids.size) };
  }
}

/** One of the inputs of a merge. `numbers` gives each document its number in the result, or -1 to drop it. */
export interface Renumbered<Part> {
  part: Part;
  numbers: Int32Array;
}

/** Later parts must have higher numbers. A name that is left with no document goes. */
export function mergePostings(parts: Renumbered<Postings>[]): Postings {
  const most = parts.reduce((sum, { part }) => sum + part.columns.length, 0);
  checkBytes(most * Uint32Array.BYTES_PER_ELEMENT);
  const columns = new Uint32Array(most);
  const values = new Uint16Array(most);
  const names: string[] = [];
  const starts = [0];
  const rows = parts.map(({ part }) => rowsByName(part.names));
  let length = 0;
  for (const [first, { part: named }] of parts.entries()) {
    for (const name of named.names) {
      if (rows.findIndex((known) => known.has(name)) < first) continue;
      for (const [index, { part, numbers }] of parts.entries()) {
        const row = rows[index].get(name);
        if (row === undefined) continue;
        for (let entry = part.starts[row], end = part.starts[row + 1]; entry < end; entry++) {
          const number = numbers[part.columns[entry]];
          if (number < 0) continue;
          columns[length] = number;
          values[length++] = part.values[entry];
        }
      }
      if (length === starts[names.length]) continue;
      checkCount(names.push(name), "distinct words");
      starts.push(length);
    }
  }
  return {
    names,
    starts: Uint32Array.from(starts),
    columns: columns.subarray(0, length),
    values: values.subarray(0, length),
  };
}

import { checkBytes, checkCount, Growing } from "./growing.js";
import { rowOf } from "./names.js";
import type { Renumbered } from "./runs.js";
import { rowColumns, type SparseMatrix, transpose } from "./sparse.js";
import type { Stored } from "./stored.js";

export const MAX_COUNT = 0xffff;
const NO_DOCUMENTS = new Uint32Array();

/** A row for each name, such as a term or a tag: the documents that hold it, in rising order, and how often. */
export interface Postings extends SparseMatrix {
  /** Sorted by code unit. */
  names: string[];
}

export function documentsOf(postings: Stored<Postings>, name: string): Uint32Array {
  const row = rowOf(postings.names, name);
  return row < 0 ? NO_DOCUMENTS : rowColumns(postings, row);
}

/** Each name with its count of documents, commonest first. */
export function countsOf({ names, starts }: Stored<Postings>): [string, number][] {
  const counts = Array.from({ length: names.length }, (_, row): [string, number] => [
    names.at(row) as string,
    starts[row + 1] - starts[row],
  ]);
  return counts.sort((a, b) => b[1] - a[1]);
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

  /** The builder is of no use afterwards. */
  finish(): Postings {
    const names = [...this.#ids.keys()].sort();
    const rows = new Uint32Array(names.length);
    for (const [row, name] of names.entries()) rows[this.#ids.get(name) as number] = row;
    this.#ids.clear();
    const columns = this.#columns.take();
    for (let entry = 0; entry < columns.length; entry++) columns[entry] = rows[columns[entry]];
    return { names, ...transpose({ starts: this.#starts.view(), columns, values: this.#values.take() }, names.length) };
  }
}

/** Later parts must have higher numbers. A name that is left with no document goes. */
export function mergePostings(parts: Renumbered<Postings>[]): Postings {
  const most = parts.reduce((sum, { part }) => sum + part.columns.length, 0);
  checkBytes(most * Uint32Array.BYTES_PER_ELEMENT);
  const columns = new Uint32Array(most);
  const values = new Uint16Array(most);
  const names: string[] = [];
  const starts = [0];
  const rows = parts.map(() => 0);
  let length = 0;
  for (;;) {
    let name: string | undefined;
    for (const [index, { part }] of parts.entries()) {
      const next = part.names[rows[index]];
      if (next !== undefined && (name === undefined || next < name)) name = next;
    }
    if (name === undefined) break;
    for (const [index, { part, numbers }] of parts.entries()) {
      if (part.names[rows[index]] !== name) continue;
      const row = rows[index]++;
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
  return {
    names,
    starts: Uint32Array.from(starts),
    columns: columns.subarray(0, length),
    values: values.subarray(0, length),
  };
}

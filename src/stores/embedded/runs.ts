import { checkBytes, Growing } from "./growing.js";
import type { Column } from "./stored.js";

/** One run of values for each document, end to end. */
export interface Runs<Values extends Uint8Array | Uint32Array> {
  starts: Uint32Array;
  values: Values;
}

export function runCount(runs: { starts: Uint32Array }): number {
  return runs.starts.length - 1;
}

export function runOf<Values extends Uint8Array | Uint32Array>(
  { starts, values }: { starts: Uint32Array; values: Column<Values> },
  document: number,
): Values {
  return values.subarray(starts[document], starts[document + 1]);
}

export class RunsBuilder<Values extends Uint8Array | Uint32Array> {
  readonly #starts = new Growing(Uint32Array);
  readonly #values: Growing<Values>;

  constructor(Kind: new (length: number) => Values) {
    this.#values = new Growing(Kind);
    this.#starts.push(0);
  }

  add(run: Values): void {
    this.#values.append(run);
    this.#starts.push(this.#values.length);
  }

  finish(): Runs<Values> {
    return { starts: this.#starts.view(), values: this.#values.view() };
  }
}

/** One of the inputs of a merge. `numbers` gives each document its number in the result, or -1 to drop it. */
export interface Renumbered<Part> {
  part: Part;
  numbers: Int32Array;
}

export function mergeRuns(parts: Renumbered<Runs<Uint8Array>>[]): Runs<Uint8Array> {
  const most = parts.reduce((sum, { part }) => sum + part.values.length, 0);
  checkBytes(most);
  const values = new Uint8Array(most);
  const starts = [0];
  for (const { part, numbers } of parts) {
    for (let number = 0; number < numbers.length; number++) {
      if (numbers[number] < 0) continue;
      const [run, start] = [runOf<Uint8Array>(part, number), starts[starts.length - 1]];
      values.set(run, start);
      starts.push(start + run.length);
    }
  }
  return { starts: Uint32Array.from(starts), values: values.subarray(0, starts[starts.length - 1]) };
}

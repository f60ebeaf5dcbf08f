import { Growing } from "./growing.js";

/** One run of values for each document, end to end. */
export interface Runs<Values extends Uint8Array | Uint32Array> {
  starts: Uint32Array;
  values: Values;
}

export function runCount(runs: Runs<Uint8Array | Uint32Array>): number {
  return runs.starts.length - 1;
}

export function runOf<Values extends Uint8Array | Uint32Array>(
  { starts, values }: Runs<Values>,
  document: number,
): Values {
  return values.subarray(starts[document], starts[document + 1]) as Values;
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

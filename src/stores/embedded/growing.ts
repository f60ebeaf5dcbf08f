import { LimitError } from "../../support/errors.js";

const MAX_BYTES = 2 ** 31 - 1;
/** For documents, distinct terms and distinct tags alike. A Map holds 16.7 million keys. */
const MAX_NAMES = 10_000_000;
const ADVICE = "use an OpenSearch or Elasticsearch index for a collection of this size";

export function checkCount(count: number, what: string): void {
  if (count > MAX_NAMES) throw new LimitError(`an index file holds at most 10,000,000 ${what}; ${ADVICE}`);
}

export function checkBytes(bytes: number): void {
  if (bytes > MAX_BYTES) throw new LimitError(`no table of an index file may pass 2 GB; ${ADVICE}`);
}

/** A list of numbers that lives outside the JavaScript heap. */
export class Growing<Values extends Uint8Array | Uint16Array | Uint32Array> {
  length = 0;
  #values: Values;
  readonly #Kind: new (
    length: number,
  ) => Values;

  constructor(Kind: new (length: number) => Values) {
    this.#Kind = Kind;
    this.#values = new Kind(1024);
  }

  push(value: number): void {
    if (this.length === this.#values.length) this.#grow(this.length + 1);
    this.#values[this.length++] = value;
  }

  append(values: Values): void {
    if (this.length + values.length > this.#values.length) this.#grow(this.length + values.length);
    this.#values.set(values, this.length);
    this.length += values.length;
  }

  view(): Values {
    return this.#values.subarray(0, this.length) as Values;
  }

  /** Hands the values over, so that their memory can go as soon as the caller is done with them. */
  take(): Values {
    const values = this.view();
    this.#values = new this.#Kind(0);
    this.length = 0;
    return values;
  }

  #grow(least: number): void {
    checkBytes(least * this.#values.BYTES_PER_ELEMENT);
    const larger = new this.#Kind(Math.max(least, Math.ceil(this.#values.length * 1.5)));
    larger.set(this.#values);
    this.#values = larger;
  }
}

import { LimitError } from "../support/errors.js";
import { MAX_WORDS } from "../support/limits.js";
import { Gap } from "./types.js";
import type { CachedWord } from "./word.js";

/** Tokens while the scanner is still adding them. The numbers are in typed arrays, which a book's heap is spared. */
export class Draft {
  readonly words: CachedWord[] = [];
  /** One longer than `words` once finished, with a boundary last, so that the next gap can always be read. */
  gaps: Uint8Array;
  starts: Int32Array;
  ends: Int32Array;

  constructor(characters: number) {
    const capacity = 8 + Math.ceil(characters / 5);
    this.gaps = new Uint8Array(capacity);
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
  }

  push(word: CachedWord, gap: Gap, start: number, end: number): void {
    const token = this.words.push(word) - 1;
    if (token + 1 === this.gaps.length) this.grow();
    this.gaps[token] = gap;
    this.starts[token] = start;
    this.ends[token] = end;
  }

  finish(): void {
    this.gaps[this.words.length] = Gap.Boundary;
  }

  private grow(): void {
    if (this.words.length > MAX_WORDS) {
      throw new LimitError(`the document has more than ${MAX_WORDS.toLocaleString("en")} words`);
    }
    const { gaps, starts, ends } = this;
    const capacity = Math.min(2 * gaps.length, MAX_WORDS + 1);
    this.gaps = new Uint8Array(capacity);
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
    this.gaps.set(gaps);
    this.starts.set(starts);
    this.ends.set(ends);
  }
}

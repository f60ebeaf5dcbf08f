import { LimitError } from "../../support/errors.js";
import { ROW_LENGTH, type Tally, tallyAt } from "./tallies.js";

const LARGEST_SUM = 2 ** 32 - 1;

/**
 * The tallies of one group. Rows are appended unseen, and those of one phrase are summed only when the table is full,
 * so that memory follows the group's vocabulary and not its size.
 */
export class TallyTable {
  private rows = new Uint32Array(0);
  private length = 0;
  private isSummed = true;

  /** Adds rows that are each of a different phrase. */
  append(rows: ArrayLike<number>): void {
    if (this.length + rows.length > this.rows.length) {
      this.sum();
      const wanted = rows.length + Math.ceil(1.5 * this.length);
      if (wanted > this.rows.length) {
        const larger = new Uint32Array(wanted);
        larger.set(this.rows.subarray(0, this.length));
        this.rows = larger;
      }
    }
    this.isSummed = this.length === 0;
    for (let at = 0; at < rows.length; at++) this.rows[this.length++] = checked(rows[at]);
  }

  /** The number of phrases. */
  get size(): number {
    this.sum();
    return this.length / ROW_LENGTH;
  }

  /** Each phrase's number with its tally. */
  *[Symbol.iterator](): Generator<[id: number, tally: Tally]> {
    this.sum();
    for (let at = 0; at < this.length; at += ROW_LENGTH) yield [this.rows[at], tallyAt(this.rows, at)];
  }

  private sum(): void {
    if (this.isSummed) return;
    const { rows } = this;
    const starts = new Map<number, number>();
    for (let at = 0; at < this.length; at += ROW_LENGTH) {
      const start = starts.get(rows[at]);
      if (start === undefined) {
        const free = starts.size * ROW_LENGTH;
        starts.set(rows[at], free);
        if (free < at) rows.copyWithin(free, at, at + ROW_LENGTH);
      } else {
        for (let column = 1; column < ROW_LENGTH; column++) {
          rows[start + column] = checked(rows[start + column] + rows[at + column]);
        }
      }
    }
    this.length = starts.size * ROW_LENGTH;
    this.isSummed = true;
  }
}

function checked(sum: number): number {
  if (sum <= LARGEST_SUM) return sum;
  throw new LimitError(`a phrase's count in one group is over ${LARGEST_SUM.toLocaleString("en")}`);
}

/** Numbers pairs of small integers 0, 1, 2... in order of first sight: a Map of pairs without its allocations. */
export class PairNumbering {
  size = 0;
  /** Each pair's two members, by its number. */
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;
  /** Open addressing: a pair's number plus one, or 0 where free. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(capacity: number) {
    const bits = 32 - Math.clz32(capacity + (capacity >> 2) + 1);
    this.firsts = new Int32Array(capacity);
    this.seconds = new Int32Array(capacity);
    this.slots = new Int32Array(1 << bits);
    this.shift = 32 - bits;
  }

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  numberOf(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] === 0) {
      this.firsts[this.size] = first;
      this.seconds[this.size] = second;
      this.slots[slot] = ++this.size;
    }
    return this.slots[slot] - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots, firsts, seconds } = this;
    let slot = Math.imul(Math.imul(first, 0x2c1b3c6d) ^ second, 0x9e3779b1 | 0) >>> this.shift;
    for (let found = slots[slot]; found !== 0; found = slots[slot]) {
      if (firsts[found - 1] === first && seconds[found - 1] === second) break;
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}

const SLOT_WIDTH = 3;
const FIRST_SLOTS = 1 << 12;

/**
 * Numbers strings 0, 1, 2... in order of first sight, without cutting them from their text or storing them.
 * A string is known by a 64-bit fingerprint, so a look-up touches memory once, where a Map does three times.
 * The seeds are random, so that no text can be made to collide; by chance two of a million strings do once in 10^7 runs.
 */
export class StringNumbering {
  size = 0;
  /** Open addressing. A slot is the fingerprint's two halves and the number plus one, which is 0 where free. */
  private slots = new Int32Array(SLOT_WIDTH * FIRST_SLOTS);
  private mask = FIRST_SLOTS - 1;
  private readonly seeds = Int32Array.from([0, 1], () => Math.random() * 2 ** 32);

  numberOf(text: string, start = 0, end = text.length): number {
    let high = this.seeds[0];
    let low = this.seeds[1];
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      high = Math.imul(high ^ code, 0x2c1b3c6d);
      high ^= high >>> 15;
      low = Math.imul((low + code) ^ (low >>> 13), 0x5bd1e995);
    }
    const slot = this.slotOf(high, low);
    return this.slots[slot + 2] === 0 ? this.add(slot, high, low) : this.slots[slot + 2] - 1;
  }

  private slotOf(high: number, low: number): number {
    const { slots, mask } = this;
    for (let index = high & mask; ; index = (index + 1) & mask) {
      const slot = SLOT_WIDTH * index;
      if (slots[slot + 2] === 0 || (slots[slot] === high && slots[slot + 1] === low)) return slot;
    }
  }

  private add(slot: number, high: number, low: number): number {
    this.put(slot, high, low, ++this.size);
    if (2 * this.size > this.mask) this.grow();
    return this.size - 1;
  }

  private put(slot: number, high: number, low: number, value: number): void {
    this.slots[slot] = high;
    this.slots[slot + 1] = low;
    this.slots[slot + 2] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let slot = 0; slot < old.length; slot += SLOT_WIDTH) {
      if (old[slot + 2] !== 0) this.put(this.slotOf(old[slot], old[slot + 1]), old[slot], old[slot + 1], old[slot + 2]);
    }
  }
}

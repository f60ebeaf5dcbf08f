import { detached } from "./spelling.js";

const FIRST_SLOTS = 1 << 10;
const SLOT_WIDTH = 4;

/** A map from strings that is asked with a range of a longer text, so that a look-up cuts and allocates nothing. */
export class SpellingTable<Value> {
  /** Open addressing. A slot is a hash, the key's length (0 where free), its place in `letters`, and its number. */
  private slots = new Int32Array(SLOT_WIDTH * FIRST_SLOTS);
  /** The keys end to end. The commonest come first, and so stay in the processor's cache. */
  private letters = new Uint16Array(8 * FIRST_SLOTS);
  private used = 0;
  private readonly values: Value[] = [];
  /** Random, so that no text can be made to collide. */
  private readonly seed = (Math.random() * 2 ** 30) | 1;

  constructor(private readonly make: (key: string) => Value) {}

  get size(): number {
    return this.values.length;
  }

  /** The value of `text.slice(start, end)`, which is not empty. It is made on first sight. */
  get(text: string, start: number, end: number): Value {
    const length = end - start;
    if (this.used + length > this.letters.length) this.growLetters(length);
    // The text is read once, into the place that the key would take if it were new.
    const { slots, letters, used, seed } = this;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      const code = text.charCodeAt(start + at);
      letters[used + at] = code;
      hash = Math.imul(hash + code, seed) ^ (hash >>> 17);
    }
    const mask = slots.length - SLOT_WIDTH;
    for (let slot = (hash >>> 7) & mask; slots[slot + 1] !== 0; slot = (slot + SLOT_WIDTH) & mask) {
      if (slots[slot] !== hash || slots[slot + 1] !== length) continue;
      const key = slots[slot + 2];
      let same = 0;
      while (same < length && letters[key + same] === letters[used + same]) same++;
      if (same === length) return this.values[slots[slot + 3]];
    }
    return this.add(detached(text.slice(start, end)), hash);
  }

  private add(key: string, hash: number): Value {
    const place = this.used;
    this.used += key.length;
    const value = this.make(key);
    this.put(hash, key.length, place, this.values.push(value) - 1);
    if (2 * SLOT_WIDTH * this.values.length > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      for (let slot = 0; slot < old.length; slot += SLOT_WIDTH)
        if (old[slot + 1] !== 0) this.put(old[slot], old[slot + 1], old[slot + 2], old[slot + 3]);
    }
    return value;
  }

  private put(hash: number, length: number, place: number, number: number): void {
    const { slots } = this;
    const mask = slots.length - SLOT_WIDTH;
    let slot = (hash >>> 7) & mask;
    while (slots[slot + 1] !== 0) slot = (slot + SLOT_WIDTH) & mask;
    slots[slot] = hash;
    slots[slot + 1] = length;
    slots[slot + 2] = place;
    slots[slot + 3] = number;
  }

  private growLetters(least: number): void {
    const old = this.letters;
    this.letters = new Uint16Array(2 * old.length + least);
    this.letters.set(old);
  }
}

import { detached } from "./spelling.js";

const FIRST_SLOTS = 1 << 10;

/** A map from strings that is asked with a range of a longer text, so that a look-up cuts and allocates nothing. */
export class SpellingTable<Value> {
  /** Open addressing. A slot is a hash, then its entry's number plus one, which is 0 where free. */
  private slots = new Int32Array(2 * FIRST_SLOTS);
  private readonly keys: string[] = [];
  private readonly values: Value[] = [];
  /** Random, so that no text can be made to collide. */
  private readonly seed = (Math.random() * 2 ** 30) | 0;

  constructor(private readonly make: (key: string) => Value) {}

  get size(): number {
    return this.keys.length;
  }

  /** The value of `text.slice(start, end)`, which is made on first sight. */
  get(text: string, start: number, end: number): Value {
    let hash = this.seed;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x2c1b3c6d);
      hash ^= hash >>> 15;
    }
    const { slots } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const entry = slots[slot + 1] - 1;
      if (slots[slot] === hash && isAt(this.keys[entry], text, start, end)) return this.values[entry];
    }
    return this.add(detached(text.slice(start, end)), hash);
  }

  private add(key: string, hash: number): Value {
    const value = this.make(key);
    this.values.push(value);
    this.place(hash, this.keys.push(key));
    if (4 * this.keys.length > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.place(old[slot], old[slot + 1]);
    }
    return value;
  }

  private place(hash: number, number: number): void {
    const mask = this.slots.length - 2;
    let slot = hash & mask;
    while (this.slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    this.slots[slot] = hash;
    this.slots[slot + 1] = number;
  }
}

function isAt(key: string, text: string, start: number, end: number): boolean {
  if (key.length !== end - start) return false;
  for (let at = 0; at < key.length; at++) if (key.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}

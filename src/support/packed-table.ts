const HASH_BITS = 30;
/** A hash's top bits choose its bucket. The rest share 32 bits with the value. */
const REST_BITS = 18;
const BUCKETS = 1 << (HASH_BITS - REST_BITS);
const REST_MASK = (1 << REST_BITS) - 1;

/** FNV-1a, cut to 30 bits so that engines keep it as a small integer. Stored tables depend on it. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return combineHashes(hash, 0);
}

/** The hash of a sequence, from the hash of its start and that of its next item. */
export function combineHashes(start: number, next: number): number {
  const mixed = Math.imul(start ^ (start >>> 15), 0x2c1b3c6d) + next;
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> (32 - HASH_BITS);
}

/**
 * Writes hashes with values from 1 to 16,383 as base64: two bytes for the size of each bucket, then four for each entry,
 * in the order of their hashes. The low byte comes first.
 */
export function packTable(entries: Iterable<[hash: number, value: number]>): string {
  const sizes = new Array<number>(BUCKETS).fill(0);
  const twoBytes = (number: number): string => String.fromCharCode(number & 255, (number >>> 8) & 255);
  let body = "";
  for (const [hash, value] of [...entries].sort(([a], [b]) => a - b)) {
    const entry = (hash & REST_MASK) | (value << REST_BITS);
    sizes[hash >> REST_BITS]++;
    body += twoBytes(entry) + twoBytes(entry >>> 16);
  }
  return body && btoa(sizes.map(twoBytes).join("") + body);
}

/** A read-only map from hashes to small positive integers. It is read in place, so it opens at once, and holds no text. */
export class PackedTable {
  private readonly bytes: string;
  /** Where each bucket starts in `bytes`, and where the last one ends. */
  private readonly starts = new Int32Array(BUCKETS + 1);

  constructor(packed: string) {
    this.bytes = atob(packed);
    if (packed === "") return;
    this.starts[0] = 2 * BUCKETS;
    for (let bucket = 0; bucket < BUCKETS; bucket++)
      this.starts[bucket + 1] = this.starts[bucket] + 4 * this.twoBytesAt(2 * bucket);
  }

  /** False for bytes that were cut short or are no table. */
  get isWhole(): boolean {
    return this.starts[BUCKETS] === this.bytes.length;
  }

  /** The hash's value, or 0. */
  get(hash: number): number {
    const bucket = hash >> REST_BITS;
    for (let at = this.starts[bucket], end = this.starts[bucket + 1]; at < end; at += 4) {
      if (this.bytes.charCodeAt(at) !== (hash & 255)) continue;
      const entry = this.entryAt(at);
      if ((entry & REST_MASK) === (hash & REST_MASK)) return entry >>> REST_BITS;
    }
    return 0;
  }

  forEach(visit: (hash: number, value: number) => void): void {
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      for (let at = this.starts[bucket]; at < this.starts[bucket + 1]; at += 4) {
        const entry = this.entryAt(at);
        visit((bucket << REST_BITS) | (entry & REST_MASK), entry >>> REST_BITS);
      }
    }
  }

  toMap(): Map<number, number> {
    const entries = new Map<number, number>();
    this.forEach((hash, value) => void entries.set(hash, value));
    return entries;
  }

  private entryAt(at: number): number {
    return this.twoBytesAt(at) | (this.twoBytesAt(at + 2) << 16);
  }

  private twoBytesAt(at: number): number {
    return this.bytes.charCodeAt(at) | (this.bytes.charCodeAt(at + 1) << 8);
  }
}

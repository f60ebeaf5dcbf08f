const HASH_BITS = 30;
const BUCKET_SHIFT = HASH_BITS - 14;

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

/** Writes hashes with their values as base64 of variable-length integers: the gap to each hash, then its value. */
export function packTable(entries: Iterable<[hash: number, value: number]>): string {
  let bytes = "";
  let previous = 0;
  for (const [hash, value] of [...entries].sort(([a], [b]) => a - b)) {
    for (let rest of [hash - previous, value]) {
      for (; rest > 127; rest >>>= 7) bytes += String.fromCharCode(128 | (rest & 127));
      bytes += String.fromCharCode(rest);
    }
    previous = hash;
  }
  return btoa(bytes);
}

/**
 * A read-only map from hashes to positive integers. It opens in about a millisecond, where a Map of as many words
 * takes ten, and it holds no text.
 */
export class PackedTable {
  /** Hashes in rising order, each followed by its value. */
  private readonly pairs: Int32Array;
  private readonly bucketEnds = new Int32Array((1 << (HASH_BITS - BUCKET_SHIFT)) + 1);

  constructor(packed: string) {
    const bytes = atob(packed);
    const pairs = new Int32Array(bytes.length);
    const { bucketEnds } = this;
    let size = 0;
    let hash = 0;
    let number = 0;
    let shift = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes.charCodeAt(at);
      number |= (byte & 127) << shift;
      shift += 7;
      if (byte > 127) continue;
      if (size & 1) bucketEnds[(hash >> BUCKET_SHIFT) + 1] = size + 1;
      else number = hash += number;
      pairs[size++] = number;
      number = shift = 0;
    }
    for (let bucket = 1; bucket < bucketEnds.length; bucket++) bucketEnds[bucket] ||= bucketEnds[bucket - 1];
    this.pairs = pairs.subarray(0, size);
  }

  /** The hash's value, or 0. */
  get(hash: number): number {
    const { pairs, bucketEnds } = this;
    const bucket = hash >> BUCKET_SHIFT;
    for (let at = bucketEnds[bucket], end = bucketEnds[bucket + 1]; at < end; at += 2) {
      if (pairs[at] === hash) return pairs[at + 1];
    }
    return 0;
  }

  *[Symbol.iterator](): Iterator<[hash: number, value: number]> {
    for (let at = 0; at < this.pairs.length; at += 2) yield [this.pairs[at], this.pairs[at + 1]];
  }
}

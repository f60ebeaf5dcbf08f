/** Bytes in a shared block. A document's lists keep their block alive, so it is small. */
const BLOCK_BYTES = 64 * 1024;

let block = new ArrayBuffer(0);
let used = 0;

/** A zeroed list. Short ones are cut from a shared block, since a buffer of its own costs more than filling it. */
export function integers(length: number): Int32Array {
  const bytes = 4 * length;
  if (bytes > BLOCK_BYTES / 4) return new Int32Array(length);
  if (used + bytes > block.byteLength) {
    block = new ArrayBuffer(BLOCK_BYTES);
    used = 0;
  }
  used += bytes;
  return new Int32Array(block, used - bytes, length);
}

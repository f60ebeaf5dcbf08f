import { crc32 } from "node:zlib";
import type { Column } from "./stored.js";

/** A query reads a few bytes here and there, and has to check a whole block for each. */
const BLOCK_BYTES = 4096;

export const ARRAY_KINDS = { Int8Array, Uint8Array, Uint16Array, Uint32Array, Float32Array };
export type NumberArray = InstanceType<(typeof ARRAY_KINDS)[keyof typeof ARRAY_KINDS]>;

/** Where a typed array is in the file. */
export interface Table {
  table: keyof typeof ARRAY_KINDS;
  /** From the end of the header. */
  offset: number;
  bytes: number;
  /** Of the list of its blocks' checksums, which follows it. In format 1, of the table itself. */
  checksum: number;
}

/** The bytes after a file's header. */
export interface TableSource {
  read(target: Uint8Array, offset: number): void;
  /** Throws unless the bytes have this CRC-32. */
  verify(bytes: Uint8Array, checksum: number): void;
}

export function blockChecksums(bytes: Uint8Array): Uint8Array {
  const checksums = Uint32Array.from({ length: Math.ceil(bytes.length / BLOCK_BYTES) }, (_, block) =>
    crc32(bytes.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES)),
  );
  return new Uint8Array(checksums.buffer);
}

/** A table whose blocks are read and verified when first asked for. Memory that is never written costs nothing. */
export class FileColumn implements Column<NumberArray> {
  readonly length: number;
  readonly #table: Table;
  readonly #source: TableSource;
  readonly #blocks: number;
  #checksums?: Uint32Array;
  #held?: { values: NumberArray; isRead: Uint8Array };

  constructor(table: Table, source: TableSource) {
    this.#table = table;
    this.#source = source;
    this.length = table.bytes / ARRAY_KINDS[table.table].BYTES_PER_ELEMENT;
    this.#blocks = Math.ceil(table.bytes / BLOCK_BYTES);
  }

  subarray(start: number, end: number): NumberArray {
    this.#held ??= { values: this.#newArray(), isRead: new Uint8Array(this.#blocks) };
    const { values, isRead } = this.#held;
    const perBlock = BLOCK_BYTES / values.BYTES_PER_ELEMENT;
    const last = Math.ceil(end / perBlock);
    for (let block = Math.floor(start / perBlock); block < last; block++) {
      if (isRead[block]) continue;
      const first = block;
      while (block < last && !isRead[block]) block++;
      this.#read(values, first, block);
      isRead.fill(1, first, block);
    }
    return values.subarray(start, end);
  }

  /** A copy that the column does not keep. */
  readAll(): NumberArray {
    const values = this.#newArray();
    this.#read(values, 0, this.#blocks);
    return values;
  }

  #newArray(): NumberArray {
    return new ARRAY_KINDS[this.#table.table](this.length);
  }

  #read(values: NumberArray, firstBlock: number, endBlock: number): void {
    const { offset, bytes: size, checksum } = this.#table;
    if (!this.#checksums) {
      const list = new Uint8Array(this.#blocks * Uint32Array.BYTES_PER_ELEMENT);
      this.#source.read(list, offset + size);
      this.#source.verify(list, checksum);
      this.#checksums = new Uint32Array(list.buffer);
    }
    const bytes = new Uint8Array(values.buffer);
    this.#source.read(
      bytes.subarray(firstBlock * BLOCK_BYTES, endBlock * BLOCK_BYTES),
      offset + firstBlock * BLOCK_BYTES,
    );
    for (let block = firstBlock; block < endBlock; block++) {
      this.#source.verify(bytes.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES), this.#checksums[block]);
    }
  }
}

import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { InputError } from "../../support/errors.js";
import type { Contents } from "./contents.js";
import { blockChecksums, FileColumn, type Table, type TableSource } from "./file-column.js";
import { PackedNames, packNames } from "./names.js";
import type { Runs } from "./runs.js";
import { mapMembers, type Stored } from "./stored.js";

/*
 * An index file is:
 *
 *   MAGIC | version | header's length | header's CRC-32 | header | table | its checksums | table | its checksums ...
 *
 * The numbers are little-endian. The header is `Contents` as JSON, in which a `Table` stands for each typed array,
 * and each list of names is packed into two of them.
 */

const MAGIC = Buffer.from("phraserank index");
const FORMAT_VERSION = 2;
const PREAMBLE_BYTES = MAGIC.length + 12;
/** A smaller file is read and verified at once, and need not be kept open. */
const LEAST_READ_IN_PART = 4_000_000;

export interface IndexFile {
  contents: Stored<Contents>;
  close(): void;
}

export function indexFileBytes(contents: Contents): Uint8Array[] {
  const tables: Uint8Array[] = [];
  let size = 0;
  function place(data: ArrayBufferView): Table {
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const checksums = blockChecksums(bytes);
    const offset = size;
    tables.push(bytes, checksums);
    size += bytes.length + checksums.length;
    return { table: data.constructor.name as Table["table"], offset, bytes: bytes.length, checksum: crc32(checksums) };
  }
  const body = JSON.stringify(contents, (key, value) => {
    if (key === "names") return { count: value.length, chunks: packNames(value) };
    return ArrayBuffer.isView(value) ? place(value) : value;
  });
  const header = Buffer.from(`{"bytes":${size},"contents":${body}}`);
  const numbers = Buffer.alloc(PREAMBLE_BYTES - MAGIC.length);
  for (const [index, value] of [FORMAT_VERSION, header.length, crc32(header)].entries()) {
    numbers.writeUInt32LE(value, 4 * index);
  }
  return [Buffer.concat([MAGIC, numbers, header]), ...tables];
}

/** Closes the file of a store that was dropped without being closed. */
const dropped = new FinalizationRegistry(closeSync);

/**
 * Undefined where there is no file. Reading blocks: checking costs more than reading, and on a busy machine each turn
 * through the thread pool costs more than both.
 */
export async function openIndexFile(path: string): Promise<IndexFile | undefined> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isDirectory()) {
    throw new InputError(`${path} is a folder; an index is one file, so name one, such as ${path}/documents.idx`);
  }
  if (!found.isFile()) throw foreign(path);
  const file = openSync(path, "r");
  let isKeptOpen = false;
  try {
    const { version, header, start, size } = readHeader(file, path);
    let isClosed = false;
    const source: TableSource = {
      read(target, offset) {
        if (isClosed) throw new InputError(`the index ${path} was closed while it was being read`);
        readBytes(file, target, start + offset);
      },
      verify(bytes, checksum) {
        if (crc32(bytes) !== checksum) throw damaged(path, "a table fails its checksum");
      },
    };
    if (version === 1) return { contents: (await import("./format-one.js")).readFormatOne(header, source), close() {} };
    isKeptOpen = size >= LEAST_READ_IN_PART;
    if (!isKeptOpen) return { contents: opened(header, source, false) as Stored<Contents>, close() {} };
    dropped.register(source, file, source);
    function close(): void {
      isClosed = true;
      if (dropped.unregister(source)) closeSync(file);
    }
    return { contents: opened(header, source, true) as Stored<Contents>, close };
  } finally {
    if (!isKeptOpen) closeSync(file);
  }
}

/** A part of an index, all in memory. */
export function inMemory<Part>(part: Stored<Part>): Part {
  function load(value: unknown): unknown {
    if (value instanceof FileColumn) return value.readAll();
    if (value instanceof PackedNames) return Array.from({ length: value.length }, (_, row) => value.at(row));
    return mapMembers(value, load);
  }
  return load(part) as Part;
}

function opened(header: unknown, source: TableSource, isPartial: boolean): unknown {
  return mapMembers(header, (member, key) => {
    if ((member as Partial<Table>).table) {
      const column = new FileColumn(member as Table, source);
      return isPartial && (key === "values" || key === "columns") ? column : column.readAll();
    }
    const part = opened(member, source, isPartial);
    if (key !== "names") return part;
    const { count, chunks } = part as { count: number; chunks: Stored<Runs<Uint8Array>> };
    return new PackedNames(count, chunks);
  });
}

function readHeader(file: number, path: string): { version: number; header: unknown; start: number; size: number } {
  const { size } = fstatSync(file);
  const preamble = readBytes(file, Buffer.alloc(PREAMBLE_BYTES), 0);
  if (!preamble.subarray(0, MAGIC.length).equals(MAGIC)) throw foreign(path);
  if (size < PREAMBLE_BYTES) throw damaged(path, "it is cut short");
  const [version, length, checksum] = [0, 4, 8].map((offset) => preamble.readUInt32LE(MAGIC.length + offset));
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `${path} is an index of format ${version}, and this phraserank reads format ${FORMAT_VERSION}; install a newer one`,
    );
  }
  const start = PREAMBLE_BYTES + length;
  if (size < start) throw damaged(path, "it is cut short");
  const json = readBytes(file, Buffer.alloc(length), PREAMBLE_BYTES);
  if (version === 0 || length === 0 || crc32(json) !== checksum) throw damaged(path, "its header fails its checksum");
  const { bytes, contents } = JSON.parse(json.toString());
  if (size !== start + bytes) throw damaged(path, size < start + bytes ? "it is cut short" : "it is too long");
  return { version, header: contents, start, size };
}

/** Past the end of the file, the bytes stay as they were. */
function readBytes<Bytes extends Uint8Array>(file: number, target: Bytes, position: number): Bytes {
  for (let done = 0; done < target.length; ) {
    const bytesRead = readSync(file, target, done, Math.min(target.length - done, 2 ** 30), position + done);
    if (bytesRead === 0) break;
    done += bytesRead;
  }
  return target;
}

function foreign(path: string): InputError {
  return new InputError(`${path} is not a phraserank index, and was left as it is; give the index another path`);
}

function damaged(path: string, sign: string): InputError {
  return new InputError(
    `the index ${path} is damaged: ${sign}. Restore it, or delete it and index the documents again`,
  );
}

import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { InputError } from "../../support/errors.js";
import type { Contents } from "./contents.js";

/*
 * An index file is: MAGIC; the format version, the header's length and its CRC-32, as 32-bit little-endian numbers;
 * the header; the tables. The header is `Contents` as JSON, in which each typed array and each list of names is
 * replaced by a `Table` that says where its bytes are.
 */

const MAGIC = Buffer.from("phraserank index");
const FORMAT_VERSION = 1;
const PREAMBLE_BYTES = MAGIC.length + 12;
const ARRAY_KINDS = { Int8Array, Uint8Array, Uint16Array, Uint32Array, Float32Array };

interface Table {
  table: keyof typeof ARRAY_KINDS | "names";
  /** From the end of the header. */
  offset: number;
  bytes: number;
  checksum: number;
}

export function indexFileBytes(contents: Contents): Uint8Array[] {
  const tables: Uint8Array[] = [];
  let offset = 0;
  function place(table: Table["table"], data: ArrayBufferView): Table {
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    tables.push(bytes);
    offset += bytes.length;
    return { table, offset: offset - bytes.length, bytes: bytes.length, checksum: crc32(bytes) };
  }
  const body = JSON.stringify(contents, (key, value) => {
    if (key === "names") return place("names", Buffer.from(JSON.stringify(value)));
    return ArrayBuffer.isView(value) ? place(value.constructor.name as Table["table"], value) : value;
  });
  const header = Buffer.from(`{"bytes":${offset},"contents":${body}}`);
  const numbers = Buffer.alloc(PREAMBLE_BYTES - MAGIC.length);
  [FORMAT_VERSION, header.length, crc32(header)].forEach(
    (value, index) => void numbers.writeUInt32LE(value, 4 * index),
  );
  return [Buffer.concat([MAGIC, numbers, header]), ...tables];
}

/**
 * Reads and verifies an index file; undefined where there is none. `pick` sees the header, whose tables are still
 * unread, and chooses the parts to load. It blocks: checking costs more than reading, and on a busy machine each turn
 * through the thread pool costs more than both.
 */
export function readIndexFile<Part>(path: string, pick: (header: Contents) => Part): Part | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isDirectory()) {
    throw new InputError(`${path} is a folder; an index is one file, so name one, such as ${path}/documents.idx`);
  }
  if (!found.isFile()) throw foreign(path);
  const file = openSync(path, "r");
  try {
    const { contents, start } = readHeader(file, path);
    return load(pick(contents), (table) => readTable(file, path, start, table)) as Part;
  } finally {
    closeSync(file);
  }
}

function readHeader(file: number, path: string): { contents: Contents; start: number } {
  const { size } = fstatSync(file);
  const preamble = readBytes(file, 0, PREAMBLE_BYTES);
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
  const header = readBytes(file, PREAMBLE_BYTES, length);
  if (version === 0 || length === 0 || crc32(header) !== checksum) throw damaged(path, "its header fails its checksum");
  const { bytes, contents } = JSON.parse(header.toString());
  if (size !== start + bytes) throw damaged(path, size < start + bytes ? "it is cut short" : "it is too long");
  return { contents, start };
}

function load(value: unknown, read: (table: Table) => unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if ("table" in value) return read(value as Table);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, load(part, read)]));
}

function readTable(file: number, path: string, start: number, table: Table): unknown {
  const bytes = readBytes(file, start + table.offset, table.bytes);
  if (crc32(bytes) !== table.checksum) throw damaged(path, "a table fails its checksum");
  return table.table === "names" ? JSON.parse(bytes.toString()) : new ARRAY_KINDS[table.table](bytes.buffer);
}

/** Past the end of the file, the bytes stay zero. */
function readBytes(file: number, position: number, length: number): Buffer<ArrayBuffer> {
  const bytes = Buffer.from(new ArrayBuffer(length));
  for (let done = 0; done < length; ) {
    const bytesRead = readSync(file, bytes, done, Math.min(length - done, 2 ** 30), position + done);
    if (bytesRead === 0) break;
    done += bytesRead;
  }
  return bytes;
}

function foreign(path: string): InputError {
  return new InputError(`${path} is not a phraserank index, and was left as it is; give the index another path`);
}

function damaged(path: string, sign: string): InputError {
  return new InputError(
    `the index ${path} is damaged: ${sign}. Restore it, or delete it and index the documents again`,
  );
}

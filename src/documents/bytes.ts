import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { InputError } from "../support/errors.js";
import { certainEncoding, Decoder, standardName } from "./encoding.js";
import { MAX_BYTES, tooLarge } from "./limits.js";

export const STANDARD_INPUT = "-";

const CHUNK_BYTES = 64 * 1024;
const HEAD_BYTES = 1024;
const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);

/** A file's content, decompressed. `chunks` is all of it and can be read once; `head` is a look at its start. */
export interface Bytes {
  head: Buffer;
  chunks: AsyncIterable<Buffer>;
  /** The standard name of the encoding that the user gave. */
  encoding?: string;
  /** Lets go of a file that was refused before `chunks` was read. */
  close(): Promise<unknown>;
}

export async function openBytes(path: string, encoding?: string): Promise<Bytes> {
  return streamBytes(path === STANDARD_INPUT ? process.stdin : createReadStream(path), encoding);
}

export async function streamBytes(stream: AsyncIterable<Buffer>, encoding?: string): Promise<Bytes> {
  return { ...(await unzipped(await peek(stream))), encoding: encoding && standardName(encoding) };
}

async function unzipped(stored: Bytes): Promise<Bytes> {
  if (!stored.head.subarray(0, 2).equals(GZIP_MAGIC)) return stored;
  const { createGunzip } = await import("node:zlib");
  // Failures reach the reader through the returned stream.
  return peek(pipeline(stored.chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}));
}

async function peek(stream: AsyncIterable<Buffer>): Promise<Bytes> {
  const iterator = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  // A whole line is enough, so that a slow pipe gets its first answer at once.
  while (head.length < HEAD_BYTES && !head.includes("\n")) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, chunks: chunks(), close: async () => iterator.return?.() };
}

/** The content of a file that is read in one piece. Stops as soon as it passes the limit. */
export async function collect({ chunks }: Bytes, limit = MAX_BYTES): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw tooLarge("the file", limit);
    parts.push(chunk);
  }
  return Buffer.concat(parts, size);
}

/** A stray NUL, as fixed-width exports leave, does not make a file binary. */
export function refuseBinary(content: Buffer, encoding?: string): Buffer {
  const start = content.toString("latin1", 0, HEAD_BYTES);
  if (!start.includes("\0") || certainEncoding(content, encoding)) return content;
  const controls = start.replace(/[\s!-~\x80-\xff]/g, "").length;
  if (controls <= Math.min(3 + start.length / 20, start.length / 3)) return content;
  throw new InputError("not text: a binary file, or UTF-16 without a byte-order mark (--encoding utf-16le reads that)");
}

export async function collectText(bytes: Bytes): Promise<string> {
  return new Decoder(bytes.encoding).decode(refuseBinary(await collect(bytes), bytes.encoding));
}

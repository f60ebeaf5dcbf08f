import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import type { LimitError } from "../support/errors.js";
import { type Bytes, refuseBinary } from "./bytes.js";
import { certainEncoding, Decoder } from "./encoding.js";
import { MAX_BYTES, tooLarge } from "./limits.js";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** How far to look for the end of an oversized line before giving up on the rest of the file. */
const MAX_SKIPPED_BYTES = 5 * MAX_BYTES;

/** Runs of whole lines, with their line ends. An error stands in for one line that is past the limit. */
export async function* lineBlocks(bytes: Bytes): AsyncGenerator<Buffer | LimitError> {
  let open: Buffer[] = [];
  let openBytes = 0;
  for await (let chunk of asciiCompatible(bytes)) {
    const end = endOfLastLine(chunk);
    if (end === 0) {
      openBytes += chunk.length;
      if (openBytes > MAX_SKIPPED_BYTES) throw tooLarge("a line");
      if (openBytes > MAX_BYTES) open = [];
      else open.push(chunk);
      continue;
    }
    const rest = chunk.subarray(end);
    chunk = chunk.subarray(0, end);
    const firstEnd = chunk.indexOf(LINE_FEED) + 1 || chunk.indexOf(CARRIAGE_RETURN) + 1;
    if (openBytes + firstEnd - 1 > MAX_BYTES) {
      yield tooLarge("the line");
      yield chunk.subarray(firstEnd);
    } else yield Buffer.concat([...open, chunk]);
    open = [rest];
    openBytes = rest.length;
  }
  if (openBytes > 0) yield openBytes > MAX_BYTES ? tooLarge("the line") : Buffer.concat(open);
}

/** A final carriage return does not count: its line feed may be in the next chunk. */
function endOfLastLine(chunk: Buffer): number {
  return chunk.lastIndexOf(LINE_FEED) + 1 || chunk.subarray(0, -1).lastIndexOf(CARRIAGE_RETURN) + 1;
}

/** Line ends can be found in the bytes of every supported encoding but UTF-16. */
export async function* asciiCompatible({ head, chunks, encoding: named }: Bytes): AsyncGenerator<Buffer> {
  const encoding = certainEncoding(head, named);
  if (!encoding) return yield* chunks;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** As `lineBlocks`, decoded. */
export async function* textBlocks(bytes: Bytes): AsyncGenerator<string | LimitError> {
  const decoder = new Decoder(bytes.encoding?.startsWith("utf-16") ? undefined : bytes.encoding);
  let isFirst = true;
  for await (const block of lineBlocks(bytes)) {
    yield block instanceof Error ? block : await decoder.decode(isFirst ? refuseBinary(block) : block);
    isFirst = false;
  }
}

/** The lines of a block, each with its line end. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

import { InputError } from "../../support/errors.js";
import type { Bytes } from "../bytes.js";
import { MBOX_SEPARATOR } from "../formats.js";
import { MAX_BYTES, tooLarge } from "../limits.js";
import { lineBlocks, splitLines } from "../lines.js";
import { type Batches, Failure } from "../problems.js";
import type { SourceDocument } from "../types.js";
import { parseMessage } from "./mail.js";

interface Message {
  place: string;
  /** In Latin-1, which keeps every byte: each message names its own encoding. */
  lines: string[];
  size: number;
}

/** Splits only at a full separator line, since list archives leave "From " unescaped at the start of body lines. */
export async function* readMbox(path: string, bytes: Bytes): Batches<SourceDocument> {
  let message: Message | undefined;
  let number = 0;
  for await (const block of lineBlocks(bytes)) {
    if (block instanceof Error) {
      if (!message) throw block;
      message.size = Number.POSITIVE_INFINITY;
      number++;
      continue;
    }
    for (const line of splitLines(block.toString("latin1"))) {
      number++;
      if (MBOX_SEPARATOR.test(line) || /^From (?:-|\S+@\S+)?\s*$/.test(line.slice(0, 300))) {
        if (message) yield [await toDocument(message, bytes.encoding)];
        message = { place: `${path}:${number}`, lines: [], size: 0 };
      } else if (message) {
        message.size += line.length;
        if (message.size <= MAX_BYTES) message.lines.push(line.replace(/^>(?=>*From )/, ""));
      } else if (line.trim()) throw new InputError('not an mbox file: it does not start with a "From " line');
    }
  }
  if (message) yield [await toDocument(message, bytes.encoding)];
}

async function toDocument({ place, lines, size }: Message, encoding?: string): Promise<SourceDocument | Failure> {
  if (size > MAX_BYTES) return new Failure(place, tooLarge("the message"));
  try {
    return { id: place, place, ...(await parseMessage(Buffer.from(lines.join(""), "latin1"), encoding)) };
  } catch (error) {
    return new Failure(place, error);
  }
}

import { LimitError } from "../support/errors.js";
import { MAX_TEXT_LENGTH } from "../support/limits.js";

/** Bytes in one file, line, row or message, after decompression. */
export const MAX_BYTES = MAX_TEXT_LENGTH;

/** Bytes in a PDF or DOCX file, which are mostly pictures. The text inside is held to MAX_BYTES. */
export const MAX_CONTAINER_BYTES = 5 * MAX_BYTES;

/** Levels of nesting in HTML, XML and JSON. Real documents stay under 100. */
export const MAX_DEPTH = 1000;

/** Tags, lines or marks in one document. Each costs hundreds of bytes, so the size limit alone would not bound memory. */
export const MAX_ELEMENTS = 1_000_000;

export function tooMany(what: string, limit = MAX_ELEMENTS): LimitError {
  return new LimitError(`the document has more than the limit of ${limit.toLocaleString("en-US")} ${what}`);
}

/** Refuses a text in which a global pattern matches more than MAX_ELEMENTS times. */
export function limitMatches(text: string, pattern: RegExp, what: string): void {
  if (text.length <= MAX_ELEMENTS) return;
  let count = 0;
  for (const _ of text.matchAll(pattern)) if (++count > MAX_ELEMENTS) throw tooMany(what);
}

export function tooLarge(what: string, limit = MAX_BYTES): LimitError {
  return new LimitError(`${what} is larger than the limit of ${limit / 2 ** 20} MB for one document`);
}

export function tooDeep(format: string, limit = MAX_DEPTH): LimitError {
  return new LimitError(`the ${format} is nested deeper than the limit of ${limit} levels`);
}

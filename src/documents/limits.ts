import { LimitError } from "../errors.js";
import { MAX_TEXT_LENGTH } from "../limits.js";

/** Bytes in one file, line, row or message, after decompression. */
export const MAX_BYTES = MAX_TEXT_LENGTH;

/** Levels of nesting in HTML, Markdown and JSON. Real documents stay under 100. */
export const MAX_DEPTH = 500;

export function tooLarge(what: string): LimitError {
  return new LimitError(`${what} is larger than the limit of ${MAX_BYTES / 2 ** 20} MB for one document`);
}

export function tooDeep(format: string, limit = MAX_DEPTH): LimitError {
  return new LimitError(`the ${format} is nested deeper than the limit of ${limit} levels`);
}

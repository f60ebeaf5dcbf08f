/** UTF-16 units in one document, title included. 50 MB of UTF-8 never holds more. */
export const MAX_TEXT_LENGTH = 50 * 1024 * 1024;

export const MAX_DISTINCT_WORDS = 500_000;

/** More than 50 MB of prose holds, in any language. */
export const MAX_WORDS = 12_000_000;

/** Sequences of words that stand more than once in one document. */
export const MAX_REPEATS = 2_000_000;

/** UTF-16 units in one document, title included. 50 MB of UTF-8 never holds more. */
export const MAX_TEXT_LENGTH = 50 * 1024 * 1024;

export const MAX_DISTINCT_WORDS = 500_000;

import { fold } from "./fold.js";

/*
 * Text is cut on three levels, in the same way for every language:
 *
 *   token   KX200-refreshToken     what stands between spaces and punctuation
 *   words   KX200, refreshToken    cut at hyphens, dots, slashes and the like
 *   parts   KX, 200, refresh, Token    cut at capitals and digits
 */

/** Longer words are data, such as base64. */
const LONGEST_WORD = 64;
/** A word of more parts is a hash. */
const MOST_PARTS = 6;
/** `555-1234` is also typed without its hyphen, but `1/2` is never `12`. */
const LEAST_JOINED_DIGITS = 6;

const UNSPACED = lettersOf("Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar");
const HANGUL = lettersOf("Hangul");

function lettersOf(...scripts: string[]): string {
  return `[[[\\p{L}\\p{M}]--[\\u0300-\\u036f]]&&[${scripts.map((script) => `\\p{scx=${script}}`).join("")}]]`;
}

function tokenPattern(letter: string): string {
  // Without a bound, a run of millions of letters would overflow the engine's stack.
  const word = `${letter}{1,1000}(?:\\+\\+|(?<=\\b[A-Za-z])#(?!\\w))?`;
  return `(?:(?<![^\\s\\(])\\.(?=[A-Za-z]))?${word}(?:(?:://|::|__|[\\-_.\\/:@'&+=?]|(?<=\\d),(?=\\d))${word}){0,31}`;
}

const ASCII_TOKENS = new RegExp(tokenPattern("[A-Za-z0-9]"), "g");
const PLAIN_WORD = new RegExp(`^[A-Za-z0-9]{1,${LONGEST_WORD}}$`);
const SIMPLE_WORD = new RegExp(`^[A-Za-z][a-z]{0,${LONGEST_WORD - 1}}$`);
const NOT_ASCII = /[^\0-\x7f]/;
/** Compiling these takes longer than a whole search, so English text never asks for them. */
let unicode: { tokens: RegExp; unspaced: RegExp; hangul: RegExp } | undefined;
let segmenter: Intl.Segmenter | undefined;

function unicodePatterns(): NonNullable<typeof unicode> {
  const spaced = tokenPattern(`[[\\p{L}\\p{M}\\p{N}]--${UNSPACED}--${HANGUL}]`);
  // Intl.Segmenter takes quadratic time on Node 20, so a run without spaces is cut.
  unicode ??= {
    tokens: new RegExp(`${spaced}|${UNSPACED}{1,200}|${HANGUL}{1,${LONGEST_WORD}}`, "gv"),
    unspaced: new RegExp(`^${UNSPACED}`, "v"),
    hangul: new RegExp(`^${HANGUL}`, "v"),
  };
  return unicode;
}

/** Calls `visit` with each token in turn. A word that is broken at a line's end is one token. */
export function forEachToken(text: string, visit: (token: string) => void): void {
  const plain = (NOT_ASCII.test(text) ? normalised(text) : text).replace(/-[ \t]{0,8}\r?\n[ \t]{0,16}/g, "-");
  const pattern = NOT_ASCII.test(plain) ? (unicode ?? unicodePatterns()).tokens : ASCII_TOKENS;
  for (let at = 0; ; ) {
    pattern.lastIndex = at;
    const match = pattern.exec(plain);
    if (!match) return;
    at = pattern.lastIndex;
    visit(match[0]);
  }
}

function normalised(text: string): string {
  return text
    .replace(/[™℠]/g, " ")
    .normalize("NFKC")
    .replace(/\u00ad\s*|\u200c|\u200d|\u2060|[\ufe00-\ufe0f]/g, "")
    .replace(/[’\u02bc]/g, "'")
    .replace(/[\u2010\u2011]/g, "-");
}

/** One word, with no parts and no other forms, as most tokens are. */
export function isSimple(token: string): boolean {
  return SIMPLE_WORD.test(token);
}

/** Chinese, Japanese, Thai and the like. */
export function isUnspaced(token: string): boolean {
  return token.charCodeAt(0) >= 0xe00 && (unicode ?? unicodePatterns()).unspaced.test(token);
}

export function isHangul(token: string): boolean {
  return token.charCodeAt(0) >= 0x1100 && (unicode ?? unicodePatterns()).hangul.test(token);
}

export function isAddress(token: string): boolean {
  return /:\/\/|^www\.|@.+\.|\.[a-z]{2,6}\//i.test(token);
}

/** The mailbox, the host and the domains above it. */
export function namesInAddress(address: string): string[] {
  const [authority] = address.replace(/^\w+:\/\//, "").split(/[/?:]/);
  const [host, ...mailbox] = authority.split("@").reverse();
  return [...mailbox, ...host.split(".").map((_, at, labels) => labels.slice(at).join("."))];
}

/** The dots of `2.4.1` and the signs of `C++` and `C#` stay. */
export function wordsOf(token: string): string[] {
  if (PLAIN_WORD.test(token)) return [token];
  const words = token.replace(/(?<=\d),(?=\d{3}(?!\d))/g, "").match(/(?:[^-_./:@'&+=?,]|(?<=\d)\.(?=\d))+(?:\+\+)?/g);
  return (words ?? []).filter((word) => word.length <= LONGEST_WORD && fold(word) !== "");
}

/** Empty for a word of one part. */
export function partsOf(word: string): string[] {
  if (/^[A-Z]?[a-z]*$|^[A-Z]+s?$/.test(word)) return [];
  const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/u);
  return parts.length > 1 && parts.length <= MOST_PARTS ? parts : [];
}

/** `3.12` for `3.12.1`, and `J45` for `J45.9`. */
export function shorterVersions(word: string): string[] {
  return Array.from(word.matchAll(/\./g), ({ index }) => word.slice(0, index)).filter((start) => /\D/.test(start));
}

export function joined(words: string[]): string {
  const glued = words.join("");
  if (!/\d/.test(glued) || glued.replace(/\D/g, "").length >= LEAST_JOINED_DIGITS) return glued;
  return words.reduce((all, word) => (/\d$/.test(all) && /^\d/.test(word) ? `${all}-${word}` : all + word), "");
}

/** The token as one word, where that is none of its words: `wifi` for `wi-fi`, and `.NET` with its dot. */
export function wholeOf(token: string, words: string[]): string[] {
  const whole = words.length === 1 && token[0] === "." ? `.${words[0]}` : joined(words);
  return words.length === 0 || whole === words[0] || whole.length > 2 * LONGEST_WORD ? [] : [whole];
}

/** The words of unspaced text, by the system's dictionary. */
export function segmentsOf(token: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  return Array.from(segmenter.segment(token), ({ segment }) => segment);
}

/** Every two characters in a row, which find a word however a dictionary would cut the text around it. */
export function bigramsOf(token: string): string[] {
  const characters = [...token];
  return characters.length === 1 ? characters : characters.slice(1).map((second, at) => characters[at] + second);
}

import type { LanguageRules } from "../languages/language.js";
import { Kind, kindAt, startsWord } from "./characters.js";

/** `Mixed` has a capital after its first letter (iPhone); words of scripts without case are `Lower`. */
export const Casing = { Lower: 0, Capital: 1, Mixed: 2, Upper: 3 } as const;
export type Casing = (typeof Casing)[keyof typeof Casing];

const PRINTABLE_ASCII = /^[!-~]+$/;

/** A word's source characters without soft hyphens; a line-end break leaves its hyphen, which `mendBrokenWords` judges. */
export function spell(source: string): string {
  if (!/[\s\u00ad\u2060\u200b]/.test(source)) return source;
  return source
    .replace(/\u00ad\s*|\u2060|\u200b/g, "")
    .replace(/([-\u2010\u2011])\s*[\n\r]\s*/g, "$1")
    .replace(/\s+/g, " ");
}

export function normalize(text: string, { lowerCase }: LanguageRules): string {
  const plain = PRINTABLE_ASCII.test(text)
    ? text
    : text
        .normalize("NFKC")
        .replace(/[’\u02bc]/g, "'")
        .replace(/[\u2010\u2013]/g, "-")
        .replace(/\u200d|[\ufe00-\ufe0f]/g, "");
  return lowerCase ? lowerCase(plain) : plain.toLowerCase();
}

export function casingOf(text: string): Casing {
  let uppers = 0;
  let lowers = 0;
  let hasInnerCapital = false;
  for (let at = 0; at < text.length; at++) {
    const kind = kindAt(text, at);
    if (kind === Kind.Lower) lowers++;
    if (kind !== Kind.Upper) continue;
    uppers++;
    if (at > 0 && startsWord(kindAt(text, at - 1))) hasInnerCapital = true;
  }
  if (uppers === 0) return Casing.Lower;
  if (lowers === 0) return Casing.Upper;
  return hasInnerCapital ? Casing.Mixed : Casing.Capital;
}

export function hasInnerCapital(casing: Casing): boolean {
  return casing === Casing.Mixed || casing === Casing.Upper;
}

/** A copy that holds on to nothing: V8 keeps a whole text alive while a slice of 13 or more of its characters lives. */
export function detached(slice: string): string {
  return slice.length < 13 ? slice : JSON.parse(JSON.stringify(slice));
}

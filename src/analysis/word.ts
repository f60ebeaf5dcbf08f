import { isLetter, Kind, kindAt } from "./characters.js";
import { type Language, NOUN, NUMBER, STOP } from "./languages/language.js";
import { combineHashes, hashText } from "./packed-table.js";
import type { StringNumbering } from "./string-numbering.js";
import { Casing, type Inflection, type Reading, type Role, type Word, WordClass } from "./types.js";

/** Overrules what the language says of a word. */
export interface Identity {
  isStop: boolean;
  /** The text whose lemma and stem the word takes. */
  sameAs: string;
}

const PRINTABLE_ASCII = /^[!-~]+$/;
const NO_TERMS: readonly string[] = [];

/** A word's source characters without soft hyphens; a line-end break leaves its hyphen, which `mendBrokenWords` judges. */
export function spell(source: string): string {
  if (PRINTABLE_ASCII.test(source)) return source;
  return source
    .replace(/\u00ad\s*|\u2060|\u200b/g, "")
    .replace(/([-\u2010\u2011])\s*[\n\r]\s*/g, "$1")
    .replace(/\s+/g, " ");
}

export function normalize(text: string, language: Language): string {
  const plain = PRINTABLE_ASCII.test(text)
    ? text
    : text
        .normalize("NFKC")
        .replace(/[’\u02bc]/g, "'")
        .replace(/[\u2010\u2013]/g, "-")
        .replace(/\u200d|[\ufe00-\ufe0f]/g, "");
  return language.lowerCase(plain);
}

/** Fields are set in the order of how often they are read, so that the hot ones share a cache line. */
export class WordRecord implements Word {
  readonly casing: Casing;
  readonly wordClass: WordClass;
  readonly role: Role;
  readonly inflection: Inflection;
  /** Integers stay in the object, where a fraction would be a second one to fetch. */
  private readonly verbOddsInTenths: number;
  readonly lemmaId: number;
  readonly stemId: number;
  readonly mayBeNoun: boolean;
  readonly parts: number;
  readonly hash: number;
  private readonly rarityInQuarters: number;
  readonly isCommon: boolean;
  readonly size: number;
  readonly text: string;
  readonly normal: string;
  readonly lemma: string;
  readonly stem: string;
  readonly terms: readonly string[];

  constructor(text: string, language: Language, keys: StringNumbering, identity?: Identity) {
    const normal = normalize(text, language);
    const keyText = identity ? spell(identity.sameAs) : text;
    const parts = partsOf(identity ? normalize(keyText, language) : normal, keyText);
    const { lemma, stem, hash, rarity, terms } =
      parts.length === 1 ? keysOf(parts[0], language) : compoundKeys(parts, language);
    this.casing = casingOf(text);
    const reading = identity ? (identity.isStop ? STOP : NOUN) : readingOf(normal, this.casing, language);
    this.wordClass = reading.wordClass;
    this.role = reading.role;
    this.inflection = reading.inflection;
    this.verbOddsInTenths = Math.round(10 * reading.verbOdds) | 0;
    this.lemmaId = keys.numberOf(lemma);
    this.stemId = stem === lemma ? this.lemmaId : keys.numberOf(stem);
    this.mayBeNoun = reading.mayBeNoun;
    this.parts = parts.length;
    this.hash = hash;
    this.rarityInQuarters = (4 * rarity) | 0;
    this.isCommon = language.isCommon(normal);
    this.size = identity ? text.split(" ").length : 1;
    this.text = text;
    this.normal = normal;
    this.lemma = lemma;
    this.stem = stem;
    this.terms = reading.wordClass === WordClass.Stop ? NO_TERMS : terms;
  }

  get verbOdds(): number {
    return this.verbOddsInTenths / 10;
  }

  get rarity(): number {
    return this.rarityInQuarters / 4;
  }
}

type Keys = Pick<Word, "lemma" | "stem" | "hash" | "rarity" | "terms">;

function keysOf(part: string, language: Language): Keys {
  const { lemma, stem } = language.keys(part);
  const hash = hashText(stem);
  return { lemma, stem, hash, rarity: language.rarity(hash), terms: [stem] };
}

function compoundKeys(parts: string[], language: Language): Keys {
  const keys = parts.map((part) => keysOf(part, language));
  const stems = keys.map(({ stem }) => stem);
  return {
    lemma: keys.map(({ lemma }) => lemma).join(" "),
    stem: stems.join(" "),
    hash: keys.map(({ hash }) => hash).reduce(combineHashes),
    rarity: Math.max(...keys.map(({ rarity }) => rarity)),
    terms: stems.filter((_, part) => !language.isStop(parts[part])),
  };
}

function partsOf(normal: string, text: string): string[] {
  if (!/[-. ]/.test(normal)) return [normal !== text && /[A-Z]{2}s$/.test(text) ? normal.slice(0, -1) : normal];
  if (/^(?:[a-z]\.)+[a-z]\.?$/.test(normal)) return [normal.replaceAll(".", "")];
  const parts = normal.split(/[- ](?=[^- ])/, 32).filter((part) => part !== "");
  return parts.length > 0 ? parts : [normal];
}

function readingOf(normal: string, casing: Casing, language: Language): Reading {
  const first = kindAt(normal, 0);
  if (normal[0] === "'" || normal === "&") return language.read(normal, casing);
  if (first === Kind.Digit ? isQuantity(normal, casing) : !hasLetter(normal)) return NUMBER;
  return language.read(normal, casing);
}

function hasLetter(normal: string): boolean {
  for (let at = 0; at < normal.length; at++) {
    const kind = kindAt(normal, at);
    if ((isLetter(kind) && normal[at] !== "_") || kind === Kind.Unspaced) return true;
  }
  return false;
}

/** 7.5, 2024-06-30, 3rd, 1990s and 10kg are quantities; 3D, 5G and 2-factor are words. */
function isQuantity(normal: string, casing: Casing): boolean {
  if (!hasLetter(normal)) return true;
  if (/^\d[dg]$/.test(normal)) return false;
  if (/^[\d.,:-]+(?:st|nd|rd|th|s|am|pm|[kmgt]b|[km]|x\d*)$/.test(normal)) return true;
  return casing === Casing.Lower && /^[\d.,:]+[a-z]{1,3}\d*$|^[\d.,]+-(?:year|month|week|day|hour|minute)/.test(normal);
}

function casingOf(text: string): Casing {
  let uppers = 0;
  let lowers = 0;
  let hasInnerCapital = false;
  for (let at = 0; at < text.length; at++) {
    const kind = kindAt(text, at);
    if (kind === Kind.Lower) lowers++;
    if (kind !== Kind.Upper) continue;
    uppers++;
    if (at > 0 && kindAt(text, at - 1) <= Kind.Digit) hasInnerCapital = true;
  }
  if (uppers === 0) return Casing.Lower;
  if (lowers === 0) return Casing.Upper;
  return hasInnerCapital ? Casing.Mixed : Casing.Capital;
}

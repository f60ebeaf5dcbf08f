import { isLetter, Kind, kindAt } from "./characters.js";
import { type Language, NOUN, NUMBER, STOP } from "./languages/language.js";
import { combineHashes, hashText } from "./packed-table.js";
import { Casing, type Inflection, type Reading, type Role, type Word, WordClass } from "./types.js";

/** Overrules what the language says of a word. */
export interface Identity {
  isStop: boolean;
  /** The text whose lemma and stem the word takes. */
  sameAs: string;
}

const SIMPLE = /^[A-Za-z\d]+$/;
const NO_TERMS: readonly string[] = [];

/** A word's source characters without soft hyphens; a line-end break leaves its hyphen, which `mendBrokenWords` judges. */
export function spell(source: string): string {
  if (SIMPLE.test(source)) return source;
  return source
    .replace(/\u00ad\s*|\u2060|\u200b/g, "")
    .replace(/([-\u2010\u2011])\s*[\n\r]\s*/g, "$1")
    .replace(/\s+/g, " ");
}

export function normalize(text: string, language: Language): string {
  const plain = SIMPLE.test(text)
    ? text
    : text
        .normalize("NFKC")
        .replace(/[’\u02bc]/g, "'")
        .replace(/[\u2010\u2013]/g, "-")
        .replace(/\u200d|[\ufe00-\ufe0f]/g, "");
  return language.lowerCase(plain);
}

export class WordRecord implements Word {
  readonly normal: string;
  readonly lemma: string;
  readonly stem: string;
  readonly terms: readonly string[];
  readonly casing: Casing;
  readonly parts: number;
  readonly size: number;
  readonly hash: number;
  readonly rarity: number;
  readonly isCommon: boolean;
  readonly wordClass: WordClass;
  readonly role: Role;
  readonly inflection: Inflection;
  readonly verbOdds: number;
  readonly mayBeNoun: boolean;
  lemmaId = 0;
  stemId = 0;
  sourceHash = 0;
  lastDocument = 0;

  constructor(
    readonly source: string,
    readonly text: string,
    language: Language,
    identity?: Identity,
  ) {
    this.normal = normalize(text, language);
    this.casing = casingOf(text);
    const reading = identity ? (identity.isStop ? STOP : NOUN) : readingOf(this.normal, this.casing, language);
    this.wordClass = reading.wordClass;
    this.role = reading.role;
    this.inflection = reading.inflection;
    this.verbOdds = reading.verbOdds;
    this.mayBeNoun = reading.mayBeNoun;

    const keyText = identity ? spell(identity.sameAs) : text;
    const parts = partsOf(identity ? normalize(keyText, language) : this.normal, keyText);
    const keys = parts.map((part) => language.keys(part));
    const stems = keys.map((key) => key.stem);
    const hashes = stems.map(hashText);
    this.parts = parts.length;
    this.size = identity ? text.split(" ").length : 1;
    this.lemma = parts.length === 1 ? keys[0].lemma : keys.map((key) => key.lemma).join(" ");
    this.stem = parts.length === 1 ? stems[0] : stems.join(" ");
    this.hash = hashes.reduce(combineHashes);
    this.rarity = Math.max(...hashes.map(language.rarity));
    this.isCommon = language.isCommon(this.normal);
    if (reading.wordClass === WordClass.Stop) this.terms = NO_TERMS;
    else this.terms = parts.length === 1 ? stems : stems.filter((_, part) => !language.isStop(parts[part]));
  }
}

function partsOf(normal: string, text: string): string[] {
  if (SIMPLE.test(normal)) return [/[A-Z]{2}s$/.test(text) ? normal.slice(0, -1) : normal];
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

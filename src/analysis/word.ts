import { Inflection, type Reading, Sense } from "../languages/language.js";
import type { Language } from "../languages/open.js";
import { isFunctionWord, Role } from "../languages/roles.js";
import { combineHashes, hashText } from "../support/packed-table.js";
import { isLetter, Kind, kindAt } from "./characters.js";
import { Casing, casingOf, hasInnerCapital, normalize, spell } from "./spelling.js";
import { fixedGuess, type Guess, guessByLetters } from "./tagger/letters.js";
import type { TaggerModel } from "./tagger/weights.js";
import { type Word, WordClass } from "./types.js";

/** Overrules what the language says of a word. */
export interface Identity {
  isStop: boolean;
  /** The text whose lemma and stem the word takes. */
  sameAs: string;
}

/** What making a word needs of its vocabulary. */
export interface WordSource {
  readonly language: Language;
  readonly model?: TaggerModel;
  rarityOf(stemHash: number): number;
  numberOf(key: string): number;
}

const PLAIN = /^[a-z]+$/;
const NO_TERMS: readonly string[] = [];

/** One distinct spelling, analysed once. It lives in a cache, so callers only ever get copies. */
export class CachedWord implements Word {
  readonly role: Role;
  readonly casing: Casing;
  /** Small integers that stand for `lemma` and `stem` within one vocabulary. */
  readonly lemmaId: number;
  readonly stemId: number;
  readonly guess: Guess;
  readonly sense: Sense;
  readonly inflection: Inflection;
  readonly isOrdinary: boolean;
  /** Hashes of `stem` and `normal`, the same in every process. */
  readonly hash: number;
  readonly normalHash: number;
  /** The words that it falls into, where a clitic is written as part of it. */
  pieces: CachedWord[] | undefined = undefined;
  /** Its parts between hyphens or spaces, and between spaces alone: more than one only for a term kept whole. */
  readonly parts: number;
  readonly size: number;
  /** An integer stays in the object, where a fraction would be a second one to fetch. */
  readonly rarityInQuarters: number;
  readonly text: string;
  readonly normal: string;
  readonly lemma: string;
  readonly stem: string;
  /** The lemma without spaces, in one of its accepted spellings. */
  readonly skeleton: string;
  /** A sum over the skeleton's letters, so that a phrase has one sum however it is spaced or ordered. */
  readonly letterSum: number;
  /** A bit for the stem of each part. A phrase lacks a word unless it has all of the word's bits. */
  readonly stemBits: number;
  private readonly partTerms: readonly string[] | undefined;

  constructor(text: string, source: WordSource, identity?: Identity) {
    const { language } = source;
    // Most words are small ASCII letters alone, and need none of the slower steps.
    const isPlain = !identity && PLAIN.test(text);
    const normal = isPlain ? text : normalize(text, language.rules);
    const keyText = identity ? spell(identity.sameAs) : text;
    const parts = isPlain ? [text] : partsOf(identity ? normalize(keyText, language.rules) : normal, keyText);
    const readings = parts.length === 1 ? undefined : parts.map((part) => readPart(part, language));
    const last = readings ? readings[readings.length - 1] : readPart(parts[0], language);
    const casing = isPlain ? Casing.Lower : casingOf(text);
    const sense = identity || readings ? Sense.None : last.sense;
    const role = identity ? (identity.isStop ? Role.Other : Role.None) : roleOf(normal, casing, sense, language);
    const fixed = identity && !identity.isStop ? WordClass.Noun : fixedClassOf(normal, casing, role, sense);
    const lemma = readings ? readings.map((part) => part.lemma).join(" ") : last.lemma;
    const stem = readings ? readings.map((part) => part.stem).join(" ") : last.stem;
    const hashes = readings?.map((part) => hashText(part.stem));
    const normalHash = hashText(normal);

    this.role = role;
    this.casing = casing;
    this.lemmaId = source.numberOf(lemma);
    this.stemId = stem === lemma ? this.lemmaId : source.numberOf(stem);
    this.guess =
      fixed === undefined && source.model
        ? guessByLetters(source.model, normal, last, parts.length)
        : fixedGuess(fixed ?? WordClass.Noun, role);
    this.sense = sense;
    this.inflection = last.inflection;
    this.isOrdinary = last.isOrdinary;
    this.hash = hashes ? hashes.reduce(combineHashes) : stem === normal ? normalHash : hashText(stem);
    this.normalHash = normalHash;
    this.parts = parts.length;
    this.size = identity ? text.split(" ").length : 1;
    const rarity = hashes ? Math.max(...hashes.map((hash) => source.rarityOf(hash))) : source.rarityOf(this.hash);
    this.rarityInQuarters = (4 * rarity) | 0;
    this.text = text;
    this.normal = normal;
    this.lemma = lemma;
    this.stem = stem;
    const respell = language.rules.respell;
    this.skeleton = readings
      ? readings.map((part) => respell?.(part.lemma) ?? part.lemma).join("")
      : (respell?.(lemma) ?? lemma);
    this.letterSum = letterSumOf(this.skeleton);
    this.stemBits = hashes ? hashes.reduce((bits, hash) => bits | bitOf(hash), 0) : bitOf(this.hash);
    this.partTerms = readings?.map((part) => part.stem).filter((_, part) => !language.roles.has(parts[part]));
  }

  get terms(): readonly string[] {
    return isFunctionWord(this.role) ? NO_TERMS : (this.partTerms ?? [this.stem]);
  }

  get rarity(): number {
    return this.rarityInQuarters / 4;
  }
}

const bitOf = (hash: number): number => 1 << (hash % 30);

function letterSumOf(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum += combineHashes(text.charCodeAt(at), 0) >> 10;
  return sum & 0x3fffffff;
}

export function readPart(part: string, { lexicon, stemmer, dates }: Language): Reading {
  if (lexicon) return lexicon.read(part);
  const stem = stemmer?.(part) || part;
  const sense = dates?.has(part) ? Sense.Date : Sense.None;
  return { lemma: stem, stem, sense, inflection: Inflection.None, isOrdinary: false, entry: 0, baseEntry: 0, usage: 0 };
}

export function partsOf(normal: string, text: string): string[] {
  if (!/[-. ]/.test(normal)) return [normal !== text && /[A-Z]{2}s$/.test(text) ? normal.slice(0, -1) : normal];
  if (/^(?:[a-z]\.)+[a-z]\.?$/.test(normal)) return [normal.replaceAll(".", "")];
  const parts = normal.split(/[- ](?=[^- ])/, 32).filter((part) => part !== "");
  return parts.length > 0 ? parts : [normal];
}

function roleOf(normal: string, casing: Casing, sense: Sense, { roles, lexicon }: Language): Role {
  const listed = roles.get(normal);
  if (listed !== undefined) return listed;
  if (normal.endsWith("n't")) return Role.Modal;
  const isLoneLetter = normal.length === 1 && casing === Casing.Lower && /[a-zà-ӿ]/.test(normal);
  if (isLoneLetter || normal[0] === "'" || sense === Sense.Filler) return Role.Other;
  // Chat draws words out (sooo, umm) and repeats them (hahaha, uh-huh).
  if (hasInnerCapital(casing) || !looksDrawnOut(normal)) return Role.None;
  // Other languages spell with three of a letter: Schifffahrt, copiii.
  if (/([a-zа-я])\1\1\1|^([a-zа-я]{2})\2\2/.test(normal) || (lexicon && /([a-z])\1\1/.test(normal))) return Role.Other;
  const isFiller = (part: string): boolean =>
    roles.get(part) === Role.Other ||
    lexicon?.read(part).sense === Sense.Filler ||
    (!lexicon?.knows(part) && roles.get(part.replace(/(.)\1$/, "$1")) === Role.Other);
  return lexicon && normal.split("-").every(isFiller) ? Role.Other : Role.None;
}

function looksDrawnOut(normal: string): boolean {
  for (let at = 1; at < normal.length; at++) {
    const code = normal.charCodeAt(at);
    if (code === 45) return true;
    if (code === normal.charCodeAt(at - 1) && (at === normal.length - 1 || code === normal.charCodeAt(at + 1)))
      return true;
  }
  return normal.length > 5 && normal[0] === normal[2] && normal[1] === normal[3];
}

/** The class of a word that the tagger has no say over. */
function fixedClassOf(normal: string, casing: Casing, role: Role, sense: Sense): WordClass | undefined {
  if (isFunctionWord(role)) return WordClass.Stop;
  if (kindAt(normal, 0) === Kind.Digit ? isQuantity(normal, casing) : !hasLetter(normal)) return WordClass.Number;
  // Lower-case "march" and "sun" are no dates.
  const isDate =
    sense === Sense.Date && (casing !== Casing.Lower || !/^(?:march|mar|august|sat|sun|wed)$/.test(normal));
  return isDate ? WordClass.Adverb : undefined;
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
  return (
    casing === Casing.Lower && /^[\d.,:]+\p{L}{1,3}\d*$|^[\d.,]+-(?:year|month|week|day|hour|minute)/u.test(normal)
  );
}

import { detached } from "../../analysis/spelling.js";
import type { IndexSettings } from "../store.js";
import { accentedForms, fold } from "./fold.js";
import {
  bigramsOf,
  forEachToken,
  isAddress,
  isHangul,
  isSimple,
  isUnspaced,
  joined,
  namesInAddress,
  partsOf,
  segmentsOf,
  shorterVersions,
  wholeOf,
  wordsOf,
} from "./split.js";
import { type WordKeys, wordKeys } from "./word-keys.js";

const MOST_CACHED = 100_000;
const LONGEST_CACHED = 40;
/** In a longer token, such as a URL, nobody glues two neighbours together. */
const MOST_GLUED = 4;
const NONE: readonly never[] = [];

/** A stem, and the text that it was made from. */
export interface Stem {
  term: string;
  word: string;
}

/** What an index holds for one token. */
export interface TokenTerms {
  /** Of the words that say something of a topic, in order. */
  stems: Stem[];
  /** Of their parts and joined forms. */
  moreStems: readonly Stem[];
  /** Every word, folded, in order. */
  words: string[];
  /** Other ways to type them. */
  forms: readonly string[];
}

type UserWords = Omit<IndexSettings, "language">;

/** Turns the text of one language into what an index holds. Documents and queries pass through the same steps. */
export class Chain {
  readonly #language: string;
  readonly #cache = new Map<string, TokenTerms>();
  readonly #kept: Set<string>;
  readonly #banned: Set<string>;
  readonly #bannedPhrases?: RegExp;

  constructor(language: string, { stopWords = [], keepWords = [], terms = [] }: UserWords) {
    this.#language = language;
    this.#kept = new Set([...keepWords.map((word) => fold(word.trim())), ...terms.map((term) => term.trim())]);
    const phrases = stopWords.map((word) => word.trim().split(/\s+/));
    this.#banned = new Set(phrases.filter(({ length }) => length === 1).map(([word]) => this.#lemma(word)));
    const patterns = phrases
      .filter(({ length }) => length > 1)
      .map((words) => words.map((word) => word.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&")).join("\\s+"));
    if (patterns.length > 0) {
      this.#bannedPhrases = new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "giu");
    }
  }

  keys(word: string): WordKeys {
    const keys = wordKeys(word, this.#language);
    return keys.isStop && (this.#kept.has(word) || this.#kept.has(fold(word))) ? { ...keys, isStop: false } : keys;
  }

  /** Whether the user has made it a stop word. Unlike a language's own, those cannot be searched for. */
  isBanned(token: string): boolean {
    return this.#banned.size > 0 && this.#banned.has(this.#lemma(token));
  }

  /** The words of a token that the user allows. */
  wordsOf(token: string): string[] {
    if (this.#banned.size === 0) return wordsOf(token);
    return this.isBanned(token) ? [] : wordsOf(token).filter((word) => !this.isBanned(word));
  }

  /** The same for text without spaces, which falls into runs at the user's stop words. */
  runsOf(token: string): string[][] {
    const runs: string[][] = [[]];
    for (const segment of segmentsOf(token)) {
      if (this.isBanned(segment)) runs.push([]);
      else runs[runs.length - 1].push(segment);
    }
    return runs.filter(({ length }) => length > 0);
  }

  forEachToken(text: string, visit: (token: string) => void): void {
    forEachToken(this.#bannedPhrases ? text.replace(this.#bannedPhrases, " ") : text, visit);
  }

  termsOf(token: string): TokenTerms {
    return this.#cache.get(token) ?? this.#newTerms(token);
  }

  #newTerms(token: string): TokenTerms {
    const own = detached(token);
    let terms: TokenTerms;
    if (isSimple(own) && !this.isBanned(own)) {
      terms = { stems: this.#stems([own]), moreStems: NONE, words: [own.toLowerCase()], forms: NONE };
    } else terms = isUnspaced(own) ? this.#unspacedTerms(own) : this.#spacedTerms(own);
    if (this.#cache.size === MOST_CACHED) this.#cache.clear();
    if (own.length <= LONGEST_CACHED) this.#cache.set(own, terms);
    return terms;
  }

  #lemma(token: string): string {
    return wordKeys(joined(wordsOf(token)), this.#language).lemma;
  }

  #stems(words: string[]): Stem[] {
    const stems: Stem[] = [];
    for (const word of words) {
      const { stem, isStop } = this.keys(word);
      if (!isStop) stems.push({ term: stem, word });
    }
    return stems;
  }

  #unspacedTerms(token: string): TokenTerms {
    const runs = this.runsOf(token);
    const texts = runs.map((segments) => segments.join(""));
    const words = texts.flatMap(bigramsOf);
    // One Han character can be a word.
    const forms = (texts.join("").match(/\p{sc=Han}/gu) ?? []).filter((character) => !words.includes(character));
    return { stems: this.#stems(runs.flat()), moreStems: [], words, forms };
  }

  #spacedTerms(token: string): TokenTerms {
    const spelt = this.wordsOf(token);
    const words = spelt.map(fold);
    const parts = spelt.map(partsOf);
    const leaves = spelt.flatMap((word, at) => (parts[at].length > 0 ? parts[at] : word));
    const whole = wholeOf(token, spelt);
    const glued = leaves.length > 2 && leaves.length <= MOST_GLUED ? neighboursJoined(leaves) : [];
    const syllables = isHangul(token) ? spelt.flatMap((word) => [word[0], ...bigramsOf(word)]) : [];
    const names = isAddress(token) ? namesInAddress(token).flatMap((name) => wholeOf(name, this.wordsOf(name))) : [];
    const forms = new Set([...[...whole, ...glued, ...names, ...syllables].map(fold), ...spelt.flatMap(accentedForms)]);
    const exact = { words, forms: [...forms].filter((form) => !words.includes(form)) };

    const hasApostrophe = token.includes("'");
    if (isAddress(token) || (hasApostrophe && this.keys(token).isStop)) return { stems: [], moreStems: [], ...exact };
    const stems = this.#stems(spelt);
    const more = [
      ...this.#stems(parts.flat().filter((part) => part.length > 1 || /\d/.test(part))),
      ...this.#stems([...spelt, ...parts.flat()].flatMap(shorterVersions)),
      ...this.#stems(hasApostrophe ? [] : whole).map(({ term }) => ({ term, word: token })),
    ];
    return { stems, moreStems: more.filter(({ term }) => !stems.some((stem) => stem.term === term)), ...exact };
  }
}

function neighboursJoined(words: string[]): string[] {
  return words.slice(1).map((second, at) => joined([words[at], second]));
}

const NO_USER_WORDS: UserWords = {};
const chains = new WeakMap<UserWords, Map<string, Chain>>();

export function chainFor(settings: IndexSettings, language = settings.language): Chain {
  const owner = settings.stopWords || settings.keepWords || settings.terms ? settings : NO_USER_WORDS;
  const byLanguage = chains.get(owner) ?? new Map<string, Chain>();
  let chain = byLanguage.get(language);
  if (!chain) {
    chain = new Chain(language, owner);
    chains.set(owner, byLanguage.set(language, chain));
  }
  return chain;
}

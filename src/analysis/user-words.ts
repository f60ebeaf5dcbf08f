import { isFunctionWord } from "../languages/roles.js";
import { preparedOnce } from "../support/prepared-lists.js";
import type { Scanner } from "./scanner.js";
import { normalize, spell } from "./spelling.js";
import { findTerms, type TermMatch, TermTrie } from "./term-finder.js";
import { isContent } from "./types.js";
import type { Vocabulary } from "./vocabulary.js";
import { type CachedWord, partsOf, readPart } from "./word.js";

/** From a variant to its main spelling, or from a main spelling to a list of its variants. */
export type Synonyms = Record<string, string | string[]>;

export interface UserWords {
  /** Further stop words. */
  stopWords?: readonly string[];
  /** Stop words to treat as ordinary words. */
  keepWords?: readonly string[];
  /** Terms that are never split. */
  terms?: readonly string[];
  /** Spellings that count as one entry. */
  synonyms?: Synonyms;
}

/** Looking through a larger object for changes would cost more than an extraction, so it is read once. */
const MOST_SYNONYMS_REREAD = 100;
const largeSynonyms = new WeakMap<object, TermTrie>();

export function isKnownLargeObject(value: unknown): boolean {
  return largeSynonyms.has(value as object);
}

const termTrie = preparedOnce((terms) => new TermTrie(terms.map((term) => [term, term])));
const pairTrie = preparedOnce(
  (pairs) => new TermTrie(pairs.flatMap((variant, at) => (at % 2 === 0 ? [[variant, pairs[at + 1]]] : []))),
);

function synonymTrie(synonyms: Synonyms): TermTrie {
  const known = largeSynonyms.get(synonyms);
  if (known) return known;
  const pairs: string[] = [];
  const names = Object.keys(synonyms);
  for (const name of names) {
    const value = synonyms[name];
    if (typeof value === "string") pairs.push(name, value, value, value);
    else for (const variant of [name, ...value]) pairs.push(variant, name);
  }
  const trie = pairTrie(pairs);
  if (names.length > MOST_SYNONYMS_REREAD) largeSynonyms.set(synonyms, trie);
  return trie;
}

type KeysFor = (vocabulary: Vocabulary, own?: UserLexicon) => Set<string>;

/** Prepares a list's keys, which are made again only for another language or other terms. */
export function keyedList(
  keysOf: (list: readonly string[], vocabulary: Vocabulary, own?: UserLexicon) => string[],
): (list: readonly string[]) => KeysFor {
  return preparedOnce((list): KeysFor => {
    const made = new WeakMap<Vocabulary, { keys: Set<string>; own?: UserLexicon }>();
    return (vocabulary, own) => {
      let known = made.get(vocabulary);
      if (known === undefined || !(own ? own.equals(known.own) : known.own === undefined)) {
        known = { keys: new Set(keysOf(list, vocabulary, own)), own };
        made.set(vocabulary, known);
      }
      return known.keys;
    };
  });
}

const stoppedPhrases = preparedOnce((words) => termTrie(words.filter((word) => /\S\s+\S/.test(word))));
const keptSpellings = keyedList((words, { language }) => words.map((word) => normalize(word.trim(), language.rules)));
const stoppedLemmas = keyedList((words, { language }) =>
  words.map((word) =>
    partsOf(normalize(spell(word.trim()), language.rules), word)
      .map((part) => readPart(part, language).lemma)
      .join(" "),
  ),
);

/** The user's lists, prepared. */
export class UserLexicon {
  /** Where two match equally far, the earlier wins. */
  private readonly tries: TermTrie[];
  private readonly stopped: KeysFor | undefined;
  private readonly kept: KeysFor | undefined;

  private constructor({ terms, synonyms, stopWords, keepWords }: UserWords) {
    const tries = [synonyms && synonymTrie(synonyms), stopWords && stoppedPhrases(stopWords), terms && termTrie(terms)];
    this.tries = tries.filter((trie): trie is TermTrie => trie?.isEmpty === false);
    this.stopped = stopWords?.length ? stoppedLemmas(stopWords) : undefined;
    this.kept = keepWords?.length ? keptSpellings(keepWords) : undefined;
  }

  static of(lists: UserWords): UserLexicon | undefined {
    return lists.terms || lists.synonyms || lists.stopWords || lists.keepWords ? new UserLexicon(lists) : undefined;
  }

  equals(other: UserLexicon | undefined): boolean {
    const { tries, stopped, kept } = this;
    const hasSameTries = other?.tries.length === tries.length && tries.every((trie, at) => trie === other.tries[at]);
    return hasSameTries && stopped === other.stopped && kept === other.kept;
  }

  /** Scans a text so that each term and synonym is one token. */
  scan(text: string, scanner: Scanner, vocabulary: Vocabulary): void {
    // An acronym must keep its capitals, or the term "IT" would take every "it".
    const isTerm = ({ start, end, main }: TermMatch): boolean => {
      const found = text.slice(start, end);
      return found === main || /[A-Z]{2}/.test(found) || !vocabulary.language.roles.has(found.toLowerCase());
    };
    let scanned = 0;
    for (const { start, end, main } of findTerms(this.tries, text, isTerm)) {
      scanner.scan(scanned, start);
      scanner.push(vocabulary.override(text.slice(start, end), false, main), start, end);
      scanned = end;
    }
    scanner.scan(scanned, text.length);
  }

  /** Applies `stopWords` and `keepWords`. An added stop word covers its case and number variants. */
  applyStopWords(words: CachedWord[], vocabulary: Vocabulary): void {
    const stopped = this.stopped?.(vocabulary);
    const kept = this.kept?.(vocabulary);
    if (!stopped && !kept) return;
    words.forEach(({ role, guess, normal, lemma, text }, token) => {
      if (!isContent(guess.wordClass) && kept?.has(normal)) words[token] = vocabulary.override(text, false);
      else if (!isFunctionWord(role) && stopped?.has(lemma)) words[token] = vocabulary.override(text, true);
    });
  }
}

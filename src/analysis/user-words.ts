import type { Scanner } from "./scanner.js";
import { TermFinder, type TermMatch } from "./term-finder.js";
import { type Word, WordClass } from "./types.js";
import type { Vocabulary } from "./vocabulary.js";
import { normalize } from "./word.js";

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

/** The user's lists, prepared for one language. */
export class UserLexicon {
  private readonly finder = new TermFinder();
  private readonly stoppedLemmas: Set<string>;
  private readonly kept: Set<string>;

  constructor(
    private readonly vocabulary: Vocabulary,
    { terms = [], synonyms = {}, stopWords = [], keepWords = [] }: UserWords,
  ) {
    for (const term of [...terms, ...stopWords.filter((word) => /\S\s+\S/.test(word))])
      this.finder.add(term, term.trim());
    for (const [name, value] of Object.entries(synonyms)) {
      for (const variant of [name, value].flat())
        this.finder.add(variant, (typeof value === "string" ? value : name).trim());
    }
    this.stoppedLemmas = new Set(stopWords.map((word) => vocabulary.override(word.trim(), true).lemma));
    this.kept = new Set(keepWords.map((word) => normalize(word.trim(), vocabulary.language)));
  }

  /** Scans a text so that each term and synonym is one token. */
  scan(text: string, scanner: Scanner): void {
    // An acronym must keep its capitals, or the term "IT" would take every "it".
    const isTerm = ({ start, end, main }: TermMatch): boolean => {
      const found = text.slice(start, end);
      return found === main || /[A-Z]{2}/.test(found) || !this.vocabulary.language.isStop(found.toLowerCase());
    };
    let scanned = 0;
    for (const { start, end, main } of this.finder.matches(text, isTerm)) {
      scanner.scan(scanned, start);
      scanner.push(this.vocabulary.override(text.slice(start, end), false, main), start, end);
      scanned = end;
    }
    scanner.scan(scanned, text.length);
  }

  /** Applies `stopWords` and `keepWords`. An added stop word covers its case and number variants. */
  applyStopWords(words: Word[]): void {
    words.forEach(({ wordClass, normal, lemma, text }, token) => {
      if (wordClass >= WordClass.Adverb && this.kept.has(normal)) words[token] = this.vocabulary.override(text, false);
      else if (wordClass !== WordClass.Stop && this.stoppedLemmas.has(lemma))
        words[token] = this.vocabulary.override(text, true);
    });
  }
}

const prepared = new WeakMap<Vocabulary, { lists: readonly string[][]; lexicon: UserLexicon }>();

/** Reuses the last call's work while the lists have the same contents. */
export function userLexicon(vocabulary: Vocabulary, options: UserWords): UserLexicon | undefined {
  const { terms = [], synonyms, stopWords = [], keepWords = [] } = options;
  if (!synonyms && terms.length + stopWords.length + keepWords.length === 0) return undefined;
  const lists = [terms, stopWords, keepWords, [JSON.stringify(synonyms ?? {})]];
  const last = prepared.get(vocabulary);
  const isSame = (list: readonly string[], at: number): boolean =>
    list.length === last?.lists[at].length && list.every((item, index) => item === last.lists[at][index]);
  if (last && lists.every(isSame)) return last.lexicon;
  const lexicon = new UserLexicon(vocabulary, options);
  prepared.set(vocabulary, { lists: lists.map((list) => [...list]), lexicon });
  return lexicon;
}

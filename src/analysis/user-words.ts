import { Kind, kindAt, startsWord } from "./characters.js";
import type { Scanner } from "./scanner.js";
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

interface TermFinder {
  pattern: RegExp;
  mainSpellings: Map<string, string>;
}

const foldTerm = (term: string): string =>
  term
    .trim()
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/(?<=\w)-(?=\w)|\s+/g, " ");
let latest: { key: string; finder: TermFinder } | undefined;

function termFinder({ terms = [], synonyms = {}, stopWords = [] }: UserWords): TermFinder {
  const stopPhrases = stopWords.filter((word) => /\S\s+\S/.test(word));
  const key = JSON.stringify([terms, synonyms, stopPhrases]);
  if (latest?.key === key) return latest.finder;
  const mainSpellings = new Map([...terms, ...stopPhrases].map((term) => [foldTerm(term), term]));
  for (const [name, value] of Object.entries(synonyms)) {
    const main = typeof value === "string" ? value : name;
    for (const variant of [name, value].flat()) mainSpellings.set(foldTerm(variant), main);
  }
  mainSpellings.delete("");
  const alternatives = [...mainSpellings.keys()]
    .sort((a, b) => b.length - a.length)
    .map((term) =>
      term
        .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
        .replaceAll("'", "['’]")
        .replaceAll(" ", "(?:-|[^\\S\\n]{0,8}\\n?[^\\S\\n]{0,16}(?<=\\s))"),
    );
  // An empty class matches nothing, where an empty list of alternatives would match everywhere.
  const pattern = new RegExp(`(${alternatives.join("|") || "[]"})(?:(?<=\\w{3})e?s)?(?<=\\W|\\w(?![\\w+#]))`, "gi");
  latest = { key, finder: { pattern, mainSpellings } };
  return latest.finder;
}

/** Scans a text so that each of the user's terms and synonyms is one token. */
export function scanAroundTerms(text: string, scanner: Scanner, vocabulary: Vocabulary, options: UserWords): void {
  let scanned = 0;
  if (options.terms || options.synonyms || options.stopWords) {
    const { pattern, mainSpellings } = termFinder(options);
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const end = match.index + match[0].length;
      const main = mainSpellings.get(foldTerm(match[1]));
      // A short acronym must keep its capitals, or the term "IT" would take every "it".
      const isStopWord =
        !/[A-Z]{2}/.test(match[1]) && vocabulary.language.isStop(match[0].toLowerCase()) && match[1] !== main;
      if (isStopWord || isInsideWord(text, match.index) || isInsideWord(text, end)) {
        pattern.lastIndex = match.index + 1;
        continue;
      }
      scanner.scan(scanned, match.index);
      scanner.push(vocabulary.override(match[0], false, main), match.index, end);
      scanned = end;
    }
  }
  scanner.scan(scanned, text.length);
}

function isInsideWord(text: string, at: number): boolean {
  return startsWord(kindAt(text, at - 1)) && kindAt(text, at) <= Kind.Mark;
}

/** Applies `stopWords` and `keepWords`. An added stop word covers its case and number variants. */
export function applyStopWords(words: Word[], vocabulary: Vocabulary, { stopWords, keepWords }: UserWords): void {
  if (!stopWords && !keepWords) return;
  const stopped = new Set(stopWords?.map((word) => vocabulary.override(word.trim(), true).lemma));
  const kept = new Set(keepWords?.map((word) => normalize(word.trim(), vocabulary.language)));
  words.forEach((word, token) => {
    if (word.wordClass >= WordClass.Adverb && kept.has(word.normal))
      words[token] = vocabulary.override(word.text, false);
    else if (word.wordClass !== WordClass.Stop && stopped.has(word.lemma))
      words[token] = vocabulary.override(word.text, true);
  });
}

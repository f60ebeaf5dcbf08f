import { tokenize } from "../../analysis/tokenize.js";
import { Gap, isHead } from "../../analysis/types.js";
import { checkOptions, checkValue, flag, oneOf, type Rules, strings, wholeNumber } from "../../support/rules.js";
import { NOUN_PHRASE_PATTERN } from "../counts/chunks.js";
import type { CountOptions } from "../counts/count.js";
import {
  type CountedPhrase,
  countsRule,
  hasWords,
  mainLanguage,
  type PhraseCounts,
  shownSpelling,
} from "../counts/phrase-counts.js";
import { spellingsOf, valueSpelling } from "../counts/spellings.js";
import { compareText, fold } from "../fold.js";
import { piecesOf } from "../fragments.js";
import { looseKey, typedKey } from "../typed-key.js";
import { checkMethod, METHODS, type Method, votesByDocument, WEIGHINGS } from "./suggest-methods.js";

export interface Suggestion {
  phrase: string;
  /** A whole number of at least 1, as search engines want. Its scale depends on the method. */
  weight: number;
  /** The documents that hold the phrase. */
  documents: number;
}

export interface SuggestOptions {
  /** Default 1000. */
  top?: number;
  /** Default `keyphrases`, or `chunks` for counts made with a pattern. */
  method?: Method;
  /** Phrases that each document votes for, with `tfidf` and `idf`. Default 3. */
  perDocument?: number;
  /** The fewest occurrences. Default 5 with `pmi`, 2 with `tfidf` and `idf`, else 1. */
  minCount?: number;
  minDocuments?: number;
  minWords?: number;
  /** Keep only phrases whose words are all nouns. */
  nounsOnly?: boolean;
  /** Phrases that are listed whatever their weight and the filters say, if they were counted. */
  allow?: string[];
  /** Words and phrases that no suggestion may hold. */
  deny?: string[];
  /** Default `weight`, best first. `phrase` is alphabetical, so that two lists can be compared line by line. */
  sort?: "weight" | "phrase";
}

const suggestRules: Rules<SuggestOptions> = {
  top: wholeNumber(1),
  method: oneOf(METHODS),
  perDocument: wholeNumber(1),
  minCount: wholeNumber(1),
  minDocuments: wholeNumber(1),
  minWords: wholeNumber(1),
  nounsOnly: flag,
  allow: strings,
  deny: strings,
  sort: oneOf(["weight", "phrase"]),
};

/** A phrase or a field's value on its way into the list. Few get that far, so it is spelled on demand. */
interface Entry {
  key: string;
  weight: number;
  documents: number;
  spell(): string;
}

/** The options of `countPhrases` that make the counts which `suggest` needs for these options of its own. */
export function countingFor(
  { method = "keyphrases", allow = [] }: SuggestOptions,
  given: CountOptions = {},
): CountOptions {
  // "war and peace" is no candidate, but is counted once it is a term.
  const terms = [...(given.terms ?? []), ...allow.filter((phrase) => !isPlainNounPhrase(phrase, given.language))];
  return {
    ...given,
    perDocument: votesByDocument(method),
    pattern: given.pattern ?? (method === "chunks" ? NOUN_PHRASE_PATTERN : undefined),
    terms: terms.length > 0 ? terms : undefined,
  };
}

function isPlainNounPhrase(phrase: string, language = "en"): boolean {
  const { classes, gaps } = tokenize(phrase, { language });
  return classes.every((wordClass, token) => isHead(wordClass) && (token === 0 || gaps[token] === Gap.None));
}

/** A list for autosuggest: the collection's phrases and its counted field values, one spelling each. */
export function suggest(counts: PhraseCounts, options: SuggestOptions = {}): Suggestion[] {
  checkValue("counts", counts, countsRule);
  checkOptions(options, suggestRules);
  const { top = 1000, perDocument = 3, allow = [], deny = [] } = options;
  const method = options.method ?? (counts.settings.pattern === undefined ? "keyphrases" : "chunks");
  checkMethod(method, counts);
  const language = mainLanguage(counts);
  const { weigh, minCount } = WEIGHINGS[method];
  const weights = weigh(counts, counts.phrases.filter(filterOf(options, minCount)), perDocument);
  const entryOf = (phrase: CountedPhrase): Entry => {
    const { key, documents } = phrase;
    return { key, weight: weights.get(phrase) ?? 0, documents, spell: () => shownSpelling(counts, phrase) };
  };
  const allowed = allow.flatMap((phrase) => counts.phrasesByKey.get(typedKey(phrase, language)) ?? []).map(entryOf);
  const phrases = Array.from(weights.keys(), entryOf).sort(byWeight);
  const ranked = phrases.concat(valueEntries(counts, phrases.slice(0, top))).sort(byWeight);

  const isDenied = denialOf(deny, language);
  const listed = new Map<string, Suggestion>();
  const offer = ({ weight, documents, spell }: Entry, isAllowed: boolean): void => {
    const phrase = spell();
    // "corn starch", "cornstarch" and "Cornstárch" are one suggestion.
    const variant = looseKey(phrase, language).replaceAll(" ", "");
    if (listed.has(variant) || (!isAllowed && isDenied(phrase))) return;
    listed.set(variant, { phrase, weight: Math.max(1, Math.round(weight)), documents });
  };
  for (const entry of allowed.sort(byWeight).slice(0, top)) offer(entry, true);
  for (let at = 0; at < ranked.length && listed.size < top; at++) offer(ranked[at], false);
  return inOrder([...listed.values()], options.sort);
}

function filterOf(options: SuggestOptions, usualMinCount: number): (phrase: CountedPhrase) => boolean {
  const { minCount = usualMinCount, minDocuments = 1, minWords = 1, nounsOnly } = options;
  return (phrase) =>
    phrase.count >= minCount &&
    phrase.documents >= minDocuments &&
    hasWords(phrase, minWords) &&
    (!nounsOnly || 2 * phrase.nouns > phrase.count);
}

/** Every method has its own scale, so a value earns for each document what the listed phrases earn on average. */
function valueEntries({ values }: PhraseCounts, listed: Entry[]): Entry[] {
  const unit = listed.reduce((sum, { weight, documents }) => sum + weight / documents, 0) / listed.length || 1;
  return Array.from(values, ([key, value]) => {
    const documents = spellingsOf(value).reduce((sum, [, count]) => sum + count, 0);
    return { key, weight: unit * documents, documents, spell: () => valueSpelling(value) };
  });
}

function byWeight(first: Entry, second: Entry): number {
  return second.weight - first.weight || second.documents - first.documents || compareText(first.key, second.key);
}

function denialOf(deny: string[], language: string): (phrase: string) => boolean {
  if (deny.length === 0) return () => false;
  const denied = new Set(deny.map((phrase) => looseKey(phrase, language)));
  return (phrase) => {
    const key = looseKey(phrase, language);
    return denied.has(key) || piecesOf(key).some((piece) => denied.has(piece));
  };
}

function inOrder(suggestions: Suggestion[], sort: SuggestOptions["sort"]): Suggestion[] {
  if (sort !== "phrase") return suggestions.sort((first, second) => second.weight - first.weight);
  return suggestions
    .map((suggestion) => ({ suggestion, folded: fold(suggestion.phrase) }))
    .sort((first, second) => compareText(first.folded, second.folded))
    .map(({ suggestion }) => suggestion);
}

import type { OpenIndex } from "../open-index.js";
import { FORMAT_ONE, type Term } from "../store.js";
import { chainFor } from "../terms/chain.js";
import { fold } from "../terms/fold.js";
import { inverseFrequency } from "../weights.js";
import { type Lookup, lookUp, type Match } from "./lookups.js";
import type { QueryWord } from "./query-words.js";

const LOOKED_UP_AS: Record<QueryWord["kind"], Lookup["as"]> = {
  word: "both",
  part: "both",
  whole: "both",
  segment: "stem",
  bigram: "exact",
};

/** What the index says of a word, whichever query it stands in. */
export interface WordFacts {
  kind: QueryWord["kind"];
  folded: string;
  /** What the index holds of the word itself. */
  own: Match[];
  /** The commonest of its stems there, with the languages that give it. */
  heldStem: Term | undefined;
  /** That one, or else its stem in the index's main language. */
  stem: string;
  /** The IDF of the word in any of its forms, roughly. */
  rarity: number;
  /** A stop word in the documents that have it. */
  isStop: boolean;
  /** A stop word but for its capitals, such as `IT`. */
  isName: boolean;
}

export interface MatchedWord {
  word: QueryWord;
  facts: WordFacts;
  /** What the index holds of other words that may mean it, each with its share of the weight. */
  others: { match: Match; share: number }[];
}

/** `lookUp` gives the very same list for a word for as long as it remembers it. */
const factsByMatches = new WeakMap<Match[], WordFacts>();

/** `standIns` has a key for each word that stands in for another, and under it the further ones, with their shares. */
export async function matchWords(
  index: OpenIndex,
  words: QueryWord[],
  standIns?: Map<string, Map<string, number>>,
): Promise<MatchedWord[]> {
  const lookups: Lookup[] = [];
  const shares: number[] = [];
  const ends: number[] = [];
  function addOther(form: string, share: number, as: Lookup["as"]): void {
    lookups.push({ text: form, spelling: form, as });
    shares.push(share);
  }
  for (let at = 0; at < words.length; at++) {
    const { text, spelling, kind, within } = words[at];
    const further = standIns?.get(text);
    lookups.push({ text, spelling, as: further ? "stand-in" : LOOKED_UP_AS[kind] });
    shares.push(1);
    // Most neighbours make no word together, and are not worth stemming.
    within.forEach((share, form) => void addOther(form, share, share < 1 ? "exact" : "both"));
    further?.forEach((share, form) => void addOther(form, share, "stand-in"));
    ends.push(lookups.length);
  }
  const found = await lookUp(index, lookups);
  const matched: MatchedWord[] = [];
  for (let at = 0, next = 0; at < words.length; at++) {
    const facts = factsOf(index, words[at], found[next++]);
    const others: MatchedWord["others"] = [];
    for (; next < ends[at]; next++) {
      if (found[next].length > 0) others.push(...found[next].map((match) => ({ match, share: shares[next] })));
    }
    matched.push({ word: words[at], facts, others });
  }
  return matched;
}

function factsOf(index: OpenIndex, word: QueryWord, own: Match[]): WordFacts {
  let facts = factsByMatches.get(own);
  if (facts?.kind !== word.kind) {
    facts = judged(index, word, own);
    factsByMatches.set(own, facts);
  }
  return facts;
}

function commonestStem(matches: Match[]): Term | undefined {
  let best: Match | undefined;
  for (const match of matches) if (!match.term.exact && match.frequency > (best?.frequency ?? 0)) best = match;
  return best?.term;
}

function judged(index: OpenIndex, word: QueryWord, own: Match[]): WordFacts {
  const { settings, languages = [] } = index;
  const { text, kind } = word;
  let stemmed = 0;
  let exact = 0;
  for (const { term, frequency } of own) {
    if (term.exact) exact = Math.max(exact, frequency);
    else stemmed += frequency;
  }
  const isListed = (spelt: string, language?: string): boolean =>
    kind !== "bigram" && language !== FORMAT_ONE && chainFor(settings, language).keys(spelt).isStop;
  const isLowerListed = isListed(text.toLowerCase());
  const isListedHere = isLowerListed && isListed(text);
  const isListedElsewhere = !isLowerListed && kind === "word" && languages.some((language) => isListed(text, language));
  // The index decides: `die` is a stop word among German documents, and a tool among English ones.
  const isStop = exact === 0 ? isListedHere : (isListedHere || isListedElsewhere) && 2 * stemmed <= exact;
  const heldStem = commonestStem(own);
  return {
    kind,
    folded: fold(text),
    own,
    heldStem,
    stem: heldStem?.term ?? chainFor(settings).keys(text).stem,
    rarity: inverseFrequency(index.documents, Math.max(stemmed, exact)),
    isStop,
    isName: isLowerListed && !isStop,
  };
}

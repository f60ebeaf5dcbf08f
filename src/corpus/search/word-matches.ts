import type { OpenIndex } from "../open-index.js";
import { FORMAT_ONE } from "../store.js";
import { chainFor } from "../terms/chain.js";
import { type Lookup, lookUp, type Match } from "./lookups.js";
import type { QueryWord } from "./query-words.js";

const LOOKED_UP_AS: Record<QueryWord["kind"], Lookup["as"]> = {
  word: "both",
  part: "both",
  whole: "both",
  segment: "stem",
  bigram: "exact",
};

export interface MatchedWord {
  word: QueryWord;
  /** What the index holds of the word itself. */
  own: Match[];
  /** The same of other words that may mean it, each with its share of the weight. */
  others: { match: Match; share: number }[];
  /** The documents that hold the word in any of its forms, roughly. */
  frequency: number;
  /** A stop word in the documents that have it. */
  isStop: boolean;
  /** A stop word but for its capitals, such as `IT`. */
  isName: boolean;
}

/** `standIns` has a key for each word that stands in for another, and under it the further ones, with their shares. */
export async function matchWords(
  index: OpenIndex,
  words: QueryWord[],
  standIns?: Map<string, Map<string, number>>,
): Promise<MatchedWord[]> {
  const lookups: Lookup[] = [];
  const shares = words.map(({ text, spelling, kind, within }) => {
    const further = standIns?.get(text);
    const list: number[] = [];
    lookups.push({ text, spelling, as: further ? "stand-in" : LOOKED_UP_AS[kind] });
    for (const [form, share] of within) {
      // Most neighbours make no word together, and are not worth stemming.
      lookups.push({ text: form, spelling: form, as: share < 1 ? "exact" : "both" });
      list.push(share);
    }
    for (const [form, share] of further ?? []) {
      lookups.push({ text: form, spelling: form, as: "stand-in" });
      list.push(share);
    }
    return list;
  });
  const found = await lookUp(index, lookups);
  let next = 0;
  return words.map((word, at) => {
    const own = found[next++];
    const others: MatchedWord["others"] = [];
    for (const share of shares[at]) for (const match of found[next++]) others.push({ match, share });
    return judged(index, word, own, others);
  });
}

function judged(index: OpenIndex, word: QueryWord, own: Match[], others: MatchedWord["others"]): MatchedWord {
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
  return { word, own, others, frequency: Math.max(stemmed, exact), isStop, isName: isLowerListed && !isStop };
}

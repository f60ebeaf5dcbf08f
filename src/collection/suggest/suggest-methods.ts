import { OptionError } from "../../support/errors.js";
import { type CountedPhrase, type PhraseCounts, wordsOf } from "../counts/phrase-counts.js";
import { compareText } from "../fold.js";
import { byKeyPhrases } from "./keyphrase-weights.js";

export const METHODS = ["keyphrases", "frequency", "tfidf", "idf", "pmi", "chunks"] as const;
export type Method = (typeof METHODS)[number];

/** Phrases with their weights. Those left out are not suggested. */
export type Weights = Map<CountedPhrase, number>;

interface Weighing {
  /** Weighs those of the collection's phrases that passed the filters. */
  weigh(counts: PhraseCounts, phrases: CountedPhrase[], perDocument: number): Weights;
  minCount: number;
}

export const WEIGHINGS: Record<Method, Weighing> = {
  keyphrases: { weigh: byKeyPhrases, minCount: 1 },
  frequency: { weigh: byDocuments, minCount: 1 },
  chunks: { weigh: byDocuments, minCount: 1 },
  tfidf: { weigh: byVotes((count) => count), minCount: 2 },
  idf: { weigh: byVotes(() => 1), minCount: 2 },
  pmi: { weigh: byMutualInformation, minCount: 5 },
};

export function votesByDocument(method: Method): boolean {
  return method === "tfidf" || method === "idf";
}

/** Each method needs its own kind of counts; with another kind it would give a list that only looks right. */
export function checkMethod(method: Method, { settings, groups, documents }: PhraseCounts): void {
  if (method === "chunks" && settings.pattern === undefined) {
    throw new OptionError("the chunks method needs counts that were made with a pattern");
  }
  if ((method === "keyphrases" || method === "pmi") && settings.pattern !== undefined) {
    throw new OptionError(`the ${method} method cannot use counts that were made with a pattern`);
  }
  if (votesByDocument(method) && (settings.by !== undefined || groups.size !== documents)) {
    throw new OptionError(`the ${method} method needs each document's own counts, which a sum does not hold`);
  }
}

function byDocuments(_: PhraseCounts, phrases: CountedPhrase[]): Weights {
  return new Map(phrases.map((phrase) => [phrase, phrase.documents]));
}

/** Each document votes for its best few phrases by term frequency times inverse document frequency. */
function byVotes(termFrequency: (count: number) => number): Weighing["weigh"] {
  return (counts, phrases, perDocument) => {
    const eligible = new Set(phrases.filter(({ whole }) => whole > 0));
    const votes: Weights = new Map();
    for (const { tallies } of counts.groups.values()) {
      const scored = Array.from(tallies, ([id, { count }]) => {
        const phrase = counts.phrases[id];
        return { phrase, score: termFrequency(count) * Math.log((1 + counts.documents) / phrase.documents) };
      })
        .filter(({ phrase }) => eligible.has(phrase))
        .sort((first, second) => second.score - first.score || compareText(first.phrase.key, second.phrase.key));
      for (const { phrase } of scored.slice(0, perDocument)) votes.set(phrase, (votes.get(phrase) ?? 0) + 1);
    }
    return votes;
  };
}

/** Pointwise mutual information (Church and Hanks 1990) of two or three words, in hundredths of a bit for each joint. */
function byMutualInformation(counts: PhraseCounts, phrases: CountedPhrase[]): Weights {
  const weights: Weights = new Map();
  for (const phrase of phrases) {
    const words = wordsOf(counts, phrase);
    if (words.length < 2 || words.length > 3 || words.length < phrase.key.split(" ").length) continue;
    // A word inside a hyphenated one is not counted alone, so it may seem rarer than its phrase.
    const chance = words.reduce((product, word) => product * (Math.max(word.count, phrase.count) / counts.words), 1);
    const bits = Math.log2(phrase.count / counts.words / chance) / (words.length - 1);
    if (bits > 0) weights.set(phrase, 100 * bits);
  }
  return weights;
}

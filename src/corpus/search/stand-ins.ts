import type { OpenIndex } from "../open-index.js";
import { FORMAT_ONE, type Term } from "../store.js";
import { chainFor } from "../terms/chain.js";
import { fold } from "../terms/fold.js";
import { mayBePrefix, type Nearness, nearnessTo } from "./nearness.js";

const MOST_STAND_INS = 8;
const NAMED_STAND_INS = 3;
const LEAST_HALF = 2;
const LEAST_TO_SPLIT = 5;
/** More than any one word can score. */
const TELLTALE_SCORE = 1000;
const SHARES: Record<Nearness, number> = { prefix: 1, typo: 0.8, compound: 1, "two typos": 0.6 };
const WORDING: Record<Nearness, string> = {
  prefix: "as a prefix of",
  typo: "as a typo for",
  compound: "as a part of",
  "two typos": "as a typo for",
};

/** What to search for in place of a word that the index lacks. */
export interface StandIn {
  /** The likeliest reading: one word, or the two that it falls into. */
  words: string[];
  /** The other readings, each with its share of the weight. */
  others: Map<string, number>;
  note: string;
}

interface Near {
  term: string;
  nearness: Nearness;
  frequency: number;
}

/** Tries the cheap and likely readings first. Only a thorough search goes on to every word of the index. */
export async function findStandIn(index: OpenIndex, word: string, isThorough: boolean): Promise<StandIn | undefined> {
  if (!mayBePrefix(word)) return undefined;
  const lead = `"${word}" is not in the index, and was matched`;
  let near = await nearWords(index, word, false);
  if (!near.some(({ nearness }) => nearness !== "two typos")) {
    const halves = await halvesOf(index, fold(word));
    if (halves) return { words: halves, others: new Map(), note: `${lead} as "${halves.join(" ")}"` };
    if (isThorough) near = await nearWords(index, word, true);
  }
  const closer = near.filter(({ nearness }) => nearness !== "two typos");
  const best = (closer.length > 0 ? closer : near)
    .sort((a, b) => SHARES[b.nearness] - SHARES[a.nearness] || b.frequency - a.frequency || (a.term < b.term ? -1 : 1))
    .slice(0, MOST_STAND_INS);
  if (best.length === 0) return undefined;
  const named = [...new Set(best.map(({ nearness }) => nearness))].map((kind) => {
    const terms = best.filter(({ nearness }) => nearness === kind).map(({ term }) => `"${term}"`);
    return `${WORDING[kind]} ${terms.slice(0, NAMED_STAND_INS).join(", ")}${terms.length > NAMED_STAND_INS ? ", ..." : ""}`;
  });
  return {
    words: [best[0].term],
    others: new Map(best.slice(1).map(({ term, nearness }) => [term, SHARES[nearness]])),
    note: `${lead} ${named.join(" and ")}`,
  };
}

/** The word as each kind of document in the index would hold it. */
function termsFor({ settings, languages = [] }: OpenIndex, word: string): Term[] {
  const terms: Term[] = [];
  if (languages.some((language) => language !== FORMAT_ONE)) terms.push({ term: fold(word), word, exact: true });
  if (languages.includes(FORMAT_ONE)) {
    terms.push({ term: chainFor(settings).keys(word).stem, word, languages: [FORMAT_ONE] });
  }
  return terms;
}

async function nearWords(index: OpenIndex, word: string, anywhere: boolean): Promise<Near[]> {
  const near = new Map<string, Near>();
  for (const typed of termsFor(index, word)) {
    const terms = (await index.store.nearTerms?.(typed, anywhere)) ?? [];
    const frequencies = await index.documentFrequencies(terms.map((term) => ({ ...typed, term, word: term })));
    const nearnessOf = nearnessTo(typed.term);
    for (const [at, term] of terms.entries()) {
      // On a server, the stems of format 1 still have their accents.
      const nearness = fold(term) === typed.term ? "typo" : nearnessOf(term);
      if (nearness && frequencies[at] > 0) near.set(term, { term, nearness, frequency: frequencies[at] });
    }
  }
  return [...near.values()];
}

/** `ice` and `cream` for `icecream`, where some document has them side by side. */
async function halvesOf(index: OpenIndex, word: string): Promise<string[] | undefined> {
  if (word.length < LEAST_TO_SPLIT || !index.languages) return undefined;
  const cuts = Array.from({ length: word.length - 2 * LEAST_HALF + 1 }, (_, at) => at + LEAST_HALF);
  const halves = cuts.map((cut): [string, string] => [word.slice(0, cut), word.slice(cut)]);
  const exact = (term: string) => ({ term, word: term, exact: true, weight: 1 });
  const frequencies = await index.documentFrequencies(halves.flat().map(exact));
  for (const [at, words] of halves.entries()) {
    const [first, second] = frequencies.slice(2 * at);
    if (first === 0 || second === 0) continue;
    const terms = [exact(words[first < second ? 0 : 1])];
    const [best] = await index.store.nearest({ terms, bonuses: [{ words, score: TELLTALE_SCORE }], limit: 1 });
    if (best?.score > TELLTALE_SCORE) return words;
  }
  return undefined;
}

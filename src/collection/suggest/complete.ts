import { checkOptions, checkValue, listOf, type Rule, string, wholeNumber } from "../../support/rules.js";
import { compareText, fold } from "../fold.js";

export interface Completion {
  phrase: string;
  weight: number;
}

export interface CompleteOptions {
  /** Default 10. */
  top?: number;
}

/** The heaviest phrases that have a word starting with `prefix`, ignoring case, accents and punctuation. */
export type Completer = (prefix: string, options?: CompleteOptions) => Completion[];

const completionRule: Rule = {
  expected: "a phrase and a weight",
  accepts: (value) =>
    typeof (value as Completion)?.phrase === "string" && Number.isFinite((value as Completion).weight),
};

const completionsRule = listOf(completionRule, "a list of { phrase, weight }");

// Chinese and Japanese are written without spaces, so any of their characters may start a word.
const WORD_START = /(?<![^ ])[^ ]|[\p{sc=Han}\p{sc=Katakana}]/gu;

/** Answers one prefix, and sorts only the phrases that could match it. For many prefixes, use `createCompleter`. */
export function complete(prefix: string, suggestions: readonly Completion[], options?: CompleteOptions): Completion[] {
  checkValue("prefix", prefix, string);
  checkValue("suggestions", suggestions, completionsRule);
  const typed = fold(prefix).trimEnd();
  return createCompleter(suggestions.filter(({ phrase }) => fold(phrase).includes(typed)))(prefix, options);
}

/** Sorts every phrase's tails, one from each word on, so that a prefix's matches are one run of neighbours. */
export function createCompleter(suggestions: readonly Completion[]): Completer {
  checkValue("suggestions", suggestions, completionsRule);
  const ranked = suggestions.toSorted((first, second) => second.weight - first.weight);
  const entries: { tail: string; rank: number }[] = [];
  ranked.forEach(({ phrase }, rank) => {
    const folded = fold(phrase);
    for (const { index } of folded.matchAll(WORD_START)) entries.push({ tail: `${folded.slice(index)} `, rank });
  });
  entries.sort((first, second) => compareText(first.tail, second.tail));
  const tails = entries.map(({ tail }) => tail);
  const ranks = Int32Array.from(entries, ({ rank }) => rank);

  return (prefix, options = {}) => {
    checkValue("prefix", prefix, string);
    checkOptions(options, { top: wholeNumber(1) });
    const typed = fold(prefix);
    if (typed === "" && prefix.trim() !== "") return [];
    const matches = ranks.subarray(firstAtLeast(tails, typed), firstAtLeast(tails, `${typed}\uffff`));
    return smallest(matches, options.top ?? 10).map((rank) => ({
      phrase: ranked[rank].phrase,
      weight: ranked[rank].weight,
    }));
  };
}

function firstAtLeast(sorted: readonly string[], value: string): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The `count` smallest distinct values, ascending. Once that many are held, most others cost one comparison. */
function smallest(values: Int32Array, count: number): number[] {
  const trimmed = (held: number[]): number[] => [...new Set(held)].sort((a, b) => a - b).slice(0, count);
  let held: number[] = [];
  let bound = Number.POSITIVE_INFINITY;
  for (let at = 0; at < values.length; at++) {
    if (values[at] < bound && held.push(values[at]) >= 4 * count) {
      held = trimmed(held);
      if (held.length === count) bound = held[count - 1];
    }
  }
  return trimmed(held);
}

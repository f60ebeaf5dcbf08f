import type { Chain } from "../terms/chain.js";
import { fold } from "../terms/fold.js";
import { bigramsOf, isHangul, isSimple, isUnspaced, joined, partsOf, wholeOf } from "../terms/split.js";

/** What the parts of a word earn together, beside the word. */
const PARTS_WEIGHT = 0.7;
const BIGRAM_WEIGHT = 0.7;
/** `data base` may mean `database`, but `car pet` need not mean `carpet`. */
const SPACED_JOIN_SHARE = 0.8;

/** One thing that a query asks for. */
export interface QueryWord {
  text: string;
  /** As typed. It differs where `text` is a joined form. */
  spelling: string;
  /**
   * A `word` or a `part` of one is sought exactly and by its stem, and so is a `whole` token, joined. Text without
   * spaces is sought by the stem of each `segment`, and exactly by each `bigram`.
   */
  kind: "word" | "part" | "whole" | "segment" | "bigram";
  weight: number;
  /** The number of the token in which it first stands. */
  token: number;
  /** Longer forms that hold it, each with its share of the weight: `wifi` for the `wi` of `wi-fi`. */
  within: Map<string, number>;
}

export interface QueryWords {
  /** Distinct, in reading order; parts and wholes come last. */
  words: QueryWord[];
  /** The folded words as an index lists them, repeats included. */
  sequence: string[];
}

/** Cuts a query as the chain cuts a document. `replacements` gives, by folded word, what to read in its place. */
export function queryWords(text: string, chain: Chain, replacements?: Map<string, string[]>): QueryWords {
  const found = new Map<string, QueryWord>();
  const words: QueryWord[] = [];
  const late: QueryWord[] = [];
  const sequence: string[] = [];
  let tokens = 0;
  let previous: { text: string; words: QueryWord[] } | undefined;

  function add(text: string, kind: QueryWord["kind"], weight: number, within?: string[]): QueryWord {
    const name = `${kind} ${text.length <= 4 ? text : text.toLowerCase()}`;
    let word = found.get(name);
    if (!word) {
      word = { text, spelling: text, kind, weight: 0, token: tokens, within: new Map() };
      found.set(name, word);
      (kind === "word" || kind === "segment" ? words : late).push(word);
    }
    word.weight += weight;
    if (within) for (const form of within) word.within.set(form, 1);
    return word;
  }

  function addUnspaced(segments: string[]): void {
    for (const segment of segments) {
      add(segment, "segment", 1);
      tokens++;
    }
    for (const bigram of bigramsOf(segments.join(""))) sequence.push(add(bigram, "bigram", BIGRAM_WEIGHT).text);
  }

  function addSpaced(token: string): void {
    const typed = chain.wordsOf(token);
    const spelt = replacements ? typed.flatMap((word) => replacements.get(fold(word)) ?? word) : typed;
    const whole = wholeOf(token, spelt);
    const words: QueryWord[] = [];
    for (const word of spelt) {
      sequence.push(fold(word));
      words.push(add(word, "word", 1, whole));
      const parts = partsOf(word);
      for (const part of parts) words.push(add(part, "part", PARTS_WEIGHT / parts.length, [word, ...whole]));
      if (word.length <= 2 || !isHangul(word)) continue;
      // Korean endings and particles come last.
      for (const [at, bigram] of bigramsOf(word).entries()) add(bigram, "bigram", BIGRAM_WEIGHT / (at + 2));
    }
    for (const form of whole) add(form, "whole", 1).spelling = token;
    joinToPrevious(joined(spelt), words);
  }

  function joinToPrevious(text: string, words: QueryWord[]): void {
    if (previous && words.length > 0) {
      const form = joined([previous.text, text]);
      for (const { within } of previous.words.concat(words)) if (!within.has(form)) within.set(form, SPACED_JOIN_SHARE);
    }
    previous = words.length > 0 ? { text, words } : undefined;
  }

  chain.forEachToken(text, (token) => {
    tokens++;
    if (!replacements && isSimple(token) && !chain.isBanned(token)) {
      sequence.push(token.toLowerCase());
      joinToPrevious(token, [add(token, "word", 1)]);
    } else if (isUnspaced(token)) {
      previous = undefined;
      for (const segments of chain.runsOf(token)) addUnspaced(segments);
    } else addSpaced(token);
  });
  for (const word of late) words.push(word);
  return { words, sequence };
}

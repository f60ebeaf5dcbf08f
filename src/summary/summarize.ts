import { type TokenizeOptions, tokenizeRules } from "../analysis/options.js";
import { tokenize } from "../analysis/tokenize.js";
import type { TextInput, Tokens } from "../analysis/types.js";
import { checkOptions, type Rules, wholeNumber } from "../support/rules.js";
import { likenesses, rankSentences, type SentenceVectors, sentenceVectors, type Term } from "./sentence-graph.js";
import { type Sentence, sentencesOf } from "./sentences.js";

export interface SummarizeOptions extends TokenizeOptions {
  /** The most sentences to return. Default 3. */
  sentences?: number;
}

export interface SummarySentence {
  /** The text from `start` to `end`, which are UTF-16 offsets. */
  text: string;
  start: number;
  end: number;
  /** From 0 to 1, which is the best sentence's. */
  score: number;
}

export const summarizeRules: Rules<SummarizeOptions> = { sentences: wholeNumber(1), ...tokenizeRules };

/** What the first sentence gains in a text of up to `SHORT_TEXT` sentences. Longer texts open with background. */
const OPENING_BONUS = 10;
const SHORT_TEXT = 40;
const TITLE_BONUS = 2;
/** Outside these lengths in words a sentence loses in proportion: a long one is central merely by its length. */
const SHORT_SENTENCE = 6;
const LONG_SENTENCE = 30;
/** What is left to a line without a full stop, such as an item of a list. */
const FRAGMENT_SHARE = 0.2;
/** A sentence whose cosine with a chosen one is higher says the same. */
const REPEAT = 0.8;

/** The sentences that best stand for a document, in reading order. */
export function summarize(input: TextInput, options: SummarizeOptions = {}): SummarySentence[] {
  checkOptions(options, summarizeRules);
  const { sentences: wanted = 3, ...analysis } = options;
  const tokens = tokenize(input, analysis);
  const sentences = candidatesOf(tokens);
  if (sentences.length === 0) return [];
  const space = sentenceVectors(tokens, sentences);
  const scores = scoresOf(tokens, sentences, space);
  const best = scores.reduce((most, score) => Math.max(most, score));
  return choose(scores, space, wanted).map((place) => {
    const { start, end } = sentences[place];
    return { text: tokens.text.slice(start, end), start, end, score: Number((scores[place] / best).toPrecision(4)) };
  });
}

/** Leaves out headings, and the copies of a sentence, which would vote for each other. */
function candidatesOf(tokens: Tokens): Sentence[] {
  const all = sentencesOf(tokens);
  const hasProse = all.some(({ isComplete }) => isComplete);
  const seen = new Set<string>();
  return all.filter(({ first, last, isComplete }) => {
    if (hasProse && !isComplete && last - first <= SHORT_SENTENCE) return false;
    const words = tokens.words.slice(first, last).map(({ normal }) => normal);
    return seen.size < seen.add(words.join(" ")).size;
  });
}

function scoresOf(tokens: Tokens, sentences: Sentence[], space: SentenceVectors): number[] {
  const ranks = rankSentences(space);
  const titleTerms = new Set(tokens.words.slice(0, tokens.titleLength).flatMap(({ terms }) => terms));
  const title = new Map<Term, number>();
  for (const text of titleTerms) {
    const term = space.terms.get(text);
    if (term) title.set(term, titleTerms.size ** -0.5);
  }
  const likeTitle = likenesses(title);
  const opening = OPENING_BONUS * Math.min(1, SHORT_TEXT / sentences.length);
  let position = 1;
  return sentences.map(({ first, last, isComplete }, place) => {
    const length = last - first;
    const form = Math.min(1, length / SHORT_SENTENCE, LONG_SENTENCE / length) * (isComplete ? 1 : FRAGMENT_SHARE);
    const early = 1 + opening / (isComplete ? position++ : position);
    return ranks[place] * form * early * (1 + TITLE_BONUS * (likeTitle.get(place) ?? 0));
  });
}

/** Each choice lowers the sentences that are like it (Carbonell and Goldstein 1998, maximal marginal relevance). */
function choose(scores: number[], { vectors }: SentenceVectors, wanted: number): number[] {
  const worth = Float64Array.from(scores);
  const chosen: number[] = [];
  while (chosen.length < wanted) {
    let best = 0;
    for (let place = 1; place < worth.length; place++) if (worth[place] > worth[best]) best = place;
    if (worth[best] === 0) break;
    chosen.push(best);
    worth[best] = 0;
    for (const [place, cosine] of likenesses(vectors[best])) {
      worth[place] = cosine > REPEAT ? 0 : Math.min(worth[place], scores[place] * (1 - cosine));
    }
  }
  return chosen.sort((a, b) => a - b);
}

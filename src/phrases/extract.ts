import type { TextInput } from "../analysis/types.js";
import { type Choice, DocumentAnalysis } from "./analysis.js";
import { LearnedScorer } from "./learned/learned-scorer.js";
import { checkExtractOptions, DEFAULTS, type ExtractOptions } from "./options.js";
import { PagerankScorer } from "./pagerank-scorer.js";
import { type RankedDocument, rankDocument, relativeRank } from "./ranked-document.js";
import { toKeyphrase } from "./results.js";
import { type Scorer, type Steer, steering } from "./scorer.js";
import { Selection } from "./selection.js";
import { bestOf, tiersOf } from "./shortlist.js";
import { steersFor } from "./steering.js";
import type { Analysis, Explanation, Keyphrase } from "./types.js";

/** A text this short may run out of good phrases; a longer one fills the list. */
const SHORT_TEXT_TOKENS = 250;

/** The key phrases of a document, best first. */
export function extract(input: TextInput, options: ExtractOptions = {}): Keyphrase[] {
  checkExtractOptions(options);
  return choosePhrases(rankDocument(input, options), options).keyphrases;
}

/** Like `extract`, with the language, the tokens and every candidate phrase. */
export function analyze(input: TextInput, options: ExtractOptions = {}): Analysis {
  checkExtractOptions(options);
  const document = rankDocument(input, options);
  return new DocumentAnalysis(document, choosePhrases(document, options));
}

export function choosePhrases(document: RankedDocument, options: ExtractOptions): Choice {
  const { top = DEFAULTS.top } = options;
  const { spans, words } = document;
  const scorer: Scorer =
    options.scorer === "pagerank" ? new PagerankScorer(document) : new LearnedScorer(document, options.model);
  const steers = steersFor(document, options);
  const scoreOf = (span: number): number => scorer.score(span) + steering(steers, span);
  const selection = new Selection(words.tokens);
  const keyphrases: Keyphrase[] = [];
  const result = { chosen: selection.chosen, keyphrases };

  const isShort = words.tokens.words.length <= SHORT_TEXT_TOKENS;
  let ceiling = Number.POSITIVE_INFINITY;
  for (const tier of tiersOf(document, steers)) {
    const ranking = bestOf(tier, scoreOf, tier.length);
    let hasJunk = false;
    for (let place = 0; place < tier.length; place++) {
      const span = ranking.spans[place];
      const score = ranking.scores[place];
      const isJunk = isShort && spans.counts[span] === 1 && score < scorer.junkBelow && keyphrases.length > 0;
      hasJunk ||= isJunk;
      if (isJunk) continue;
      const candidate = spans.candidate(span);
      if (!selection.offer(candidate)) continue;
      // A later tier may hold a higher score, and scores must not rise.
      ceiling = Math.min(ceiling, score);
      const keyphrase = toKeyphrase(words.tokens, candidate, ceiling);
      if (options.explain) keyphrase.explanation = explain(document, span, scorer, steers);
      if (keyphrases.push(keyphrase) === top) return result;
    }
    if (hasJunk) break;
  }
  return result;
}

function explain({ words, spans }: RankedDocument, span: number, scorer: Scorer, steers: Steer[]): Explanation {
  const round = (number: number): number => Math.round(number * 1000) / 1000;
  const tokens = Array.from({ length: spans.lengths[span] }, (_, offset) => spans.firsts[span] + offset);
  const signals = [
    ...scorer.signals(span),
    ...steers.map(({ name, effect }) => ({ name, value: effect(span), effect: effect(span) })),
  ];
  return {
    words: tokens
      .filter((token) => words.nodeOfToken[token] >= 0)
      .map((token) => ({ word: words.tokens.words[token].text, rank: round(relativeRank(words, token)) })),
    signals: signals
      .map(({ name, value, effect }) => ({ name, value: round(value), effect: round(effect) }))
      .filter(({ effect }) => effect !== 0)
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect)),
  };
}

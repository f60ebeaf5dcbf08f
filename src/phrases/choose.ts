import type { AnalysedText } from "../analysis/analyser.js";
import type { RankedDocument } from "./document.js";
import { positionsOf, type Span } from "./merging/span.js";
import { relativeRank } from "./ranked-words.js";
import { toKeyphrase } from "./results.js";
import { type Scorer, type Steer, steering } from "./scoring/scorer.js";
import { bestOf, type Ranking, tiersOf } from "./scoring/shortlist.js";
import { Selection } from "./selection.js";
import type { Explanation, Keyphrase } from "./types.js";

/** Junk is also this far under the best phrase, in log-odds, so that a text of weak phrases still gets its list. */
const JUNK_GAP = 2;

/** A word that never stands alone must beat its own phrase by this much: "tomato sauce" says more than "tomato". */
const WHOLE_PHRASE_LEAD = 1;

export interface Choice {
  keyphrases: Keyphrase[];
  /** The span behind each. */
  chosen: Span[];
}

/** Takes phrases best first. One that lies inside or around a listed one drops by a penalty, and waits its turn again. */
export function choosePhrases(
  document: RankedDocument,
  scorer: Scorer,
  steers: readonly Steer[],
  { top, explain }: { top: number; explain?: boolean },
): Choice {
  const { tokens } = document;
  const selection = scorer.listsDistinctIdeas ? new Selection(tokens) : undefined;
  const choice: Choice = { keyphrases: [], chosen: [] };
  const scoreOf = (span: Span): number => scorer.score(span) + steering(steers, span);
  let best = Number.NEGATIVE_INFINITY;
  let ceiling = Number.POSITIVE_INFINITY;
  for (const tier of tiersOf(document, scorer, steers)) {
    const ranking = bestOf(tier, scoreOf, tier.length);
    best = Math.max(best, ranking.scores[0]);
    const penalties = new Map<Span, number>();
    let hasJunk = false;
    for (let place = 0; place < tier.length; place++) {
      const span = ranking.spans[place];
      const score = ranking.scores[place];
      const paid = penalties.get(span) ?? 0;
      if (score < Math.min(scorer.junkBelow, best - JUNK_GAP) && (span.count === 1 || (paid > 0 && span.whole < 2))) {
        hasJunk = true;
        continue;
      }
      const fuller = selection && span.length === 1 && span.whole === 0 ? fullerPhrase(tokens, ranking, place) : -1;
      if (fuller >= 0) {
        demote(ranking, place--, ranking.scores[fuller]);
        continue;
      }
      const positions = positionsOf(span, tokens.repeats);
      const penalty = selection?.penalty(span, positions) ?? 0;
      if (penalty > paid) {
        if (penalty === Number.POSITIVE_INFINITY) continue;
        penalties.set(span, penalty);
        demote(ranking, place--, score + paid - penalty);
        continue;
      }
      selection?.add(span, positions);
      // A later tier may hold a higher score, and scores must not rise.
      ceiling = Math.min(ceiling, score);
      const keyphrase = toKeyphrase(tokens, span, positions, ceiling);
      if (explain) keyphrase.explanation = explanationOf(document, span, scorer, steers, paid);
      choice.keyphrases.push(keyphrase);
      if (choice.chosen.push(span) === top) return choice;
    }
    if (hasJunk) break;
  }
  return choice;
}

/** The place of a later phrase that holds this word in all its places and scores nearly as well, or -1. */
function fullerPhrase({ lemmas }: AnalysedText, { spans, scores }: Ranking, place: number): number {
  const word = spans[place];
  for (let other = place + 1; other < spans.length && scores[other] > scores[place] - WHOLE_PHRASE_LEAD; other++) {
    const { start, length, count } = spans[other];
    if (count >= word.count && lemmas.subarray(start, start + length).includes(lemmas[word.start])) return other;
  }
  return -1;
}

function demote({ spans, scores }: Ranking, from: number, score: number): void {
  const span = spans[from];
  let place = from;
  for (; place + 1 < spans.length && scores[place + 1] >= score; place++) {
    spans[place] = spans[place + 1];
    scores[place] = scores[place + 1];
  }
  spans[place] = span;
  scores[place] = score;
}

function explanationOf(
  { tokens, words }: RankedDocument,
  span: Span,
  scorer: Scorer,
  steers: readonly Steer[],
  penalty: number,
): Explanation {
  const round = (number: number): number => Math.round(number * 1000) / 1000;
  const signals = [
    ...scorer.signals(span),
    ...steers.map(({ name, effect }) => ({ name, value: effect(span), effect: effect(span) })),
    { name: "overlaps a better phrase", value: 1, effect: -penalty },
  ];
  return {
    words: Array.from({ length: span.length }, (_, offset) => span.start + offset)
      .filter((token) => words.nodeOfToken[token] >= 0)
      .map((token) => ({ word: tokens.words[token].text, rank: round(relativeRank(words, token)) })),
    signals: signals
      .map(({ name, value, effect }) => ({ name, value: round(value), effect: round(effect) }))
      .filter(({ effect }) => effect !== 0)
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect)),
  };
}

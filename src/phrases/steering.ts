import { runAnalysis } from "../analysis/tokenize.js";
import { Gap } from "../analysis/types.js";
import { languageHabits } from "./language-habits.js";
import type { ExtractOptions } from "./options.js";
import type { RankedDocument } from "./ranked-document.js";
import type { Steer } from "./scorer.js";
import type { CollectionStatistics } from "./types.js";

const HOLDS_FOCUS = 1.5;
const NEAR_FOCUS = 2.5;

export function steersFor(document: RankedDocument, options: ExtractOptions): Steer[] {
  const habits = languageHabits(document);
  const steers = habits ? [habits] : [];
  if (options.focus?.length) steers.push(towardsFocus(document, options));
  if (options.collection) steers.push(againstBoilerplate(document, options.collection));
  return steers;
}

/** Lifts phrases that hold a focus word, and less so those that share sentences with one. */
function towardsFocus({ words: { tokens }, spans }: RankedDocument, options: ExtractOptions): Steer {
  const focusText = { title: "", text: options.focus?.join("\n\n") ?? "" };
  const focusWords = runAnalysis(focusText, { ...options, language: tokens.language, tagger: "lexicon" }).words;
  const focusTerms = new Set(focusWords.flatMap((word) => word.terms));
  const isFocus = tokens.words.map((word) => word.terms.some((term) => focusTerms.has(term)));
  const isNear = new Uint8Array(isFocus.length);
  for (let first = 0, end = 1; first < isFocus.length; first = end++) {
    let found = isFocus[first];
    for (; end < isFocus.length && tokens.gaps[end] !== Gap.Boundary; end++) found ||= isFocus[end];
    if (found) isNear.fill(1, first, end);
  }
  return {
    name: "focus",
    effect(span) {
      const { positions, length } = spans.candidate(span);
      const holdsFocus = isFocus.slice(positions[0], positions[0] + length).includes(true);
      const nearShare = positions.filter((token) => isNear[token]).length / positions.length;
      return (holdsFocus ? HOLDS_FOCUS : 0) + NEAR_FOCUS * nearShare;
    },
  };
}

/** A phrase is at most as widespread as its rarest word; the more documents have that, the further it sinks. */
function againstBoilerplate({ words: { tokens }, spans }: RankedDocument, collection: CollectionStatistics): Steer {
  const frequencies = new Map<string, number>();
  return {
    name: "common in the collection",
    effect(span) {
      let fewest = Number.POSITIVE_INFINITY;
      for (let token = spans.firsts[span], end = token + spans.lengths[span]; token < end; token++) {
        for (const term of tokens.words[token].terms) {
          const frequency = frequencies.get(term) ?? collection.documentFrequency(term);
          frequencies.set(term, frequency);
          fewest = Math.min(fewest, frequency);
        }
      }
      // The document itself may be one of the collection's.
      const share = Math.min(1, Math.max(0, fewest - 1) / Math.max(1, collection.documents - 0.5));
      return Number.isFinite(fewest) ? 2.5 * Math.log(1 - 0.98 * share) : 0;
    },
  };
}

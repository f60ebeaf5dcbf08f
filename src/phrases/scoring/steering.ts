import { scanText } from "../../analysis/analyser.js";
import { Gap, WordClass } from "../../analysis/types.js";
import { keyedList, UserLexicon } from "../../analysis/user-words.js";
import type { CachedWord } from "../../analysis/word.js";
import type { Habits } from "../../languages/language.js";
import type { RankedDocument } from "../document.js";
import { isLooselyLinked, positionsOf } from "../merging/span.js";
import type { ExtractOptions } from "../options.js";
import type { CollectionStatistics } from "../types.js";
import type { Steer } from "./scorer.js";

const HOLDS_FOCUS = 1.5;
const NEAR_FOCUS = 2.5;

const focusTerms = keyedList((focus, vocabulary, own) =>
  scanText(vocabulary, "", focus.join("\n\n"), own).words.flatMap((word) => word.terms),
);

/** Makes a function that gives a document's steers. */
export function prepareSteers(options: ExtractOptions): (document: RankedDocument) => Steer[] {
  const { focus, collection, scorer } = options;
  const termsOfFocus = focus?.length ? focusTerms(focus) : undefined;
  const own = termsOfFocus && UserLexicon.of(options);
  return (document) => {
    const { vocabulary } = document.tokens;
    const { habits } = vocabulary.language.rules;
    const steers = habits && scorer !== "textrank" ? [byHabits(document, habits)] : [];
    if (termsOfFocus) steers.push(towardsFocus(document, termsOfFocus(vocabulary, own)));
    if (collection) steers.push(againstBoilerplate(document, collection));
    return steers;
  };
}

function byHabits({ tokens }: RankedDocument, [oneWord, long, looseLink, name, repeated]: Habits): Steer {
  return {
    name: "usual shape in the language",
    effect(span) {
      const { start, length } = span;
      let effect = isLooselyLinked(span) ? looseLink : length === 1 ? oneWord : length > 2 ? long : 0;
      if (tokens.classes[start + length - 1] === WordClass.ProperNoun) effect += name;
      return span.count > 1 ? effect + repeated : effect;
    },
  };
}

/** Lifts phrases that hold a focus word, and less so those that share sentences with one. */
function towardsFocus({ tokens }: RankedDocument, terms: Set<string>): Steer {
  const { words, gaps, repeats } = tokens;
  const isFocus = (word: CachedWord): boolean => word.terms.some((term) => terms.has(term));
  const inFocus = Uint8Array.from(words.map((word) => Number(isFocus(word))));
  const isNear = new Uint8Array(words.length);
  for (let first = 0, end = 1; first < words.length; first = end++) {
    let found = inFocus[first];
    for (; gaps[end] !== Gap.Boundary; end++) found |= inFocus[end];
    if (found) isNear.fill(1, first, end);
  }
  return {
    name: "focus",
    effect(span) {
      let holdsFocus = 0;
      for (let token = span.start; token < span.start + span.length; token++) holdsFocus |= inFocus[token];
      const positions = positionsOf(span, repeats);
      let near = 0;
      for (const token of positions) near += isNear[token];
      return HOLDS_FOCUS * holdsFocus + (NEAR_FOCUS * near) / positions.length;
    },
  };
}

/** A phrase is at most as widespread as its rarest word; the more documents have that, the further it sinks. */
function againstBoilerplate({ tokens }: RankedDocument, collection: CollectionStatistics): Steer {
  const frequencies = new Map<string, number>();
  return {
    name: "common in the collection",
    effect({ start, length }) {
      let fewest = Number.POSITIVE_INFINITY;
      for (let token = start; token < start + length; token++) {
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

import { Gap, WordClass } from "../../analysis/types.js";
import { PairNumbering } from "../../support/pair-numbering.js";
import type { DocumentWords } from "./collection-words.js";
import { classOf, formOf, gapOf } from "./token.js";
import type { Form } from "./words-task.js";

const MOST_WORDS = 3;
const MOST_STOP_WORDS = 2;
/** Of long documents only the beginnings are read, so many tokens in all. */
const MOST_TOKENS = 2_000_000;

/** Hears of a phrase from token `first` to token `last` of the document at this place in the list. */
export type PhraseVisitor = (phrase: number, document: number, first: number, last: number) => void;

export interface PhraseWalk {
  /** Every phrase's number is below this. */
  capacity: number;
  /** The stems of a phrase, as numbers. */
  stemsOf(phrase: number): number[];
  /** The phrase that is this one stem. */
  wordPhrase(stem: number): number;
  walk(visit: PhraseVisitor): void;
}

/** Numbers the runs of up to three words by their stems. Stop words may stand between: `lost my bag` is `lost bags`. */
export function phraseWalk(forms: Form[], documents: DocumentWords[]): PhraseWalk {
  const numbers = new Map<string, number>();
  const stems = forms.map(({ stem }) => {
    if (!numbers.has(stem)) numbers.set(stem, numbers.size);
    return numbers.get(stem) as number;
  });
  const total = (longest: number): number =>
    documents.reduce((sum, { tokens }) => sum + Math.min(tokens.length, longest), 0);
  let longest = MOST_TOKENS;
  while (total(longest) > MOST_TOKENS) longest = Math.floor(0.8 * longest);
  const capacity = MOST_WORDS * total(longest);
  // A phrase is the pair of the phrase before its last word, or -1, and that word.
  const phrases = new PairNumbering(capacity);
  const stemsOf = (phrase: number): number[] =>
    phrase < 0 ? [] : [...stemsOf(phrases.firsts[phrase]), phrases.seconds[phrase]];

  function walk(visit: PhraseVisitor): void {
    for (const [document, { tokens }] of documents.entries()) {
      const end = Math.min(tokens.length, longest);
      for (let first = 0; first < end; first++) {
        if (classOf(tokens[first]) === WordClass.Stop) continue;
        let phrase = -1;
        let words = 0;
        for (let last = first; last < end && words < MOST_WORDS && last - first - words <= MOST_STOP_WORDS; last++) {
          const token = tokens[last];
          if (classOf(token) === WordClass.Number || (last > first && gapOf(token) !== Gap.None)) break;
          if (classOf(token) === WordClass.Stop) continue;
          phrase = phrases.numberOf(phrase, stems[formOf(token)]);
          words++;
          visit(phrase, document, first, last);
        }
      }
    }
  }
  return { capacity, stemsOf, wordPhrase: (stem) => phrases.find(-1, stem), walk };
}

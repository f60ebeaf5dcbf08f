import { Gap, WordClass } from "../../analysis/types.js";
import { addSpelling, type Spelled, usualSpelling } from "../counts/spellings.js";
import { type DocumentWords, spellingOf } from "../words/collection-words.js";
import { classOf, formOf, gapOf, linkOf } from "../words/token.js";
import type { Form } from "../words/words-task.js";

/** A stop word belongs to a phrase (`on hold`, `top up`) if it stands there so often, and so much more than elsewhere. */
const BOUND_SHARE = 0.5;
const BOUND_LIFT = 36;
const LEAST_BOUND = { before: 10, ends: 2 };
/** A word that needs an object (`waiting for`) ends a clause less often than this. */
const CLAUSE_END_SHARE = 0.08;

export interface Occurrence {
  tokens: Int32Array;
  first: number;
  last: number;
}

export const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / items.length;

export function endsClause(tokens: Int32Array, at: number): boolean {
  return at + 1 === tokens.length || gapOf(tokens[at + 1]) !== Gap.None;
}

/** Makes a function that widens a phrase's occurrences by a stop word that is bound to it, if there is one. */
export function stopWordBinder(
  forms: Form[],
  documents: DocumentWords[],
): (occurrences: Occurrence[]) => Occurrence[] | undefined {
  const stopWord = (token: number): string | undefined =>
    classOf(token) === WordClass.Stop ? forms[formOf(token)].lemma : undefined;
  const counts = new Map<string, number>();
  let total = 0;
  for (const { tokens } of documents) {
    total += tokens.length;
    for (const token of tokens) {
      const word = stopWord(token);
      if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }

  function widened(occurrences: Occurrence[], side: "before" | "after"): Occurrence[] | undefined {
    const byWord = new Map<string, Occurrence[]>();
    for (const { tokens, first, last } of occurrences) {
      if (side === "before" ? first < last || gapOf(tokens[first]) !== Gap.None : endsClause(tokens, last)) continue;
      // A clitic (`l'`, `'s`) is no word of its own.
      if (side === "before" && (linkOf(tokens[first]) !== " " || linkOf(tokens[first - 1]) === "")) continue;
      const wider = side === "before" ? { tokens, first: first - 1, last } : { tokens, first, last: last + 1 };
      const word = stopWord(tokens[side === "before" ? wider.first : wider.last]);
      if (word && !byWord.get(word)?.push(wider)) byWord.set(word, [wider]);
    }
    return [...byWord].find(([word, wider]) => {
      const share = wider.length / occurrences.length;
      // Smoothed, so that a small collection binds no article by luck.
      const elsewhere = ((counts.get(word) ?? 0) - wider.length + 1) / total;
      if (share < BOUND_SHARE || share < BOUND_LIFT * elsewhere) return false;
      const ends = wider.filter(({ tokens, last }) => endsClause(tokens, last)).length;
      return side === "before"
        ? wider.length >= LEAST_BOUND.before
        : ends >= CLAUSE_END_SHARE * wider.length && ends >= LEAST_BOUND.ends;
    })?.[1];
  }
  return (occurrences) => widened(occurrences, "after") ?? widened(occurrences, "before");
}

/** Short forms are preferred, and capitals, which would split the votes, are settled last. */
export function commonestSpelling(forms: Form[], occurrences: Occurrence[]): string {
  const variants = new Map<string, Spelled & { votes: number }>();
  for (const { tokens, first, last } of occurrences) {
    const spelling = spellingOf(forms, tokens, first, last);
    const key = spelling.toLowerCase();
    const variant = variants.get(key) ?? { spelling, spellingCount: 0, otherSpellings: undefined, votes: 0 };
    variants.set(key, variant);
    addSpelling(variant, spelling, 1);
    variant.votes += 1 / (1 + last - first);
  }
  return usualSpelling([...variants.values()].reduce((best, variant) => (variant.votes > best.votes ? variant : best)));
}

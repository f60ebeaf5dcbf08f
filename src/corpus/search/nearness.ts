const LEAST_PREFIX = 3;
const LEAST_FOR_ONE_TYPO = 4;
/** A shorter word with another first letter is another word: `wine` and `line`. */
const LEAST_FOR_FIRST_LETTER = 6;
const LEAST_FOR_TWO_TYPOS = 8;
const LEAST_INSIDE = 5;

/** How a word of the index can stand in for one that it lacks, the likelier first. */
export type Nearness = "prefix" | "typo" | "compound" | "two typos";

/** The edits allowed in a word. A code with another digit is another code. */
export function allowedTypos(word: string): number {
  if (word.length < LEAST_FOR_ONE_TYPO || /\d/.test(word)) return 0;
  return word.length < LEAST_FOR_TWO_TYPOS ? 1 : 2;
}

export function mayBePrefix(word: string): boolean {
  return word.length >= LEAST_PREFIX && /\p{L}/u.test(word);
}

export function mayBeInside(word: string): boolean {
  return word.length >= LEAST_INSIDE && allowedTypos(word) > 0;
}

/** Tells how each word of an index is near to one that was typed, if it is. */
export function nearnessTo(typed: string): (known: string) => Nearness | undefined {
  const [most, isPrefix, isInside] = [allowedTypos(typed), mayBePrefix(typed), mayBeInside(typed)];
  const [first, last] = [typed.charCodeAt(0), typed.charCodeAt(typed.length - 1)];
  return (known) => {
    if (known.length < typed.length - most) return undefined;
    const isLonger = known.length > typed.length;
    if (isLonger && isPrefix && known.startsWith(typed)) return "prefix";
    // Typos at both ends are too rare to look for.
    const mayBeTypo =
      known.charCodeAt(0) === first ||
      (typed.length >= LEAST_FOR_FIRST_LETTER && known.charCodeAt(known.length - 1) === last);
    const edits = mayBeTypo ? editsBetween(typed, known, 0, 0, most) : Number.POSITIVE_INFINITY;
    if (edits === 1) return "typo";
    if (isLonger && isInside && known.includes(typed)) return "compound";
    return edits === 2 ? "two typos" : undefined;
  };
}

/** Letters added, dropped, changed or swapped between the rests of two words; Infinity past `most`. */
function editsBetween(first: string, second: string, from: number, otherFrom: number, most: number): number {
  if (Math.abs(first.length - from - (second.length - otherFrom)) > most) return Number.POSITIVE_INFINITY;
  let at = from;
  let other = otherFrom;
  while (at < first.length && other < second.length && first.charCodeAt(at) === second.charCodeAt(other)) {
    at++;
    other++;
  }
  if (at === first.length || other === second.length) return first.length - at + (second.length - other);
  if (most === 0) return Number.POSITIVE_INFINITY;
  const hasTwoLeft = at + 1 < first.length && other + 1 < second.length;
  const isSwap =
    hasTwoLeft &&
    first.charCodeAt(at) === second.charCodeAt(other + 1) &&
    first.charCodeAt(at + 1) === second.charCodeAt(other);
  const rest = Math.min(
    editsBetween(first, second, at + 1, other + 1, most - 1),
    editsBetween(first, second, at + 1, other, most - 1),
    editsBetween(first, second, at, other + 1, most - 1),
    isSwap ? editsBetween(first, second, at + 2, other + 2, most - 1) : Number.POSITIVE_INFINITY,
  );
  return 1 + rest;
}

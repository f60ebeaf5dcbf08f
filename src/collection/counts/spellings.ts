import { compareText } from "../fold.js";

/** How often each way of writing one thing was seen. Most things have one way, which needs no map. */
export interface Spelled {
  spelling: string;
  spellingCount: number;
  otherSpellings: Map<string, number> | undefined;
}

/** Titles and sentence starts capitalise ordinary words, so lower case wins unless it is rarer than this. */
const LOWER_CASE_SHARE = 0.2;

export function addSpelling(spelled: Spelled, spelling: string, count: number): void {
  if (spelled.spellingCount === 0) spelled.spelling = spelling;
  if (spelled.spelling === spelling) spelled.spellingCount += count;
  else {
    spelled.otherSpellings ??= new Map();
    spelled.otherSpellings.set(spelling, (spelled.otherSpellings.get(spelling) ?? 0) + count);
  }
}

/** Commonest first, then shortest; which was seen first plays no part. */
export function spellingsOf({ spelling, spellingCount, otherSpellings }: Spelled): [string, number][] {
  const all: [string, number][] = [[spelling, spellingCount], ...(otherSpellings ?? [])];
  return all.sort(
    (first, second) => second[1] - first[1] || first[0].length - second[0].length || compareText(second[0], first[0]),
  );
}

/** The form to show for a phrase: its commonest, without the capitals that only its position gave it. */
export function usualSpelling(spelled: Spelled): string {
  if (!spelled.otherSpellings) return spelled.spelling;
  const all = spellingsOf(spelled);
  const [commonest, count] = all[0];
  const lower = all.find(([spelling]) => spelling === spelling.toLowerCase());
  return lower && lower[1] >= LOWER_CASE_SHARE * (count + lower[1]) ? lower[0] : commonest;
}

/** The form to show for a field's value: its commonest, and among equals "Ada Marsh" before "ada marsh" or "ADA MARSH". */
export function valueSpelling(spelled: Spelled): string {
  const all = spellingsOf(spelled);
  return (all.find(([text, count]) => count === all[0][1] && /\p{Lu}\p{Ll}/u.test(text)) ?? all[0])[0];
}

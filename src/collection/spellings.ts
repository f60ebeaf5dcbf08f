import { compareText } from "./fold.js";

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

/** Commonest first, in an order that does not depend on which was seen first. */
export function spellingsOf({ spelling, spellingCount, otherSpellings }: Spelled): [string, number][] {
  const all: [string, number][] = [[spelling, spellingCount], ...(otherSpellings ?? [])];
  return all.sort((first, second) => second[1] - first[1] || compareText(second[0], first[0]));
}

/** The form to show for a phrase: its commonest, without the capitals that only its position gave it. */
export function usualSpelling(spelled: Spelled): string {
  if (!spelled.otherSpellings) return spelled.spelling;
  const all = spellingsOf(spelled);
  const [commonest, count] = all[0];
  const lower = all.find(([spelling]) => spelling === spelling.toLowerCase());
  return lower && lower[1] >= LOWER_CASE_SHARE * (count + lower[1]) ? lower[0] : commonest;
}

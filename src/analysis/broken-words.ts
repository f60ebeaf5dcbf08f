import { isFunctionWord } from "../languages/roles.js";
import type { Draft } from "./draft.js";
import type { Vocabulary } from "./vocabulary.js";
import type { CachedWord } from "./word.js";
import { UNSEEN_RARITY } from "./word-statistics.js";

const LINE_END_HYPHEN = /[-\u2010\u2011]\s*[\n\r]\s*/;
/** Beginnings that are words too, yet take no hyphen. */
const CLOSED_PREFIX =
  /^(?:[a-z]{2,}o|inter|intra|infra|over|under|super|hyper|counter|trans|tele|poly|sub|mis|dis|con|com|un|in|re|de|pre|be|out)$/i;

/** Decides for each word broken at a line end whether the hyphen is its own (non-compete) or the typesetter's. */
export function mendBrokenWords(
  { words, starts, ends }: Draft,
  sourceOf: (token: number) => string,
  vocabulary: Vocabulary,
): void {
  const broken = new Map<number, string[]>();
  const unbroken = new Set<number>();
  for (let token = 0; token < words.length; token++) {
    const { text, lemmaId, role, size } = words[token];
    const isShortened = size === 1 && ends[token] - starts[token] > text.length;
    const halves = isShortened ? sourceOf(token).slice(starts[token], ends[token]).split(LINE_END_HYPHEN) : undefined;
    if (halves && halves.length > 1) broken.set(token, halves);
    else if (!isFunctionWord(role)) unbroken.add(lemmaId);
  }
  const { lexicon } = vocabulary.language;
  const isKnown = ({ lemmaId, normal, rarity }: CachedWord): boolean =>
    unbroken.has(lemmaId) || (lexicon !== undefined && (lexicon.knows(normal) || rarity < UNSEEN_RARITY - 3));
  for (const [token, halves] of broken) {
    const joined = vocabulary.word(halves.join(""));
    const hyphenated = words[token];
    if (unbroken.has(hyphenated.lemmaId) && !unbroken.has(joined.lemmaId)) continue;
    const startsName = /^[^\p{Ll}]/u.test(halves[1]) && /\p{Ll}|\d/u.test(joined.text);
    const hasOwnWords = halves.every((half) => isKnown(vocabulary.word(half)) || half.includes("-"));
    const isCompound = startsName || (hasOwnWords && !CLOSED_PREFIX.test(halves[0]));
    if (isKnown(joined) || !isCompound) words[token] = joined;
  }
}

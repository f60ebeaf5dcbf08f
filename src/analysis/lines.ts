import { isFunctionWord, Role } from "../languages/roles.js";
import { Kind, kindAt, matchEnd } from "./characters.js";
import type { Draft } from "./draft.js";
import { Casing } from "./spelling.js";
import { Gap, WordClass } from "./types.js";
import type { CachedWord } from "./word.js";

export interface LineBreak {
  /** The first token after the break. */
  token: number;
  /** Where the line's text ends, and where the next line starts. */
  end: number;
  next: number;
  /** More than one means a blank line. */
  breaks: number;
}

/** Nobody wraps text narrower or wider than this many columns. */
const NARROWEST_WRAP = 28;
const WIDEST_WRAP = 140;
const NEW_BLOCK = /[ \t]{0,40}(?:(?:[-*+–—]|#{1,6}|\(?\d{1,3}[.)]|\(?[a-z]\))[ \t]|[-=_*~]{3}|[A-Z][\w-]{0,20}:[ \t])/y;
const HEADING = /[ \t]{0,3}#{1,6}[ \t]/y;

/** Turns each line break into a boundary, unless it only wraps a running sentence. */
export function settleLineBreaks(
  text: string,
  lineBreaks: readonly LineBreak[],
  draft: Draft,
  firstToken: number,
): void {
  const lineStart = (line: number): number => (line > 0 ? lineBreaks[line - 1].next : 0);
  const lineLength = (line: number): number => (lineBreaks[line]?.end ?? text.length) - lineStart(line);
  let previousWrapped = false;
  lineBreaks.forEach(({ token, next, breaks }, line) => {
    const first = line > 0 ? lineBreaks[line - 1].token : firstToken;
    const followsWrap = previousWrapped;
    previousWrapped = false;
    if (breaks > 1 || token === first || token === draft.words.length || draft.gaps[token] === Gap.Boundary) return;
    if (!matchEnd(NEW_BLOCK, text, next) && !matchEnd(HEADING, text, lineStart(line))) {
      const length = lineLength(line);
      const width = Math.max(length, lineLength(line + 1), followsWrap ? lineLength(line - 1) : 0);
      const isFull = length + 1 + draft.words[token].text.length >= 0.75 * width && width <= WIDEST_WRAP;
      const isUnspaced = kindAt(text, draft.starts[token]) === Kind.Unspaced;
      const nextLineEnd = lineBreaks[line + 1]?.token ?? draft.words.length;
      previousWrapped = isUnspaced
        ? isFull && 2 * length >= NARROWEST_WRAP
        : wraps(draft, { first, next: token, nextLineEnd, isFull, isWide: length >= NARROWEST_WRAP, followsWrap });
    }
    if (!previousWrapped) draft.gaps[token] = Gap.Boundary;
  });
}

interface Line {
  /** Its first token, and the tokens at which the next line starts and ends. */
  first: number;
  next: number;
  nextLineEnd: number;
  /** Whether it is nearly as long as its neighbours, and whether that is a width to wrap at. */
  isFull: boolean;
  isWide: boolean;
  followsWrap: boolean;
}

/** Whether a line runs on into the next. */
function wraps({ words, gaps }: Draft, { first, next, nextLineEnd, isFull, isWide, followsWrap }: Line): boolean {
  const isLowerStop = (word: CachedWord): boolean => isFunctionWord(word.role) && word.casing === Casing.Lower;
  const { casing, role } = words[next];
  const last = words[next - 1];
  if (isLowerStop(last) || (isFull && isWide && casing === Casing.Lower)) return true;
  const line = words
    .slice(Math.max(first, next - WIDEST_WRAP), next)
    .filter((word) => word.guess.wordClass !== WordClass.Number);
  const hasStopWord = line.some((word) => isFunctionWord(word.role));
  const hasLowerContent = line.some((word) => word.casing === Casing.Lower && !isFunctionWord(word.role));
  const isShouted = line.every((word) => word.casing === Casing.Upper);

  if (casing === Casing.Lower) {
    if (followsWrap || (hasStopWord && (isFull || line.length > 4))) return true;
    // A short line may be a heading or an item; it is a sentence's start if prose in lower case follows.
    const startsSentence = hasLowerContent && (hasStopWord || words[first].casing === Casing.Capital);
    return startsSentence && words.slice(next, Math.min(nextLineEnd, next + WIDEST_WRAP)).some(isLowerStop);
  }
  // A capital on the next line may start a sentence, unless it is in an acronym, a name or shouted text.
  if (isShouted) return isFull && isWide && casing === Casing.Upper && (hasStopWord || followsWrap);
  const continuesName = last.casing !== Casing.Lower && !isFunctionWord(role);
  if (
    continuesName &&
    (followsWrap || (next - first > 2 && words[next - 2].role === Role.Article && isLowerStop(words[next - 2])))
  )
    return true;
  return isFull && isWide && hasLowerContent && (gaps[next] !== Gap.None || casing !== Casing.Capital || continuesName);
}

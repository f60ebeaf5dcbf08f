import { Kind, kindAt, matchEnd } from "./characters.js";
import { Casing, type Draft, Gap, WordClass } from "./types.js";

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
      previousWrapped = isUnspaced
        ? isFull && 2 * length >= NARROWEST_WRAP
        : wraps(draft, first, token, isFull && length >= NARROWEST_WRAP, isFull || followsWrap);
    }
    if (!previousWrapped) draft.gaps[token] = Gap.Boundary;
  });
}

/** Whether the line of tokens `first` to `next` runs on into token `next`. */
function wraps({ words, gaps }: Draft, first: number, next: number, isWide: boolean, fitsParagraph: boolean): boolean {
  const last = words[next - 1];
  if (last.wordClass === WordClass.Stop && last.casing === Casing.Lower) return true;
  let hasStopWord = false;
  let hasLowerContent = false;
  let isShouted = true;
  for (let token = first; token < next; token++) {
    const { wordClass, casing } = words[token];
    if (wordClass === WordClass.Number) continue;
    if (wordClass === WordClass.Stop) hasStopWord = true;
    else if (casing === Casing.Lower) hasLowerContent = true;
    if (casing !== Casing.Upper) isShouted = false;
  }
  const { casing, wordClass } = words[next];
  if (casing === Casing.Lower) {
    const continuesSentence = wordClass === WordClass.Stop && !isShouted && (hasLowerContent || fitsParagraph);
    return isWide || continuesSentence || (hasStopWord && (fitsParagraph || (hasLowerContent && next - first > 4)));
  }
  // A capital on the next line may start a sentence, unless it is in an acronym, a name or shouted text.
  if (!isWide) return false;
  if (isShouted) return casing === Casing.Upper && hasStopWord;
  const continuesName = last.casing !== Casing.Lower && wordClass !== WordClass.Stop;
  return hasLowerContent && (gaps[next] !== Gap.None || casing !== Casing.Capital || continuesName);
}

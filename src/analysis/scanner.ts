import { Inflection, Sense, wordsOf } from "../languages/language.js";
import { isFunctionWord } from "../languages/roles.js";
import { isBlank, Kind, kindAt, matchEnd, runEnd, startsWord } from "./characters.js";
import type { Draft } from "./draft.js";
import type { LineBreak } from "./lines.js";
import { Casing } from "./spelling.js";
import { Gap, WordClass } from "./types.js";
import { segmentUnspaced } from "./unspaced.js";
import type { Vocabulary } from "./vocabulary.js";
import type { CachedWord } from "./word.js";
import { addressEnd, MAX_WORD_LENGTH, startsDottedName, wordEnd } from "./word-ends.js";

/** This many spaces inside a line part the columns of a table. */
const COLUMN_SPACES = 3;
/** A handle, an HTML entity, or a transcript's note such as [laughs]. */
const NOT_PROSE = /@[\w.-]{0,40}\w|&#?\w{2,8};|\[[A-Za-z][a-z]{3,11}\](?![(:[])/y;
const INITIAL = /\p{Lu}\. /uy;

/** Cuts one field of a document into words and the gaps between them. */
export class Scanner {
  /** Single line breaks between words, which only the whole text can tell from wrapping. */
  readonly lineBreaks: LineBreak[] = [];
  /** Whether a word runs over a line end. */
  hasBrokenWords = false;
  private gap: Gap = Gap.Boundary;
  private quoteIsOpen = false;

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary,
    private readonly draft: Draft,
  ) {}

  push(word: CachedWord, start: number, end: number): void {
    this.draft.push(word, this.gap, start, end);
    this.gap = Gap.None;
  }

  scan(from: number, to: number): void {
    const text = to < this.text.length ? this.text.slice(0, to) : this.text;
    let at = from;
    while (at < to) {
      // One space before a word, the commonest gap, changes nothing.
      const isSpace = text.charCodeAt(at) === 32;
      let kind = kindAt(text, isSpace ? at + 1 : at);
      if (isSpace && startsWord(kind)) at++;
      else if (isSpace) kind = Kind.Space;
      if (startsWord(kind)) at = this.word(text, at, runEnd(text, at + 1));
      else if (isBlank(kind)) at = this.blanks(text, at);
      else if (kind === Kind.Unspaced) at = segmentUnspaced(text, at, (start, end) => this.pushText(start, end));
      else at = this.symbol(text, at, kind);
    }
  }

  private pushText(start: number, end: number): void {
    const word = this.vocabulary.word(this.text, start, end);
    if (word.pieces === undefined) this.push(word, start, end);
    else this.pushPieces(word.pieces, start);
  }

  private pushPieces(pieces: readonly CachedWord[], start: number): void {
    let at = start;
    for (const piece of pieces) {
      this.push(piece, at, at + piece.text.length);
      at += piece.text.length;
    }
  }

  private widenGap(gap: Gap): void {
    if (gap > this.gap) this.gap = gap;
  }

  private word(text: string, start: number, firstEnd: number): number {
    let end = firstEnd;
    const next = end < text.length ? text.charCodeAt(end) : 0;
    const last = text.charCodeAt(end - 1);
    const isPlain = next === 32 && last !== 0xad;
    const endsClause = (next === 44 || (next === 46 && end - start > 2)) && isBlank(kindAt(text, end + 1));
    if (!isPlain && !endsClause) {
      const skipTo = isBlank(kindAt(text, end + 1)) || isBlank(kindAt(text, end)) ? 0 : addressEnd(text, start);
      if (skipTo > 0) return this.skip(skipTo);
      end = wordEnd(text, start, firstEnd, this.vocabulary.language);
      if (end > firstEnd && end - start <= MAX_WORD_LENGTH)
        this.hasBrokenWords ||= /[\n\r]/.test(text.slice(firstEnd, end));
    }
    if (end - start > MAX_WORD_LENGTH) return this.skip(end);
    if (text.charCodeAt(start) === 95 || (end === firstEnd ? last : text.charCodeAt(end - 1)) === 95)
      return this.underscored(text, start, end);
    this.pushText(start, end);
    return end;
  }

  /** One underscore at an edge is _emphasis_; two belong to a name such as __proto__. */
  private underscored(text: string, start: number, end: number): number {
    const opens = text[start] === "_" && text[start + 1] !== "_";
    const closes = text[end - 1] === "_" && text[end - 2] !== "_";
    if (end - start === 1) return this.skip(end);
    if (opens) this.widenGap(Gap.Punctuation);
    this.pushText(opens ? start + 1 : start, closes ? end - 1 : end);
    return closes ? this.skip(end) : end;
  }

  private skip(end: number): number {
    this.widenGap(Gap.Punctuation);
    return end;
  }

  private blanks(text: string, start: number): number {
    let end = start;
    let breaks = 0;
    let lineStart = 0;
    for (let kind = kindAt(text, end); isBlank(kind) && end < text.length; kind = kindAt(text, ++end)) {
      if (kind !== Kind.LineBreak || text.startsWith("\r\n", end)) continue;
      breaks++;
      lineStart = end + 1;
    }
    if (breaks > 1) this.gap = Gap.Boundary;
    else if (breaks === 0 && end - start >= COLUMN_SPACES) this.widenGap(Gap.Punctuation);
    if (breaks > 0) this.lineBreaks.push({ token: this.draft.words.length, end: start, next: lineStart, breaks });
    return end;
  }

  private symbol(text: string, at: number, kind: Kind): number {
    const symbol = text[at];
    if (symbol === "." && startsDottedName(text, at)) return this.word(text, at, runEnd(text, at + 1));
    if (symbol === "'" || symbol === "’" || symbol === "‘" || symbol === "\u02bc") return this.apostrophe(text, at);
    const skipTo = symbol === "@" || symbol === "&" || symbol === "[" ? matchEnd(NOT_PROSE, text, at) : 0;
    if (skipTo > 0 && (symbol === "&" || !startsWord(kindAt(text, at - 1)))) return this.skip(skipTo);
    if (symbol === "&" && text[at - 1] === " " && text[at + 1] === " ") this.pushText(at, at + 1);
    else if (kind !== Kind.SentenceEnd) this.widenGap(Gap.Punctuation);
    else this.widenGap(symbol === "." ? this.gapAfterDot(text, at) : Gap.Boundary);
    return at + 1;
  }

  /** An apostrophe left over by `wordEnd` starts a clitic ('s), ends an elided word (l') or is a quotation mark. */
  private apostrophe(text: string, at: number): number {
    const { ends, words } = this.draft;
    const followsWord = this.gap === Gap.None && ends[words.length - 1] === at;
    const precedesWord = startsWord(kindAt(text, at + 1));
    if (followsWord && precedesWord) {
      if (this.vocabulary.language.rules.elides) return at + 1;
      const end = runEnd(text, at + 1);
      if (end - at > MAX_WORD_LENGTH) return this.skip(end);
      this.pushText(at, end);
      return end;
    }
    if (
      followsWord &&
      !this.quoteIsOpen &&
      text[at + 1] === " " &&
      words[words.length - 1].inflection === Inflection.S
    ) {
      this.pushText(at, at + 1);
      return at + 1;
    }
    this.quoteIsOpen = precedesWord;
    return this.skip(at + 1);
  }

  /** A dot ends no sentence inside a name (St. Louis, E. coli) or after an abbreviation (Fig. 2, Inc. said). */
  private gapAfterDot(text: string, at: number): Gap {
    const { words, ends } = this.draft;
    const word = words[words.length - 1];
    if (this.gap !== Gap.None || ends[words.length - 1] !== at || word.text.length > 6) return Gap.Boundary;
    if (text[at + 1] === ",") return Gap.Punctuation;
    if (!isBlank(kindAt(text, at + 1))) return Gap.Boundary;
    if (word.text.length === 1 && word.casing === Casing.Upper)
      return this.endsInitial(text, at) ? Gap.None : Gap.Boundary;
    const isCapital = word.casing === Casing.Capital;
    const isTitle =
      isCapital && isFunctionWord(word.role) && wordsOf(this.vocabulary.language.rules.titles).includes(word.normal);
    if (isTitle || (isCapital && /^[^aeiouy\W\d]{2}$/.test(word.normal))) return Gap.None;
    const next = kindAt(text, at + 2);
    const isShort = word.sense === Sense.Abbreviation || (isCapital && word.text.length <= 4);
    return isShort && (next === Kind.Lower || next === Kind.Digit) ? Gap.Punctuation : Gap.Boundary;
  }

  /** The C of "vitamin C. Oranges" and of "in C. The" is no initial. */
  private endsInitial(text: string, at: number): boolean {
    const { words, gaps } = this.draft;
    const before = gaps[words.length - 1] === Gap.None ? words[words.length - 2] : undefined;
    if (matchEnd(INITIAL, text, at + 2) > 0) return true;
    const nextEnd = runEnd(text, at + 2);
    if (nextEnd === at + 2 || nextEnd - at > MAX_WORD_LENGTH) return false;
    const next = this.vocabulary.word(text, at + 2, nextEnd);
    if (isFunctionWord(next.role) || next.guess.wordClass === WordClass.Number) return false;
    if (next.casing === Casing.Lower || before === undefined || before.text.length === 1) return true;
    if (isFunctionWord(before.role)) return next.guess.wordClass === WordClass.ProperNoun;
    return before.casing === Casing.Capital && before.guess.wordClass === WordClass.ProperNoun;
  }
}

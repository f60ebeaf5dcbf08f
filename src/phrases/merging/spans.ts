import type { AnalysedText } from "../../analysis/analyser.js";
import type { Repeat } from "../../analysis/repeats.js";
import { isContent, isHead, WordClass } from "../../analysis/types.js";
import { findSeams, Seam, type Seams } from "./seams.js";
import { Link, Span } from "./span.js";
import { findUnits } from "./units.js";

export interface PhraseSize {
  minWords: number;
  maxWords: number;
}

/** A piece of a longer phrase has at most this many words. */
const MAX_PIECE_WORDS = 4;
/** About a title and an abstract, in tokens. */
const OPENING = 200;

/** One span for each distinct sequence of lemmas, in order of first sight. */
export class SpanList {
  readonly all: Span[] = [];
  private readonly byRepeat: (Span | undefined)[];

  constructor(private readonly tokens: AnalysedText) {
    this.byRepeat = new Array(tokens.repeats.all.length).fill(undefined);
  }

  of(repeat: Repeat | undefined): Span | undefined {
    return repeat && this.byRepeat[repeat.index];
  }

  /** Notes one well-formed place. */
  record(
    start: number,
    length: number,
    link: Link,
    isWhole: boolean,
    repeat = this.tokens.repeats.at(start, length),
  ): void {
    // In a very long text, rarer sequences have not been counted.
    if (repeat === undefined && length > 1 && this.tokens.repeats.leastCount > 2) return;
    let span = this.of(repeat);
    if (span === undefined) {
      span = new Span(start, length, repeat, link);
      this.all.push(span);
      if (repeat) this.byRepeat[repeat.index] = span;
    } else if (link < span.link) span.link = link;
    span.formed++;
    if (isWhole) span.whole++;
    if (start < OPENING) span.inOpening++;
  }
}

/** Merges adjacent content words into phrases. The shorter spans inside them are candidates too. */
export function mergePhrases(tokens: AnalysedText, { minWords, maxWords }: PhraseSize): Span[] {
  const units = findUnits(tokens, maxWords);
  const seams = findSeams(tokens, units);
  const spans = new SpanList(tokens);
  const { classes } = tokens;
  for (let first = 0; first < classes.length; first++) {
    const mayStart = isContent(classes[first]) || seams.links[first] === Link.Unit;
    if (mayStart && seams.seams[first] !== Seam.Tied) recordFrom(first, tokens, seams, maxWords, spans);
  }
  for (const { repeat, isTight } of units) {
    if (isTight || spans.of(repeat)) continue;
    for (const place of tokens.repeats.placesOf(repeat).toSorted())
      spans.record(place, repeat.length, Link.Repeated, true);
  }
  const isLongEnough = ({ start, length }: Span): boolean =>
    length >= minWords || wordsIn(tokens, start, length) >= minWords;
  absorbPieces(tokens, spans, isLongEnough);
  return spans.all.filter((span) => !span.isAbsorbed && isLongEnough(span));
}

/** A term kept whole is one token of several words. */
export function wordsIn({ words }: AnalysedText, start: number, length: number): number {
  let size = 0;
  for (let token = start; token < start + length; token++) size += words[token].size;
  return size;
}

function recordFrom(
  first: number,
  tokens: AnalysedText,
  { seams, links }: Seams,
  maxWords: number,
  spans: SpanList,
): void {
  const { words, classes } = tokens;
  const headFirst = tokens.vocabulary.language.rules.headFirst === true;
  const opens = seams[first] === Seam.Break || links[first - 1] === Link.Loose;
  // An adjective that follows its noun starts nothing.
  if (headFirst && !opens && !isHead(classes[first]) && isHead(classes[first - 1])) return;
  let link: Link = Link.None;
  let hasHead = false;
  for (let last = first, size = 0; last === first || seams[last] !== Seam.Break; last++) {
    size += words[last].size;
    if (size > maxWords && last > first) return;
    const own = links[last] as Link;
    if (own === Link.Loose || own === Link.Name) {
      const isSecondLink = link > Link.Unit && links[last - 1] !== own;
      if (isSecondLink && (own === Link.Loose || link === Link.Loose)) return;
      link = own;
      hasHead = false;
      continue;
    }
    if (own === Link.Unit && link === Link.None) link = own;
    const isNoun = isHead(classes[last]) || own === Link.Unit;
    hasHead ||= isNoun;
    if (seams[last + 1] === Seam.Tied || !(headFirst ? hasHead : isNoun)) continue;
    const isWhole = opens && closes(last, classes, seams, links, headFirst);
    if (isWhole || last - first < MAX_PIECE_WORDS || own === Link.Unit)
      spans.record(first, last - first + 1, link, isWhole);
  }
}

/** Whether no later word of the same run could end the phrase. */
function closes(last: number, classes: Uint8Array, seams: Uint8Array, links: Uint8Array, headFirst: boolean): boolean {
  for (let next = last + 1; seams[next] !== Seam.Break && next < last + 8; next++) {
    if (links[next] === Link.Loose) return true;
    if (headFirst || links[next] !== Link.None || isHead(classes[next])) return false;
  }
  return true;
}

/** A piece that only ever stands inside one repeated phrase is no idea of its own. */
function absorbPieces({ repeats, classes }: AnalysedText, spans: SpanList, isAllowed: (span: Span) => boolean): void {
  for (const span of spans.all) {
    const { start, length, count } = span;
    if (count < 2 || length < 2 || span.link === Link.Repeated || !isAllowed(span)) continue;
    for (let from = start; from < start + length; from++) {
      for (let repeat = repeats.longestAt(from); repeat; repeat = repeat.shorter) {
        const piece = spans.of(repeat);
        if (!piece || piece === span || from + repeat.length > start + length) continue;
        piece.mostCovered = Math.max(piece.mostCovered, count);
        // Two places are too few to tell a phrase from its start, so the scorer chooses between those.
        const isEvident = count > 2 || piece.length === 1 || span.link !== Link.None;
        // A name is something by itself, even if the text only speaks of something of its.
        const isOwner = span.link === Link.Loose && classes[from + repeat.length - 1] === WordClass.ProperNoun;
        if (piece.count <= count && isEvident && !isOwner) piece.isAbsorbed = true;
      }
    }
  }
}

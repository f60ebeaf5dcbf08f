import { PROFILES } from "../analysis/languages/profiles.js";
import { Gap, isContent, isHead, type Tokens, WordClass } from "../analysis/types.js";
import { PairNumbering } from "../support/pair-numbering.js";
import { findLinks, Link } from "./links.js";
import type { Candidate } from "./types.js";

const ROOT = -1;
/** A piece of a longer phrase has at most this many words. */
const MAX_PIECE_WORDS = 4;

/**
 * Merges adjacent ranked words into phrases, and counts those and the shorter spans inside them.
 * A span is a number in a trie of lemmas; objects and strings are made only for the few that win.
 */
export class Spans {
  /** The spans that may be listed, in order of first occurrence. */
  readonly eligible: number[] = [];
  readonly lengths: Int32Array;
  readonly counts: Int32Array;
  readonly wholeCounts: Int32Array;
  /** The first token of each span's first occurrence, and of its last. */
  readonly firsts: Int32Array;
  readonly lasts: Int32Array;
  /** The strongest doubt among each span's links; see `Link`. */
  readonly linkKinds: Int32Array;
  private readonly trie: PairNumbering;
  /** Occurrences are linked lists: each span's first one, and each one's token and successor. */
  readonly firstOccurrences: Int32Array;
  readonly occurrenceTokens: Int32Array;
  readonly nextOccurrences: Int32Array;
  private readonly lastOccurrences: Int32Array;
  private occurrences = 0;

  constructor(
    private readonly tokens: Tokens,
    minWords: number,
    maxWords: number,
  ) {
    const links = findLinks(tokens);
    const capacity = countSteps(tokens, links, maxWords);
    this.counts = new Int32Array(capacity);
    this.wholeCounts = new Int32Array(capacity);
    this.firsts = new Int32Array(capacity);
    this.lasts = new Int32Array(capacity);
    this.lengths = new Int32Array(capacity);
    this.linkKinds = new Int32Array(capacity);
    this.firstOccurrences = new Int32Array(capacity);
    this.lastOccurrences = new Int32Array(capacity);
    this.occurrenceTokens = new Int32Array(capacity);
    this.nextOccurrences = new Int32Array(capacity);
    this.trie = new PairNumbering(capacity);
    const { classes, gaps } = tokens;
    const headFirst = PROFILES[tokens.language]?.headFirst === true;
    for (let first = 0; first < classes.length; first++) {
      if (!isContent(classes[first])) continue;
      const isTail =
        headFirst && gaps[first] === Gap.None && classes[first] === WordClass.Noun && isContent(classes[first - 1]);
      if (!isTail) this.countFrom(first, links, maxWords);
    }
    this.findEligible(minWords);
  }

  candidate(span: number): Candidate {
    const positions = new Array<number>(this.counts[span]);
    let occurrence = this.firstOccurrences[span];
    for (let index = 0; index < positions.length; index++) {
      positions[index] = this.occurrenceTokens[occurrence];
      occurrence = this.nextOccurrences[occurrence];
    }
    return { length: this.lengths[span], positions, wholeCount: this.wholeCounts[span] };
  }

  private countFrom(first: number, links: Int32Array, maxWords: number): void {
    const { words, classes, gaps } = this.tokens;
    const opens = gaps[first] !== Gap.None || !(isContent(classes[first - 1]) || links[first - 1] === Link.Name);
    const end = Math.min(words.length, first + maxWords);
    let span = ROOT;
    let linkKind: number = Link.None;
    for (let last = first; last < end; last++) {
      const wordClass = classes[last];
      if (last > first && gaps[last] !== Gap.None) return;
      if (!isContent(wordClass)) {
        const link = links[last];
        const isSecondLink = linkKind !== Link.None && links[last - 1] === Link.None;
        if (link === Link.None || (isSecondLink && (link === Link.Loose || linkKind === Link.Loose))) return;
        linkKind = Math.max(linkKind, link);
      }
      span = this.trie.numberOf(span, words[last].lemmaId);
      const endsInNumber = wordClass === WordClass.Number && classes[last - 1] === WordClass.ProperNoun;
      if (!isHead(wordClass) && !endsInNumber) continue;
      const isWhole = opens && this.closes(last, links);
      const length = last - first + 1;
      if (isWhole || length <= MAX_PIECE_WORDS) this.record(span, first, length, isWhole, linkKind);
    }
  }

  /** Whether no later word of the same run could end the phrase. */
  private closes(last: number, links: Int32Array): boolean {
    const { classes, gaps } = this.tokens;
    if (links[last + 1] === Link.Name) return false;
    for (let next = last + 1; next < gaps.length && gaps[next] === Gap.None && isContent(classes[next]); next++) {
      if (isHead(classes[next])) return false;
    }
    return true;
  }

  private record(span: number, first: number, length: number, isWhole: boolean, linkKind: number): void {
    const occurrence = this.occurrences++;
    if (this.counts[span]++ === 0) {
      this.firsts[span] = first;
      this.lengths[span] = length;
      this.linkKinds[span] = linkKind;
      this.firstOccurrences[span] = occurrence;
    } else {
      if (linkKind === Link.Name) this.linkKinds[span] = linkKind;
      this.nextOccurrences[this.lastOccurrences[span]] = occurrence;
    }
    if (isWhole) this.wholeCounts[span]++;
    this.occurrenceTokens[occurrence] = first;
    this.lasts[span] = first;
    this.lastOccurrences[span] = occurrence;
  }

  private findEligible(minWords: number): void {
    const { counts, lengths, linkKinds, firsts, trie } = this;
    const { words } = this.tokens;
    const isAllowed = (span: number): boolean => {
      if (counts[span] < (linkKinds[span] === Link.IfRepeated ? 2 : 1)) return false;
      if (lengths[span] >= minWords) return true;
      // A term kept whole is one token of several words.
      return (
        words.slice(firsts[span], firsts[span] + lengths[span]).reduce((sum, word) => sum + word.size, 0) >= minWords
      );
    };
    // A piece that only ever stands inside one repeated phrase is no idea of its own.
    const isSwallowed = new Int32Array(trie.size);
    for (let span = 0; span < isSwallowed.length; span++) {
      if (counts[span] < 2 || lengths[span] < 2 || !isAllowed(span)) continue;
      const end = firsts[span] + lengths[span];
      for (let from = firsts[span]; from < end; from++) {
        for (let last = from, piece = ROOT; last < end; last++) {
          piece = trie.find(piece, words[last].lemmaId);
          if (piece < 0) break;
          if (piece !== span && counts[piece] <= counts[span]) isSwallowed[piece] = 1;
        }
      }
    }
    for (let span = 0; span < isSwallowed.length; span++)
      if (!isSwallowed[span] && isAllowed(span)) this.eligible.push(span);
  }
}

/** An upper bound on the steps that counting takes through the trie. */
function countSteps({ classes, gaps }: Tokens, links: Int32Array, maxWords: number): number {
  let steps = 0;
  let reach = 0;
  for (let token = classes.length - 1; token >= 0; token--) {
    const isWord = isContent(classes[token]);
    reach = isWord || links[token] !== Link.None ? reach + 1 : 0;
    if (isWord) steps += Math.min(reach, maxWords);
    if (gaps[token] !== Gap.None) reach = 0;
  }
  return steps;
}

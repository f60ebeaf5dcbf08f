import { isConnective, isFunctionWord } from "../languages/roles.js";
import { LimitError } from "../support/errors.js";
import { MAX_REPEATS } from "../support/limits.js";
import { Capitals } from "./capitals.js";
import { sourceOf } from "./spans.js";
import { Casing } from "./spelling.js";
import { Gap, type TokenLists } from "./types.js";
import type { CachedWord } from "./word.js";

/** As long as the longest phrase that can be asked for. */
const LONGEST_REPEAT = 12;
/** In a text of more tokens than this, a sequence must stand more than twice, which bounds their number. */
const LONG_TEXT = 750_000;
const TOKENS_PER_REPEAT = 250_000;

/** A sequence of lemmas that stands more than once. */
export class Repeat {
  /** The most places in which one same word follows it. Where that is `count`, it is only the start of a longer repeat. */
  mostExtended = 0;

  constructor(
    readonly index: number,
    /** The repeat without its last token. */
    readonly shorter: Repeat | undefined,
    readonly length: number,
    /** Its places are `count` entries of `Repeats.places`, starting here. */
    readonly from: number,
    readonly count: number,
    /** The first token of its first place, and of its last. */
    readonly first: number,
    readonly last: number,
  ) {}
}

export interface RepeatSource extends TokenLists<CachedWord> {
  readonly capitals: Uint8Array;
  readonly lemmas: Int32Array;
  readonly lemmaCount: number;
}

/**
 * Every sequence that a text repeats, from a suffix array that is sorted only as deep as the repeats go. Each repeat's
 * places are split by the lemma that follows, in place, so a longer repeat's places lie within those of its start:
 *
 *     places:  4   31   52   17   40   9 ...
 *              |--------- wind ---------|
 *              |- wind farm -|
 */
export class Repeats {
  /** Each comes after its own start. */
  readonly all: Repeat[] = [];
  readonly places: Int32Array;
  /** How often a sequence of several words must stand to be found. */
  readonly leastCount: number;
  /** For each token, the index plus one of the longest repeat that starts there. */
  private readonly longest: Int32Array;
  /** While places are split: how many have each lemma next, then where its next place goes. */
  private readonly tally: Int32Array;
  private readonly spare: Int32Array;

  /** `mayStart` leaves out the tokens that are no part of the prose, and the function words. */
  constructor(
    private readonly tokens: RepeatSource,
    mayStart: (token: number) => boolean,
  ) {
    const size = tokens.words.length;
    this.leastCount = size > LONG_TEXT ? Math.ceil(size / TOKENS_PER_REPEAT) : 2;
    this.places = new Int32Array(size);
    this.longest = new Int32Array(size);
    this.tally = new Int32Array(tokens.lemmaCount);
    this.spare = new Int32Array(size);
    let count = 0;
    for (let token = 0; token < size; token++) if (mayStart(token)) this.places[count++] = token;
    this.split(undefined, 0, count);
    for (let next = 0; next < this.all.length; next++) {
      const repeat = this.all[next];
      if (repeat.length < LONGEST_REPEAT) this.split(repeat, repeat.from, repeat.from + repeat.count);
    }
  }

  /** The longest repeat that starts at a token. */
  longestAt(token: number): Repeat | undefined {
    const index = this.longest[token];
    return index === 0 ? undefined : this.all[index - 1];
  }

  at(token: number, length: number): Repeat | undefined {
    let repeat = this.longestAt(token);
    if (repeat === undefined || repeat.length < length) return undefined;
    while (repeat.length > length) repeat = repeat.shorter as Repeat;
    return repeat;
  }

  /** The first token of each place, in no order. */
  placesOf({ from, count }: Repeat): Int32Array {
    return this.places.subarray(from, from + count);
  }

  /** A counting sort by the next lemma, which keeps each group in reading order. Places that end here go last. */
  private split(shorter: Repeat | undefined, from: number, to: number): void {
    const { places, spare, tally, longest } = this;
    const { lemmas } = this.tokens;
    const length = shorter ? shorter.length : 0;
    let open = from;
    let closed = to;
    let most = 0;
    for (let at = from; at < to; at++) {
      const place = places[at];
      if (length > 0 && !this.mayContinue(place + length)) spare[--closed] = place;
      else {
        spare[open++] = place;
        most = Math.max(most, ++tally[lemmas[place + length]]);
      }
    }
    if (shorter) shorter.mostExtended = most;
    const least = shorter ? this.leastCount : 2;
    // A negative tally is the cursor of a group that has been given its room.
    for (let at = from, free = from; most >= least && at < open; at++) {
      const lemma = lemmas[spare[at] + length];
      if (tally[lemma] > 0) [tally[lemma], free] = [~free, free + tally[lemma]];
      places[~tally[lemma]--] = spare[at];
    }
    for (let at = from; most >= least && at < open; ) {
      const end = ~tally[lemmas[places[at] + length]];
      if (end - at >= least) {
        const index = this.add(shorter, at, end);
        for (; at < end; at++) longest[places[at]] = index + 1;
      }
      at = end;
    }
    for (let at = from; at < open; at++) tally[lemmas[spare[at] + length]] = 0;
    for (let at = open; most >= least && at < to; at++) places[at] = spare[at];
  }

  private add(shorter: Repeat | undefined, from: number, to: number): number {
    const { all, places } = this;
    if (all.length === MAX_REPEATS) {
      throw new LimitError(`the document repeats more than ${MAX_REPEATS.toLocaleString("en")} sequences of words`);
    }
    const length = (shorter?.length ?? 0) + 1;
    return all.push(new Repeat(all.length, shorter, length, from, to - from, places[from], places[to - 1])) - 1;
  }

  /** Whether one term could hold this token and the one before it. */
  private mayContinue(token: number): boolean {
    const { words, gaps, capitals } = this.tokens;
    if (gaps[token] !== Gap.None && !this.followsInnerMark(token)) return false;
    const { role, text } = words[token];
    return !isFunctionWord(role) || isConnective(role) || capitals[token] === Capitals.Name || text.length === 1;
  }

  /** The dot of "Roe v. Wade", or one like the middle dot of a Japanese loan word. */
  private followsInnerMark(token: number): boolean {
    const { words, starts, ends, titleLength } = this.tokens;
    if (token === words.length || token === titleLength) return false;
    const mark = sourceOf(this.tokens, token)[ends[token - 1]];
    const width = starts[token] - ends[token - 1];
    if (mark === ".")
      return width === 2 && words[token - 1].text.length === 1 && words[token - 1].casing === Casing.Lower;
    return width === 1 && (mark === "・" || mark === "·");
  }
}

import type { Repeat, Repeats } from "../../analysis/repeats.js";

/** What lets a phrase run through a token that is no content word. */
export const Link = {
  None: 0,
  /** It is part of a term that the text repeats and whose parts it hardly uses otherwise: terms and conditions. */
  Unit: 1,
  /** It is part of a name: Bank of England. */
  Name: 2,
  /** It joins two phrases into a longer one: quality of service, Parkinson's disease. */
  Loose: 3,
  /** The text repeats the whole, but uses the parts too: war in Ukraine. */
  Repeated: 4,
} as const;
export type Link = (typeof Link)[keyof typeof Link];

/** Another form of a span, with the places where it stands for that span. */
export interface Alias {
  span: Span;
  positions: number[];
}

/** A candidate phrase: a sequence of lemmas that is a noun phrase, or a piece of one, in at least one place. */
export class Span {
  /** Every place where its words or an alias stand, and the first token of the first and of the last. */
  count: number;
  first: number;
  last: number;
  /** The places where it is well formed; those where it is a whole noun phrase; those in the document's opening. */
  formed = 0;
  whole = 0;
  inOpening = 0;
  /** The most places that it shares with any one longer candidate which the text repeats. */
  mostCovered = 0;
  aliases: Alias[] | undefined = undefined;
  /** How many of the whole places are those of its aliases. */
  wholeAsAlias = 0;
  /** Set once it has become another span's alias, or has proved to be only a piece of one. */
  isAbsorbed = false;

  constructor(
    /** The first token of the first place where it is well formed. */
    readonly start: number,
    readonly length: number,
    readonly repeat: Repeat | undefined,
    public link: Link,
  ) {
    this.count = repeat ? repeat.count : 1;
    this.first = repeat ? repeat.first : start;
    this.last = repeat ? repeat.last : start;
  }

  /** The places that show it to be a phrase: as a whole noun phrase, or as the recurring core of differing ones. */
  get standalone(): number {
    const asCore = this.length > 1 && this.formed > 2 ? this.formed - Math.max(1, this.mostCovered) : 0;
    return Math.max(this.whole, asCore);
  }
}

/** The first token of each place where the span's own words stand, in reading order. */
export function positionsOf({ repeat, start }: Span, repeats: Repeats): number[] {
  if (repeat === undefined) return [start];
  const { from, count } = repeat;
  if (count > 12) return Array.from(repeats.places.slice(from, from + count).sort());
  // For a few places, insertion beats a sort.
  const positions: number[] = [];
  for (let at = 0; at < count; at++) {
    const place = repeats.places[from + at];
    let slot = at;
    for (; slot > 0 && positions[slot - 1] > place; slot--) positions[slot] = positions[slot - 1];
    positions[slot] = place;
  }
  return positions;
}

export function isLooselyLinked({ link }: Span): boolean {
  return link === Link.Loose || link === Link.Repeated;
}

/** Adds the places of `alias` to `main`. `positions` are those that count, where not all do. */
export function absorb(repeats: Repeats, main: Span, alias: Span, positions = positionsOf(alias, repeats)): Span {
  const aliases = [{ span: alias, positions }, ...(alias.aliases ?? [])];
  main.aliases = [...(main.aliases ?? []), ...aliases];
  alias.isAbsorbed = true;
  const added = aliases.reduce((sum, other) => sum + other.positions.length, 0);
  const share = added / alias.count;
  main.count += added;
  main.formed += Math.round(share * alias.formed);
  main.inOpening += Math.round(share * alias.inOpening);
  main.whole += alias.whole;
  main.wholeAsAlias += alias.whole;
  main.first = Math.min(main.first, positions[0] ?? main.first);
  main.last = Math.max(main.last, positions.at(-1) ?? main.last);
  return main;
}

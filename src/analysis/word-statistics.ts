import shipped from "../generated/words.js";
import { hashText, PackedTable } from "./packed-table.js";

/** Counts over general English, as packed tables. The training command writes them to model/words.json. */
export interface WordStatistics {
  /** By term: its rarity in quarters of a bit. */
  rarity: string;
  /** By lower-case word, where use departs from the lexicon: see `packUse`. */
  uses: string;
}

/** The rarity of a word that the table lacks: about one in four million. */
export const UNSEEN_RARITY = 22;

/** Whether a word ends noun phrases, as "overhead" does, or only ever modifies, as "efficient" does. */
export const Heading = { Unknown: 0, Often: 1, Never: 2 } as const;
export type Heading = (typeof Heading)[keyof typeof Heading];

export interface Use {
  verbOdds: number;
  heading: Heading;
}

/** How words are used, beyond what the lexicon says. */
export interface Usage {
  /** Bits of surprise at meeting a term. */
  rarityOf(termHash: number): number;
  /** How a word is used, where that departs from the lexicon. */
  useOf(wordHash: number): Use | undefined;
}

let rarities: PackedTable | undefined;
let uses: PackedTable | undefined;

export const generalUsage: Usage = {
  rarityOf(termHash) {
    rarities ??= new PackedTable(shipped.rarity);
    return rarities.get(termHash) / 4 || UNSEEN_RARITY;
  },
  useOf(wordHash) {
    uses ??= new PackedTable(shipped.uses);
    const packed = uses.get(wordHash);
    return packed === 0 ? undefined : { verbOdds: (packed >> 2) / 2 - 8, heading: (packed & 3) as Heading };
  },
};

export function packUse({ verbOdds, heading }: Use): number {
  return (Math.round(2 * Math.max(1, verbOdds + 8)) << 2) | heading;
}

/** A term's share of the words of general English. */
export function generalFrequency(term: string): number {
  return 2 ** -generalUsage.rarityOf(hashText(term));
}

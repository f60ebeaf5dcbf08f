import shipped from "../generated/words.js";
import { hashText, PackedTable } from "./packed-table.js";

/** Counts over general English, as packed tables. The training command writes them to model/words.json. */
export interface WordStatistics {
  /** By term: its rarity in quarters of a bit. */
  rarity: string;
  /** By lower-case word: see `packVerbOdds`. */
  verbOdds: string;
}

/** The rarity of a word that the table lacks: about one in four million. */
export const UNSEEN_RARITY = 22;

let tables: Record<keyof WordStatistics, PackedTable> | undefined;

function open({ rarity, verbOdds }: WordStatistics): Record<keyof WordStatistics, PackedTable> {
  return { rarity: new PackedTable(rarity), verbOdds: new PackedTable(verbOdds) };
}

/** Bits of surprise at meeting this term, given by its hash. */
export function rarityOf(termHash: number): number {
  tables ??= open(shipped);
  return tables.rarity.get(termHash) / 4 || UNSEEN_RARITY;
}

/** A term's share of the words of general English. */
export function generalFrequency(term: string): number {
  return 2 ** -rarityOf(hashText(term));
}

export function packVerbOdds(odds: number): number {
  return Math.round(odds * 2) + 32;
}

/** Log-odds that a word, given by its hash, is a verb, where general English showed more than the lexicon says. */
export function observedVerbOdds(wordHash: number): number | undefined {
  tables ??= open(shipped);
  const packed = tables.verbOdds.get(wordHash);
  return packed === 0 ? undefined : (packed - 32) / 2;
}

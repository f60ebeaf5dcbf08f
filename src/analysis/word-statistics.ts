import { openEnglish } from "../languages/open.js";
import type { LanguageTables } from "../languages/tables.js";
import { hashText, PackedTable } from "../support/packed-table.js";

/** The rarity of a word that its language's table lacks: about one in four million. */
export const UNSEEN_RARITY = 22;

const opened = new WeakMap<LanguageTables, PackedTable>();

/** Gives the bits of surprise at meeting a stem, from its hash. */
export function rarities(tables: LanguageTables | undefined): (stemHash: number) => number {
  if (tables === undefined) return () => UNSEEN_RARITY;
  const table = opened.get(tables) ?? new PackedTable(tables.rarity);
  opened.set(tables, table);
  return (stemHash) => table.get(stemHash) / 4 || UNSEEN_RARITY;
}

/** A stem's share of the words of general English. */
export function generalFrequency(stem: string): number {
  return 2 ** -rarities(openEnglish().tables)(hashText(stem));
}

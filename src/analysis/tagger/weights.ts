import type { LanguageTables, PackedWeights } from "../../languages/tables.js";
import { combineHashes, PackedTable } from "../../support/packed-table.js";

/** Weights are bytes, of which this many make one unit of log-odds. */
export const WEIGHT_SCALE = 10;
export const CLASS_COUNT = 9;

/** The hash of one feature: which question was asked, and up to three integers that answer it. */
export function feature(question: number, first: number, second = 0, third = 0): number {
  const answer = (Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b) + Math.imul(third, 0xc2b2ae35)) | 0;
  return combineHashes(answer, Math.imul(question, 0x27d4eb2f));
}

/** Hears the features of one decision. Tagging sums their weights, and training writes them down. */
export interface FeatureSink {
  add(feature: number): void;
}

/** A linear model with a weight for each word class. */
export class ClassWeights implements FeatureSink {
  readonly sums = new Int32Array(CLASS_COUNT);
  private readonly rowOf: PackedTable;
  private readonly rows: Int8Array;

  constructor({ rowOf, rows }: PackedWeights) {
    this.rowOf = new PackedTable(rowOf);
    this.rows = bytesOf(rows);
  }

  add(feature: number): void {
    const at = CLASS_COUNT * (this.rowOf.get(feature) - 1);
    if (at < 0) return;
    const { sums, rows } = this;
    for (let lane = 0; lane < CLASS_COUNT; lane++) sums[lane] += rows[at + lane];
  }
}

/** A linear model of a yes or a no. */
export class OddsWeights implements FeatureSink {
  sum = 0;
  private readonly rowOf: PackedTable;
  private readonly rows: Int8Array;

  constructor({ rowOf, rows }: PackedWeights) {
    this.rowOf = new PackedTable(rowOf);
    this.rows = bytesOf(rows);
  }

  add(feature: number): void {
    const row = this.rowOf.get(feature);
    if (row > 0) this.sum += this.rows[row - 1];
  }
}

function bytesOf(base64: string): Int8Array {
  const text = atob(base64);
  const bytes = new Int8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export interface TaggerModel {
  letters: ClassWeights;
  context: ClassWeights;
  cuts: OddsWeights;
}

const opened = new WeakMap<LanguageTables, TaggerModel>();

export function openModel(tables: LanguageTables): TaggerModel {
  const model = opened.get(tables) ?? {
    letters: new ClassWeights(tables.letters),
    context: new ClassWeights(tables.context),
    cuts: new OddsWeights(tables.cuts),
  };
  opened.set(tables, model);
  return model;
}

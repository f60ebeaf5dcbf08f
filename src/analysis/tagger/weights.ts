import type { LanguageTables, PackedWeights } from "../../languages/tables.js";
import { PackedTable } from "../../support/packed-table.js";

/** Weights are bytes, of which this many make one unit of log-odds. */
export const WEIGHT_SCALE = 10;
export const CLASS_COUNT = 9;

/** The hash of one feature: which question was asked, and up to three integers that answer it. */
export function feature(question: number, first: number, second: number, third: number): number {
  const answer =
    Math.imul(first, 0x1e3779b1) + Math.imul(second, 0x25ebca6b) + Math.imul(third, 0x32b2ae35) + question * 0x27d4eb;
  return Math.imul(answer ^ (answer >>> 15), 0x2c1b3c6d) >>> 2;
}

/** The features of one decision. Tagging sums their weights, and training writes them down. */
export class Features {
  readonly list = new Int32Array(32);
  size = 0;

  cleared(): this {
    this.size = 0;
    return this;
  }

  /** Returns the feature's hash, which a longer one can build on. */
  add(question: number, first: number, second: number, third: number): number {
    const hash = feature(question, first, second, third);
    this.list[this.size++] = hash;
    return hash;
  }
}

/** Rows of weights by feature, each beside its key in one open-addressed table, so that a look-up touches one place. */
class WeightTable {
  /** A slot is a feature plus one, or 0 where free, and then its row of bytes. */
  protected readonly slots: Int32Array;
  protected readonly bytes: Int8Array;
  private readonly shift: number;
  private readonly mask: number;

  constructor({ rowOf, rows }: PackedWeights, lanes: number) {
    const weights = atob(rows);
    this.shift = lanes > 4 ? 2 : 1;
    this.slots = new Int32Array((2 ** Math.ceil(Math.log2(2 + (1.9 * weights.length) / lanes))) << this.shift);
    this.bytes = new Int8Array(this.slots.buffer);
    this.mask = this.slots.length - 1;
    new PackedTable(rowOf).forEach((feature, row) => {
      const slot = this.slotOf(feature);
      this.slots[slot] = feature + 1;
      for (let lane = 0; lane < lanes; lane++)
        this.bytes[4 * slot + 4 + lane] = weights.charCodeAt(lanes * (row - 1) + lane);
    });
  }

  /** The feature's slot, or a free one, whose weights are all zero. */
  protected slotOf(feature: number): number {
    const { slots, mask, shift } = this;
    let slot = ((feature >> 12) << shift) & mask;
    while (slots[slot] !== feature + 1 && slots[slot] !== 0) slot = (slot + (1 << shift)) & mask;
    return slot;
  }
}

/** A linear model with a weight for each word class. */
export class ClassWeights extends WeightTable {
  private readonly sums = new Int32Array(CLASS_COUNT);

  constructor(packed: PackedWeights) {
    super(packed, CLASS_COUNT);
  }

  /** Each class's sum, in a list that the next call overwrites. The sums are spelled out to keep them in registers. */
  sum({ list, size }: Features, start: readonly number[]): Int32Array {
    const { bytes, sums } = this;
    let noun = start[0];
    let name = start[1];
    let adjective = start[2];
    let gerund = start[3];
    let participle = start[4];
    let verb = start[5];
    let adverb = start[6];
    let number = start[7];
    let stop = start[8];
    for (let next = 0; next < size; next++) {
      const at = 4 * this.slotOf(list[next]) + 4;
      noun += bytes[at];
      name += bytes[at + 1];
      adjective += bytes[at + 2];
      gerund += bytes[at + 3];
      participle += bytes[at + 4];
      verb += bytes[at + 5];
      adverb += bytes[at + 6];
      number += bytes[at + 7];
      stop += bytes[at + 8];
    }
    sums[0] = noun;
    sums[1] = name;
    sums[2] = adjective;
    sums[3] = gerund;
    sums[4] = participle;
    sums[5] = verb;
    sums[6] = adverb;
    sums[7] = number;
    sums[8] = stop;
    return sums;
  }
}

/** A linear model of a yes or a no. */
export class OddsWeights extends WeightTable {
  constructor(packed: PackedWeights) {
    super(packed, 1);
  }

  sum({ list, size }: Features): number {
    let sum = 0;
    for (let next = 0; next < size; next++) sum += this.bytes[4 * this.slotOf(list[next]) + 4];
    return sum;
  }
}

export interface TaggerModel {
  /** Room for the features of the decision at hand. */
  features: Features;
  letters: ClassWeights;
  context: ClassWeights;
  cuts: OddsWeights;
}

const opened = new WeakMap<LanguageTables, TaggerModel>();

export function openModel(tables: LanguageTables): TaggerModel {
  const model = opened.get(tables) ?? {
    features: new Features(),
    letters: new ClassWeights(tables.letters),
    context: new ClassWeights(tables.context),
    cuts: new OddsWeights(tables.cuts),
  };
  opened.set(tables, model);
  return model;
}

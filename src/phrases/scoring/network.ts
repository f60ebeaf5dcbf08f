import { FEATURES, SPAN_FEATURE_COUNT } from "./feature-names.js";
import type { Network } from "./model.js";

/** Units summed in one sweep over the features, so that their sums stay in registers. */
const LANES = 8;

/** A network laid out for speed, with its standardisation folded into the weights. */
export class CompiledNetwork {
  /** The mean of each of `FEATURES` in training; 0 for one that the network does not read. */
  readonly means = new Float64Array(FEATURES.length);
  private readonly units: number;
  /** By feature, then by unit. */
  private readonly weights: Float64Array;
  private readonly biases: Float64Array;
  /** Each unit's weight in the output, and the value under which it is cut off. */
  private readonly outputs: Float64Array;
  private readonly floors: Float64Array;
  private readonly present = new Int32Array(SPAN_FEATURE_COUNT);

  constructor({ features, means, deviations, rows, outputs }: Network) {
    const units = LANES * Math.ceil(rows.length / LANES);
    this.units = units;
    this.weights = new Float64Array(units * FEATURES.length);
    this.biases = new Float64Array(units);
    this.outputs = new Float64Array(units);
    this.floors = new Float64Array(units);
    this.outputs.set([...outputs, 1]);
    this.floors[outputs.length] = Number.NEGATIVE_INFINITY;
    const columns = features.map((name) => FEATURES.indexOf(name));
    rows.forEach((row, unit) => {
      this.biases[unit] = row[features.length];
      columns.forEach((column, at) => {
        this.weights[column * units + unit] = row[at] / deviations[at];
        this.means[column] = means[at];
        this.biases[unit] -= (row[at] * means[at]) / deviations[at];
      });
    });
  }

  /** Each unit's sum over the document's own features, which all of its phrases start from. */
  startFor(values: Float64Array): number[] {
    const { units, weights } = this;
    const sums: number[] = [];
    for (let unit = 0; unit < units; unit++) {
      let sum = this.biases[unit];
      for (let at = SPAN_FEATURE_COUNT; at < FEATURES.length; at++) sum += values[at] * weights[at * units + unit];
      sums.push(sum);
    }
    return sums;
  }

  /** Log-odds for a phrase's values. Half of them are zero, and are passed over. */
  run(start: readonly number[], values: Float64Array): number {
    const { units, weights, outputs, floors, present } = this;
    let size = 0;
    for (let feature = 0; feature < SPAN_FEATURE_COUNT; feature++) {
      present[size] = feature;
      size += Number(values[feature] !== 0);
    }
    let result = 0;
    for (let unit = 0; unit < units; unit += LANES) {
      let a = start[unit];
      let b = start[unit + 1];
      let c = start[unit + 2];
      let d = start[unit + 3];
      let e = start[unit + 4];
      let f = start[unit + 5];
      let g = start[unit + 6];
      let h = start[unit + 7];
      for (let next = 0; next < size; next++) {
        const at = present[next] * units + unit;
        const value = values[present[next]];
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
        e += value * weights[at + 4];
        f += value * weights[at + 5];
        g += value * weights[at + 6];
        h += value * weights[at + 7];
      }
      result += outputs[unit] * Math.max(a, floors[unit]) + outputs[unit + 1] * Math.max(b, floors[unit + 1]);
      result += outputs[unit + 2] * Math.max(c, floors[unit + 2]) + outputs[unit + 3] * Math.max(d, floors[unit + 3]);
      result += outputs[unit + 4] * Math.max(e, floors[unit + 4]) + outputs[unit + 5] * Math.max(f, floors[unit + 5]);
      result += outputs[unit + 6] * Math.max(g, floors[unit + 6]) + outputs[unit + 7] * Math.max(h, floors[unit + 7]);
    }
    return result;
  }
}

/** The direct path of a network without hidden units, over features that come first in `FEATURES`. */
export class LinearModel {
  private readonly weights: Float64Array;
  private readonly bias: number;

  constructor({ features, means, deviations, rows }: Network) {
    const columns = features.map((name) => FEATURES.indexOf(name));
    const row = rows[rows.length - 1];
    this.weights = new Float64Array(Math.max(...columns) + 1);
    for (const [at, column] of columns.entries()) this.weights[column] = row[at] / deviations[at];
    this.bias = columns.reduce((bias, column, at) => bias - this.weights[column] * means[at], row[features.length]);
  }

  run(values: Float64Array): number {
    const { weights } = this;
    let sum = this.bias;
    for (let at = 0; at < weights.length; at++) sum += weights[at] * values[at];
    return sum;
  }
}

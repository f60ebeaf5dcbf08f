import { FEATURES } from "./feature-names.js";
import type { Network } from "./model.js";

/** Units summed in one sweep over the features, so that their sums stay in registers. */
const LANES = 8;

/** A network laid out for speed, with its standardisation folded into the weights. */
export class CompiledNetwork {
  /** The mean of each of `FEATURES` in training; 0 for one that the network does not read. */
  readonly means = new Float64Array(FEATURES.length);
  /** By group of units, then by feature (the bias last), then by lane. */
  private readonly weights: Float64Array;
  /** Each unit's weight in the output, and the value under which it is cut off. */
  private readonly outputs: Float64Array;
  private readonly floors: Float64Array;

  constructor({ features, means, deviations, rows, outputs }: Network) {
    const units = LANES * Math.ceil(rows.length / LANES);
    const stride = LANES * (FEATURES.length + 1);
    this.weights = new Float64Array(units * (FEATURES.length + 1));
    this.outputs = new Float64Array(units);
    this.floors = new Float64Array(units);
    this.outputs.set([...outputs, 1]);
    this.floors[outputs.length] = Number.NEGATIVE_INFINITY;
    const columns = features.map((name) => FEATURES.indexOf(name));
    rows.forEach((row, unit) => {
      const base = Math.floor(unit / LANES) * stride + (unit % LANES);
      let bias = row[features.length];
      columns.forEach((column, at) => {
        this.weights[base + column * LANES] = row[at] / deviations[at];
        this.means[column] = means[at];
        bias -= (row[at] * means[at]) / deviations[at];
      });
      this.weights[base + FEATURES.length * LANES] = bias;
    });
  }

  /** Log-odds for the values of `FEATURES`. */
  run(values: Float64Array): number {
    const { weights, outputs, floors } = this;
    let result = 0;
    for (let unit = 0, base = 0; unit < outputs.length; unit += LANES, base += LANES * (values.length + 1)) {
      const bias = base + LANES * values.length;
      let a = weights[bias];
      let b = weights[bias + 1];
      let c = weights[bias + 2];
      let d = weights[bias + 3];
      let e = weights[bias + 4];
      let f = weights[bias + 5];
      let g = weights[bias + 6];
      let h = weights[bias + 7];
      for (let feature = 0; feature < values.length; feature++) {
        const at = base + LANES * feature;
        const value = values[feature];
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

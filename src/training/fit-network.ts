import type { Network } from "../phrases/scoring/model.js";
import { seededRandom } from "../support/random.js";
import type { Rows } from "./rows.js";

export interface FitSettings {
  seed: number;
  /** Rows drawn in all, each by its weight. */
  samples: number;
  learningRate: number;
  /** How hard weights are pulled to where they started: to the earlier network, or else to zero. */
  decay: number;
  /** The hidden units of a new network, or the network to go on from. */
  start: number | Network;
}

const BATCH = 128;
/** Gold rows are few, so they are drawn this much more often, and the log-odds allow for it. */
const GOLD_BOOST = 4;
const DIGITS = 1e4;

/** Fits a network to the rows by logistic loss, with Adam (Kingma and Ba 2015) and a step that falls to zero. */
export function fitNetwork(rows: Rows, { seed, samples, learningRate, decay, start }: FitSettings): Network {
  const random = seededRandom(seed);
  const network = typeof start === "number" ? newNetwork(rows, start, random) : start;
  const width = rows.features.length + 1;
  const units = network.outputs.length;
  const setCount = rows.sets.reduce((most, set) => Math.max(most, set), 0) + 1;
  // One vector: the network's rows, its output weights, and a bias for each set that the result leaves out.
  const outputsAt = (units + 1) * width;
  const setsAt = outputsAt + units;
  const parameters = Float64Array.from([...network.rows.flat(), ...network.outputs, ...new Array(setCount).fill(0)]);
  const anchor = typeof start === "number" ? new Float64Array(parameters.length) : parameters.slice();
  const [gradient, momentum, energy] = [0, 1, 2].map(() => new Float64Array(parameters.length));
  const inputs = new Float64Array(width).fill(1);
  const sums = new Float64Array(units + 1);
  const drawRow = rowSampler(
    rows.weights.map((weight, row) => (rows.labels[row] ? GOLD_BOOST * weight : weight)),
    random,
  );
  const setShares = new Float64Array(setCount);

  function accumulate(row: number): void {
    for (let at = 0; at < width - 1; at++)
      inputs[at] = (rows.values[row * (width - 1) + at] - network.means[at]) / network.deviations[at];
    let odds = Math.log(GOLD_BOOST) + rows.offsets[row] + parameters[setsAt + rows.sets[row]];
    for (let unit = 0; unit <= units; unit++) {
      let sum = 0;
      for (let at = 0, base = unit * width; at < width; at++) sum += parameters[base + at] * inputs[at];
      sums[unit] = sum;
      odds += unit === units ? sum : parameters[outputsAt + unit] * Math.max(0, sum);
    }
    const error = 1 / (1 + Math.exp(-odds)) - rows.labels[row];
    gradient[setsAt + rows.sets[row]] += error;
    setShares[rows.sets[row]] += rows.labels[row];
    for (let unit = 0; unit <= units; unit++) {
      if (unit < units && sums[unit] <= 0) continue;
      if (unit < units) gradient[outputsAt + unit] += error * sums[unit];
      const slope = unit < units ? error * parameters[outputsAt + unit] : error;
      for (let at = 0, base = unit * width; at < width; at++) gradient[base + at] += slope * inputs[at];
    }
  }

  const steps = Math.ceil(samples / BATCH);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) accumulate(drawRow());
    const rate = (learningRate * (1 - (step - 1) / steps) * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    for (let at = 0; at < parameters.length; at++) {
      const slope = gradient[at] / BATCH + (at < setsAt ? decay * (parameters[at] - anchor[at]) : 0);
      momentum[at] = 0.9 * momentum[at] + 0.1 * slope;
      energy[at] = 0.999 * energy[at] + 0.001 * slope * slope;
      parameters[at] -= (rate * momentum[at]) / (Math.sqrt(energy[at]) + 1e-8);
    }
  }

  const golds = setShares.reduce((sum, share) => sum + share, 0) || 1;
  parameters[outputsAt - 1] += setShares.reduce(
    (sum, share, set) => sum + (share / golds) * parameters[setsAt + set],
    0,
  );
  const slice = (from: number, length: number): number[] =>
    Array.from(parameters.subarray(from, from + length), rounded);
  return {
    ...network,
    rows: network.rows.map((_, unit) => slice(unit * width, width)),
    outputs: slice(outputsAt, units),
  };
}

export function rounded(number: number): number {
  return Math.round(number * DIGITS) / DIGITS;
}

function newNetwork({ features, values, labels }: Rows, units: number, random: () => number): Network {
  const moment = (column: number, power: number): number => {
    let sum = 0;
    for (let at = column; at < values.length; at += features.length) sum += values[at] ** power;
    return sum / labels.length;
  };
  const means = features.map((_, column) => rounded(moment(column, 1)));
  const deviations = features.map((_, column) =>
    rounded(Math.sqrt(Math.max(0.01, moment(column, 2) - means[column] ** 2))),
  );
  const noise = (length: number, scale: number): number[] => Array.from({ length }, () => (2 * random() - 1) * scale);
  const rows = Array.from({ length: units + 1 }, (_, unit) => noise(features.length + 1, unit < units ? 0.2 : 0));
  return { features: [...features], means, deviations, rows, outputs: noise(units, 0.2) };
}

function rowSampler(weights: Float32Array, random: () => number): () => number {
  let total = 0;
  const cumulative = Float64Array.from(weights, (weight) => (total += weight));
  return () => {
    const target = random() * total;
    let low = 0;
    for (let high = cumulative.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (cumulative[middle] > target) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

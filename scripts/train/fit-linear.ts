import { Features, WEIGHT_SCALE } from "../../dist/analysis/tagger/weights.js";
import type { PackedWeights } from "../../dist/languages/tables.js";
import { packTable } from "../../dist/support/packed-table.js";
import { seededRandom, shuffled } from "../../dist/support/random.js";

export interface Decision {
  features: number[];
  /** The right class. With one lane, 1 is yes and 0 is no. */
  label: number;
  weight: number;
  /** Log-odds that the weights add to, in `WEIGHT_SCALE`. */
  start?: readonly number[];
}

export interface LinearSettings {
  lanes: number;
  /** The most features to keep. */
  rows: number;
  /** The strength of the pull towards zero, over all decisions together. */
  penalty: number;
}

const EPOCHS = 6;
const LEARNING_RATE = 0.35;

const heard = new Features();

export function featuresOf(describe: (features: Features) => void): number[] {
  describe(heard.cleared());
  return [...heard.list.subarray(0, heard.size)];
}

/** Multinomial logistic regression by AdaGrad (Duchi et al. 2011): fitted, cut to the features that matter most, refitted. */
export function fitLinear(decisions: readonly Decision[], settings: LinearSettings): PackedWeights {
  const { lanes } = settings;
  const seen = new Map<number, number>();
  for (const { features, weight } of decisions)
    for (const feature of features) seen.set(feature, (seen.get(feature) ?? 0) + weight);
  const all = [...seen.keys()];
  const rough = descend(decisions, all, seen, settings);
  const worth = all.map((feature, row) => {
    const weights = rough.subarray(row * lanes, (row + 1) * lanes);
    return (Math.max(0, ...weights) - Math.min(0, ...weights)) ** 2 * Math.sqrt(seen.get(feature) as number);
  });
  const kept = [...all.keys()]
    .sort((a, b) => worth[b] - worth[a])
    .slice(0, settings.rows)
    .map((row) => all[row])
    .sort((a, b) => a - b);
  const bytes = Int8Array.from(descend(decisions, kept, seen, settings), (weight) =>
    // Tiny weights decide nothing, and zeros compress.
    Math.abs(weight) < 1.5 / WEIGHT_SCALE ? 0 : Math.max(-127, Math.min(127, Math.round(WEIGHT_SCALE * weight))),
  );
  return {
    rowOf: packTable(kept.map((feature, row) => [feature, row + 1])),
    rows: Buffer.from(bytes.buffer).toString("base64"),
  };
}

function descend(
  decisions: readonly Decision[],
  features: number[],
  seen: Map<number, number>,
  { lanes, penalty }: LinearSettings,
): Float64Array {
  const rowOf = new Map(features.map((feature, row) => [feature, row]));
  const rowLists = decisions.map((decision) => decision.features.flatMap((feature) => rowOf.get(feature) ?? []));
  const pulls = features.map((feature) => penalty / Math.max(1, seen.get(feature) as number));
  const weights = new Float64Array(features.length * lanes);
  const energies = new Float64Array(weights.length).fill(0.3);
  const errors = new Float64Array(lanes);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    // A falling step leaves less to the order of the last decisions.
    const rate = LEARNING_RATE * (1 - epoch / EPOCHS);
    for (const at of shuffled([...decisions.keys()], random)) {
      const { label, weight, start } = decisions[at];
      const rows = rowLists[at];
      // One lane is weighed against a silent "no".
      let total = lanes === 1 ? 1 : 0;
      for (let lane = 0; lane < lanes; lane++) {
        let sum = start ? start[lane] / WEIGHT_SCALE : 0;
        for (const row of rows) sum += weights[row * lanes + lane];
        errors[lane] = Math.exp(sum);
        total += errors[lane];
      }
      for (let lane = 0; lane < lanes; lane++)
        errors[lane] = errors[lane] / total - (lanes === 1 ? label : Number(lane === label));
      for (const row of rows) {
        for (let lane = 0, cell = row * lanes; lane < lanes; lane++, cell++) {
          const slope = weight * (errors[lane] + pulls[row] * weights[cell]);
          energies[cell] += slope * slope;
          weights[cell] -= (rate * slope) / Math.sqrt(energies[cell]);
        }
      }
    }
  }
  return weights;
}

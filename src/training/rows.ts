import { FEATURES, type FeatureName } from "../phrases/learned/feature-names.js";
import { FeatureReader } from "../phrases/learned/features.js";
import type { Memory } from "../phrases/learned/memory.js";
import { steering } from "../phrases/scorer.js";
import { steersFor } from "../phrases/steering.js";
import type { Example, ExampleSet } from "./examples.js";

/** Every candidate of every example as a row of features. */
export interface Rows {
  features: FeatureName[];
  values: Float32Array;
  labels: Uint8Array;
  /** They average 1. */
  weights: Float32Array;
  /** What the language's habits add to each row's log-odds. */
  offsets: Float32Array;
  /** The index of each row's set. */
  sets: Uint16Array;
}

/** `memories` holds what may be remembered when an example is read: never the example itself. */
export function toRows(
  sets: readonly ExampleSet[],
  features: FeatureName[],
  memories: Pick<Map<Example, Memory>, "get">,
): Rows {
  const sizes = sets.map(({ examples }) => examples.reduce((sum, { spans }) => sum + spans.length, 0));
  const golds = sets.map(({ examples }) =>
    examples.reduce((sum, { isGold }) => sum + isGold.filter(Boolean).length, 1),
  );
  const size = sizes.reduce((sum, own) => sum + own, 0);
  // Sets weigh by their gold phrases, since those carry nearly all of the gradient.
  const rowWeights = sets.map(({ weight }, set) => weight / golds[set]);
  const meanWeight = rowWeights.reduce((sum, weight, set) => sum + weight * sizes[set], 0) / size;
  const rows = {
    features,
    values: new Float32Array(size * features.length),
    labels: new Uint8Array(size),
    weights: new Float32Array(size),
    offsets: new Float32Array(size),
    sets: new Uint16Array(size),
  };
  const columns = features.map((name) => FEATURES.indexOf(name));
  const values = new Float64Array(FEATURES.length);
  let row = 0;
  sets.forEach(({ examples }, set) => {
    for (const example of examples) {
      const reader = new FeatureReader(example.document, memories.get(example) as Memory, values);
      const steers = steersFor(example.document, {});
      example.spans.forEach((span, at) => {
        reader.read(span);
        for (let column = 0; column < columns.length; column++)
          rows.values[row * columns.length + column] = values[columns[column]];
        rows.labels[row] = Number(example.isGold[at]);
        rows.weights[row] = rowWeights[set] / meanWeight;
        rows.offsets[row] = steering(steers, span);
        rows.sets[row++] = set;
      });
    }
  });
  return rows;
}

import type { Span } from "../phrases/merging/span.js";
import { FEATURES, type FeatureName } from "../phrases/scoring/feature-names.js";
import { Estimator } from "../phrases/scoring/learned-scorer.js";
import type { Memory } from "../phrases/scoring/memory.js";
import type { Network } from "../phrases/scoring/model.js";
import { LinearModel } from "../phrases/scoring/network.js";
import { steering } from "../phrases/scoring/scorer.js";
import { tiersOf } from "../phrases/scoring/shortlist.js";
import { prepareSteers } from "../phrases/scoring/steering.js";
import type { Example, ExampleSet } from "./examples.js";

/** Candidates as rows of features. */
export interface Rows {
  features: readonly FeatureName[];
  values: Float32Array;
  labels: Uint8Array;
  /** They average 1. */
  weights: Float32Array;
  /** What the language's habits add to each row's log-odds. */
  offsets: Float32Array;
  /** The index of each row's set. */
  sets: Uint16Array;
}

export interface RowSettings {
  features: readonly FeatureName[];
  prior: Network;
  /** What may be remembered when an example is read: never the example itself. */
  memoryFor(example: Example): Memory;
  /** The spans to learn from. By default, those of the shortlist. */
  spansOf?(example: Example): readonly Span[];
}

export function toRows(sets: readonly ExampleSet[], { features, prior, memoryFor, spansOf }: RowSettings): Rows {
  const linear = new LinearModel(prior);
  const steersFor = prepareSteers({});
  const lists = sets.map(({ examples }) =>
    examples.map((example) => {
      const estimator = new Estimator(example.document, linear, memoryFor(example));
      const steers = steersFor(example.document);
      const [spans] = spansOf ? [spansOf(example)] : tiersOf(example.document, estimator, steers);
      return { estimator, steers, spans, gold: example.gold };
    }),
  );
  const sizes = lists.map((list) => list.reduce((sum, { spans }) => sum + spans.length, 0));
  const golds = lists.map((list) => list.reduce((sum, { gold }) => sum + gold.size, 1));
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
  let row = 0;
  lists.forEach((list, set) => {
    for (const { estimator, steers, spans, gold } of list) {
      for (const span of spans) {
        const values = estimator.featuresOf(span);
        for (let column = 0; column < columns.length; column++)
          rows.values[row * columns.length + column] = values[columns[column]];
        rows.labels[row] = Number(gold.has(span));
        rows.weights[row] = rowWeights[set] / meanWeight;
        rows.offsets[row] = steering(steers, span);
        rows.sets[row++] = set;
      }
    }
  });
  return rows;
}

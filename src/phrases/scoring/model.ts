import type { UserWords } from "../../analysis/user-words.js";
import { OptionError } from "../../support/errors.js";
import { PackedTable } from "../../support/packed-table.js";
import { checkOptions, type Rules } from "../../support/rules.js";
import { FEATURES, type FeatureName } from "./feature-names.js";

export const MODEL_FORMAT = "phraserank-scorer";
export const MODEL_VERSION = 2;

/** One hidden layer of rectified units, beside a direct linear path. It reads raw features, named in `features`. */
export interface Network {
  features: FeatureName[];
  /** Each feature's mean and standard deviation in training. The weights apply to standardised features. */
  means: number[];
  deviations: number[];
  /** A row for each hidden unit and a last one for the direct path: a weight for each feature, then a bias. */
  rows: number[][];
  /** Each hidden unit's weight in the output. */
  outputs: number[];
}

/** The options that shape what a scorer is trained on. */
export interface TrainedOptions extends UserWords {
  language?: string;
  tagger?: "lexicon" | "context";
  window?: number;
  damping?: number;
  minWords?: number;
  maxWords?: number;
}

/** A trained scorer, as `train` writes it: plain JSON. */
export interface Model {
  format: typeof MODEL_FORMAT;
  version: number;
  /** How often phrases and words were candidates, and how often gold: a packed table that `Memory` reads. */
  memory: string;
  english: Network;
  /** For every other language. */
  neutral: Network;
  /** Since version 2. A scorer without `prior` uses the shipped one, which makes the shortlist. */
  prior?: Network;
  options?: TrainedOptions;
}

const checked = new WeakSet<Model>();

export function checkModel(model: Model, optionRules: Rules<TrainedOptions>): void {
  if (checked.has(model)) return;
  if (model.format !== MODEL_FORMAT) throw new OptionError("model must be a scorer that train wrote");
  if (model.version > MODEL_VERSION) {
    throw new OptionError(
      `model must have format version ${MODEL_VERSION}; version ${model.version} needs a newer phraserank`,
    );
  }
  if (
    (model.version !== 1 && model.version !== MODEL_VERSION) ||
    (model.prior !== undefined && !isNetwork(model.prior)) ||
    !isTable(model.memory) ||
    !isNetwork(model.english) ||
    !isNetwork(model.neutral)
  ) {
    throw new OptionError("model must be whole, and this one is damaged");
  }
  checkOptions(model.options ?? {}, optionRules);
  checked.add(model);
}

function isTable(packed: string): boolean {
  try {
    return new PackedTable(packed).isWhole;
  } catch {
    return false;
  }
}

function isNetwork(network: Network | undefined): boolean {
  const isNumbers = (list: unknown, length: number): boolean =>
    Array.isArray(list) && list.length === length && list.every(Number.isFinite);
  if (!Array.isArray(network?.features) || !Array.isArray(network.rows)) return false;
  const { features, means, deviations, rows, outputs } = network;
  return (
    features.every((name) => FEATURES.includes(name)) &&
    isNumbers(means, features.length) &&
    isNumbers(deviations, features.length) &&
    deviations.every((deviation) => deviation > 0) &&
    isNumbers(outputs, rows.length - 1) &&
    rows.every((row) => isNumbers(row, features.length + 1))
  );
}

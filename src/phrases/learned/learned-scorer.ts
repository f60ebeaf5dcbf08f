import shipped from "../../generated/scorer.js";
import type { RankedDocument } from "../ranked-document.js";
import type { Scorer } from "../scorer.js";
import { FEATURES } from "./feature-names.js";
import { FeatureReader } from "./features.js";
import { Memory } from "./memory.js";
import type { Model } from "./model.js";
import { CompiledNetwork } from "./network.js";

interface OpenModel {
  memory: Memory;
  english: CompiledNetwork;
  neutral?: CompiledNetwork;
}

const opened = new WeakMap<Model, OpenModel>();
const values = new Float64Array(FEATURES.length);

function open(model: Model): OpenModel {
  let result = opened.get(model);
  if (result === undefined) {
    result = { memory: new Memory(model.memory), english: new CompiledNetwork(model.english) };
    opened.set(model, result);
  }
  return result;
}

/** Scores a phrase with a small network over its PageRank values and cheap features. */
export class LearnedScorer implements Scorer {
  readonly junkBelow = -2.5;
  private readonly reader: FeatureReader;
  private readonly network: CompiledNetwork;

  constructor(document: RankedDocument, model: Model = shipped) {
    const parts = open(model);
    this.reader = new FeatureReader(document, parts.memory, values);
    if (document.words.tokens.language === "en") this.network = parts.english;
    else this.network = parts.neutral ??= new CompiledNetwork(model.neutral);
  }

  score(span: number): number {
    this.reader.read(span);
    return this.network.run(values);
  }

  /** A feature's effect is how far the score falls when that feature alone is set to its mean. */
  signals(span: number): ReturnType<Scorer["signals"]> {
    const score = this.score(span);
    return FEATURES.map((name, feature) => {
      const effect = score - this.network.run(values.with(feature, this.network.means[feature]));
      return { name, value: values[feature], effect };
    });
  }
}

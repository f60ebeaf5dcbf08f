import shipped from "../../generated/scorer.js";
import type { RankedDocument } from "../document.js";
import type { Span } from "../merging/span.js";
import { FEATURES, SPAN_FEATURE_COUNT } from "./feature-names.js";
import { FeatureReader } from "./features.js";
import { liftOf, Memory } from "./memory.js";
import type { Model, Network } from "./model.js";
import { CompiledNetwork, LinearModel } from "./network.js";
import type { Scorer } from "./scorer.js";

interface OpenModel {
  memory: Memory;
  prior: LinearModel;
  english?: CompiledNetwork;
  neutral?: CompiledNetwork;
}

/** The most that having been gold in training adds to a phrase's place on the shortlist. */
const GREATEST_LIFT = 2;
/** A text of this few tokens may run out of good phrases; a longer one fills the list. English spends more on function words. */
const SHORT_TEXT = { english: 150, neutral: 70 };
const JUNK_ODDS = -3;

const opened = new WeakMap<Model, OpenModel>();

export function priorOf(model: Model): Network {
  return model.prior ?? (shipped.prior as Network);
}

function open(model: Model): OpenModel {
  let result = opened.get(model);
  if (result === undefined) {
    result = { memory: new Memory(model.memory), prior: new LinearModel(priorOf(model)) };
    opened.set(model, result);
  }
  return result;
}

/** Estimates a span's log-odds from its cheap features and from what is remembered of the phrase. */
export class Estimator {
  protected readonly values = new Float64Array(FEATURES.length);
  protected readonly reader: FeatureReader;

  constructor(
    document: RankedDocument,
    private readonly prior: LinearModel,
    memory: Memory,
  ) {
    this.reader = new FeatureReader(document, memory, this.values);
  }

  estimate(span: Span, floor: number): number {
    this.reader.glance(span);
    const odds = this.prior.run(this.values);
    if (odds + GREATEST_LIFT <= floor) return odds;
    return odds + Math.min(GREATEST_LIFT, liftOf(this.reader.recallPhrase(span)));
  }

  /** The values of `FEATURES`, which the next call overwrites. */
  featuresOf(span: Span): Float64Array {
    this.reader.read(span);
    return this.values;
  }
}

/** Scores a phrase with a small network over its PageRank values and other features. */
export class LearnedScorer extends Estimator implements Scorer {
  readonly junkBelow: number;
  readonly listsDistinctIdeas = true;
  private readonly network: CompiledNetwork;
  private readonly start: number[];

  constructor(document: RankedDocument, model: Model = shipped) {
    const parts = open(model);
    super(document, parts.prior, parts.memory);
    const name = document.tokens.language === "en" ? "english" : "neutral";
    this.network = parts[name] ??= new CompiledNetwork(model[name]);
    this.junkBelow = document.tokens.words.length <= SHORT_TEXT[name] ? JUNK_ODDS : Number.NEGATIVE_INFINITY;
    this.start = this.network.startFor(this.values);
  }

  score(span: Span): number {
    return this.network.run(this.start, this.featuresOf(span));
  }

  /** A feature's effect is how far the score falls when that feature alone is set to its mean. */
  signals(span: Span): ReturnType<Scorer["signals"]> {
    const { network, start, values } = this;
    const score = this.score(span);
    return FEATURES.slice(0, SPAN_FEATURE_COUNT).map((name, feature) => {
      const effect = score - network.run(start, values.with(feature, network.means[feature]));
      return { name, value: values[feature], effect };
    });
  }
}

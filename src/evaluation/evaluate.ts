import { InputError } from "../support/errors.js";
import { callback, checkOptions, checkValue, flag, type Rule, type Rules, wholeNumber } from "../support/rules.js";
import { type Comparison, comparePhrases, type MatchOptions } from "./compare.js";
import type { GoldSet } from "./gold.js";
import { type ProblemListener, reportAt } from "./phrase-lists.js";
import {
  bootstrapIntervals,
  type Intervals,
  macroScores,
  meanScores,
  microScores,
  type Scores,
  tallyOf,
} from "./scores.js";

/** For each document of a set, in order, its phrases best first; `undefined` where there is no answer. */
export type Predictions = (readonly string[] | undefined)[];

/** `top` is how many phrases a document are worth making. */
export type Predictor = (set: GoldSet, top: number) => Predictions | Promise<Predictions>;

export interface EvaluateOptions extends MatchOptions {
  /** The cut-offs k. Default: 5, 10 and 15. */
  at?: number[];
  /** Average the documents' scores, instead of summing their counts. */
  macro?: boolean;
  /** Resample the documents this many times, for 95% confidence intervals. */
  bootstrap?: number;
  /** Hears of each set that cannot be scored. Without it, the first is thrown as an InputError. */
  onProblem?: ProblemListener;
}

export interface SetScores extends Scores, Partial<Intervals> {
  dataset: string;
  documents: number;
  k: number;
  /** Documents that got no answer, if any. They count as having no predictions. */
  unanswered?: number;
}

export interface DocumentComparison extends Comparison {
  dataset: string;
  id: string | number;
  k: number;
}

type GoldSets = Iterable<GoldSet> | AsyncIterable<GoldSet>;

const cutOffs: Rule = {
  expected: "a list of whole numbers of at least 1",
  accepts: (value) => Array.isArray(value) && value.length > 0 && value.every(wholeNumber(1).accepts),
};

const evaluateRules: Rules<EvaluateOptions> = {
  at: cutOffs,
  exact: flag,
  present: flag,
  macro: flag,
  bootstrap: wholeNumber(100, 100_000),
  onProblem: callback,
};

/** Precision, recall and F1 for each set and cut-off. */
export async function* evaluateKeyphrases(
  sets: GoldSets,
  predict: Predictor,
  options: EvaluateOptions = {},
): AsyncGenerator<SetScores> {
  for await (const { set, at, comparisons, unanswered } of compareSets(sets, predict, options)) {
    const average = options.macro ? macroScores : microScores;
    for (const [index, k] of at.entries()) {
      const tallies = comparisons.map((own) => tallyOf(own[index]));
      yield {
        dataset: set.name,
        documents: tallies.length,
        k,
        ...average(tallies),
        ...(options.bootstrap && bootstrapIntervals(tallies, average, options.bootstrap)),
        ...(unanswered > 0 && { unanswered }),
      };
    }
  }
}

/** For each cut-off that has several sets, their unweighted mean, as the set "mean". */
export function meansOverSets(rows: readonly SetScores[]): SetScores[] {
  return [...new Set(rows.map(({ k }) => k))].flatMap((k) => {
    const own = rows.filter((row) => row.k === k);
    const documents = own.reduce((sum, row) => sum + row.documents, 0);
    return own.length > 1 ? [{ dataset: "mean", documents, k, ...meanScores(own) }] : [];
  });
}

/** The hits and misses behind those scores, for each document and cut-off. */
export async function* compareKeyphrases(
  sets: GoldSets,
  predict: Predictor,
  options: EvaluateOptions = {},
): AsyncGenerator<DocumentComparison> {
  for await (const { set, at, comparisons } of compareSets(sets, predict, options)) {
    for (const [position, { id }] of set.documents.entries()) {
      yield* at.map((k, index) => ({ dataset: set.name, id, k, ...comparisons[position][index] }));
    }
  }
}

async function* compareSets(
  sets: GoldSets,
  predict: Predictor,
  options: EvaluateOptions,
): AsyncGenerator<{ set: GoldSet; at: number[]; comparisons: Comparison[][]; unanswered: number }> {
  checkValue("predict", predict, callback);
  checkOptions(options, evaluateRules);
  const at = [...new Set(options.at ?? [5, 10, 15])];
  for await (const set of sets) {
    let predictions: Predictions;
    try {
      if (options.present) requireText(set);
      // Phrases that share a key count once, so k keys can take more than k phrases.
      predictions = await predict(set, Math.min(2 * Math.max(...at), Number.MAX_SAFE_INTEGER));
    } catch (error) {
      reportAt(set.name, error, options.onProblem);
      continue;
    }
    const comparisons = set.documents.map((gold, index) => comparePhrases(gold, predictions[index] ?? [], at, options));
    yield { set, at, comparisons, unanswered: set.documents.filter((_, index) => !predictions[index]).length };
  }
}

/** Gold without text can score predictions, but nothing can be extracted from it or found in it. */
export function requireText({ documents }: GoldSet): void {
  if (!documents.some(({ title, text }) => title || text)) throw new InputError("the gold documents have no text");
}

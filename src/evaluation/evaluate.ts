import { InputError, OptionError } from "../support/errors.js";
import { callback, checkOptions, checkValue, flag, type Rule, type Rules, wholeNumber } from "../support/rules.js";
import { type Comparison, comparePhrases, type MatchOptions } from "./compare.js";
import type { GoldSet } from "./gold.js";
import { pairedTest } from "./paired-test.js";
import { type ProblemListener, reportAt } from "./phrase-lists.js";
import {
  bootstrapIntervals,
  type Intervals,
  macroScores,
  meanScores,
  microScores,
  type Scores,
  type Tally,
  tallyOf,
} from "./scores.js";

/** For each document of a set, in order, its phrases best first; `undefined` where there is no answer. */
export type Predictions = (readonly string[] | undefined)[];

/** `top` is how many phrases a document are worth making. */
export type Predictor = (set: GoldSet, top: number) => Predictions | Promise<Predictions>;

/** One of several extractors that are compared. */
export interface System {
  name: string;
  predict: Predictor;
}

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
  /** The mean number of predictions that counted for a document, at most k. */
  meanLength: number;
  /** Documents that got no answer, if any. They count as having no predictions. */
  unanswered?: number;
}

/** Every system but a set's first has `against`, `difference` and `p`. */
export interface SystemScores extends SetScores {
  system: string;
  /** The system that this one is tested against. */
  against?: string;
  /** This system's F1 less that one's. */
  difference?: number;
  /** The two-sided p-value of the difference, by a seeded paired randomisation test over the documents. */
  p?: number;
}

export interface DocumentComparison extends Comparison {
  dataset: string;
  /** Where systems were given. */
  system?: string;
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

const systemList: Rule = {
  expected: "a list of at least one { name, predict }",
  accepts: (value) =>
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((system) => typeof system?.name === "string" && callback.accepts(system.predict)),
};

/** One system's answers for a set: for each document, a comparison at each cut-off. */
interface Answers {
  system: string;
  comparisons: Comparison[][];
  unanswered: number;
}

/** Precision, recall and F1 for each set and cut-off. */
export async function* evaluateKeyphrases(
  sets: GoldSets,
  predict: Predictor,
  options: EvaluateOptions = {},
): AsyncGenerator<SetScores> {
  for await (const { system: _, ...scores } of evaluateSystems(sets, unnamed(predict), options)) yield scores;
}

/** The scores of several systems side by side, each tested against the first that answered the set. */
export async function* evaluateSystems(
  sets: GoldSets,
  systems: readonly System[],
  options: EvaluateOptions = {},
): AsyncGenerator<SystemScores> {
  for await (const { set, at, answers } of compareSets(sets, systems, options)) {
    const average = options.macro ? macroScores : microScores;
    for (const [index, k] of at.entries()) {
      let first: { system: string; tallies: Tally[]; f1: number } | undefined;
      for (const { system, comparisons, unanswered } of answers) {
        const tallies = comparisons.map((own) => tallyOf(own[index]));
        const scores = average(tallies);
        yield {
          dataset: set.name,
          system,
          documents: tallies.length,
          k,
          ...scores,
          ...(options.bootstrap && bootstrapIntervals(tallies, average, options.bootstrap)),
          meanLength: tallies.reduce((sum, { predictions }) => sum + predictions, 0) / (tallies.length || 1),
          ...(unanswered > 0 && { unanswered }),
          ...(first && {
            against: first.system,
            difference: scores.f1 - first.f1,
            p: pairedTest(tallies, first.tallies, options.macro),
          }),
        };
        first ??= { system, tallies, f1: scores.f1 };
      }
    }
  }
}

/**
 * The unweighted mean of several sets, as the set "mean", for each cut-off and system. A system that lacks a set has
 * none, since it could not be compared with the others'.
 */
export function meansOverSets(rows: readonly (SetScores & { system?: string })[]): (SetScores & { system?: string })[] {
  const sets = new Set(rows.map(({ dataset }) => dataset)).size;
  const systems = [...new Set(rows.map(({ system }) => system))];
  return [...new Set(rows.map(({ k }) => k))].flatMap((k) =>
    systems.flatMap((system) => {
      const own = rows.filter((row) => row.k === k && row.system === system);
      if (own.length < (system === undefined ? 2 : Math.max(2, sets))) return [];
      const documents = own.reduce((sum, row) => sum + row.documents, 0);
      const meanLength = own.reduce((sum, row) => sum + row.meanLength, 0) / own.length;
      return [{ dataset: "mean", ...(system && { system }), documents, k, ...meanScores(own), meanLength }];
    }),
  );
}

/** The hits and misses behind the scores of one predictor or several systems, for each document and cut-off. */
export async function* compareKeyphrases(
  sets: GoldSets,
  predict: Predictor | readonly System[],
  options: EvaluateOptions = {},
): AsyncGenerator<DocumentComparison> {
  const systems = Array.isArray(predict) ? predict : unnamed(predict as Predictor);
  for await (const { set, at, answers } of compareSets(sets, systems, options)) {
    for (const [position, { id }] of set.documents.entries()) {
      for (const [index, k] of at.entries()) {
        for (const { system, comparisons } of answers) {
          yield { dataset: set.name, ...(system && { system }), id, k, ...comparisons[position][index] };
        }
      }
    }
  }
}

function unnamed(predict: Predictor): System[] {
  checkValue("predict", predict, callback);
  return [{ name: "", predict }];
}

/** A system that fails on a set is reported and left out of it. */
async function* compareSets(
  sets: GoldSets,
  systems: readonly System[],
  options: EvaluateOptions,
): AsyncGenerator<{ set: GoldSet; at: number[]; answers: Answers[] }> {
  checkValue("systems", systems, systemList);
  const twin = systems.find(({ name }, index) => systems.findIndex((other) => other.name === name) < index);
  if (twin) throw new OptionError(`two systems are named ${JSON.stringify(twin.name)}`);
  checkOptions(options, evaluateRules);
  const at = [...new Set(options.at ?? [5, 10, 15])];
  // Phrases that share a key count once, so k keys can take more than k phrases.
  const top = Math.min(2 * Math.max(...at), Number.MAX_SAFE_INTEGER);
  for await (const set of sets) {
    const answers: Answers[] = [];
    for (const { name, predict } of systems) {
      let predictions: Predictions;
      try {
        if (options.present) requireText(set);
        predictions = await predict(set, top);
      } catch (error) {
        reportAt(systems.length > 1 ? `${set.name}, ${name}` : set.name, error, options.onProblem);
        continue;
      }
      answers.push({
        system: name,
        comparisons: set.documents.map((gold, index) => comparePhrases(gold, predictions[index] ?? [], at, options)),
        unanswered: set.documents.filter((_, index) => !predictions[index]).length,
      });
    }
    yield { set, at, answers };
  }
}

/** Gold without text can score predictions, but nothing can be extracted from it or found in it. */
export function requireText({ documents }: GoldSet): void {
  if (!documents.some(({ title, text }) => title || text)) throw new InputError("the gold documents have no text");
}

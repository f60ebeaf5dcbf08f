import { microScores, type Scores } from "../../evaluation/scores.js";
import { InputError } from "../../support/errors.js";
import { seededRandom, shuffled } from "../../support/random.js";
import {
  checkOptions,
  checkValue,
  listOf,
  numberBetween,
  type Rule,
  string,
  strings,
  wholeNumber,
} from "../../support/rules.js";
import { compareText } from "../fold.js";
import { looseKey } from "../typed-key.js";

export interface Label {
  phrase: string;
  /** Whether the phrase belongs in the list. */
  good: boolean;
}

export interface EvaluateSuggestionsOptions {
  /** Lengths at which to cut the list. Default: its whole length. */
  at?: number[];
  /** The share of the labels set aside for choosing settings. Default 0.5. */
  validation?: number;
  /** Default 1. */
  seed?: number;
  /** Decides which endings are plurals. Default "en". */
  language?: string;
}

export interface SuggestionScores extends Scores {
  split: "validation" | "test";
  k: number;
  labels: number;
  /** The labelled phrases of this split among the first k. Precision is a share of these. */
  judged: number;
}

const labelRule: Rule = {
  expected: "a label",
  accepts: (value) => typeof (value as Label)?.phrase === "string" && typeof (value as Label).good === "boolean",
};

/** Scores a list, best first, against yes/no labels. A phrase without a label counts neither way. */
export function evaluateSuggestions(
  phrases: readonly string[],
  labels: readonly Label[],
  options: EvaluateSuggestionsOptions = {},
): SuggestionScores[] {
  checkValue("phrases", phrases, strings);
  checkValue("labels", labels, listOf(labelRule, "a list of { phrase, good }"));
  checkOptions(options, {
    at: listOf(wholeNumber(1), "a list of whole numbers of at least 1"),
    validation: numberBetween(0, 1),
    seed: wholeNumber(0, 2 ** 32 - 1),
    language: string,
  });
  const { at = [phrases.length], validation = 0.5, seed = 1, language = "en" } = options;
  const keys = phrases.map((phrase) => looseKey(phrase, language));
  const splits = split(verdictsOf(labels, language), validation, seed);
  return at.flatMap((k) => {
    const listed = new Set(keys.slice(0, k));
    return splits.map(({ name, yes, no }) => {
      const matches = yes.filter((key) => listed.has(key)).length;
      const judged = matches + no.filter((key) => listed.has(key)).length;
      const scores = microScores([{ matches, predictions: judged, gold: yes.length }]);
      return { split: name, k, labels: yes.length + no.length, judged, ...scores };
    });
  });
}

function verdictsOf(labels: readonly Label[], language: string): Map<string, Label> {
  if (labels.length === 0) throw new InputError("there are no labels");
  const verdicts = new Map<string, Label>();
  for (const label of labels) {
    const key = looseKey(label.phrase, language);
    const earlier = verdicts.get(key);
    if (earlier && earlier.good !== label.good) {
      throw new InputError(`"${earlier.phrase}" and "${label.phrase}" are one phrase, labelled both yes and no`);
    }
    verdicts.set(key, label);
  }
  return verdicts;
}

/** Yes and no are divided separately, so both splits have the same mix. The order of the labels plays no part. */
function split(verdicts: Map<string, Label>, share: number, seed: number) {
  const random = seededRandom(seed);
  const [yes, no] = [true, false].map((good) => {
    const keys = [...verdicts.keys()].filter((key) => verdicts.get(key)?.good === good).sort(compareText);
    const test = shuffled(keys, random);
    return { validation: test.splice(0, Math.floor(share * keys.length)), test };
  });
  return (["validation", "test"] as const)
    .map((name) => ({ name, yes: yes[name], no: no[name] }))
    .filter((part) => part.yes.length + part.no.length > 0);
}

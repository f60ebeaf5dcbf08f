import { sourceOf } from "../analysis/spans.js";
import { tokenize } from "../analysis/tokenize.js";
import { Gap, isContent, isHead, type Tokens } from "../analysis/types.js";
import { extract } from "../phrases/extract.js";
import { type ExtractOptions, extractRules } from "../phrases/options.js";
import { callback, checkOptions, checkValue, type Rule } from "../support/rules.js";
import { COUNTING_BASELINES, type CountingBaseline, RANKINGS } from "./baseline-rankings.js";
import type { GoldDocument } from "./compare.js";
import { type Predictor, requireText } from "./evaluate.js";
import type { GoldSet } from "./gold.js";
import { type ProblemListener, reportAt } from "./phrase-lists.js";

/** A ranking by counts or position, or one of `extract`'s scorers with default options. */
export type BaselineName = CountingBaseline | NonNullable<ExtractOptions["scorer"]>;

export interface BaselineOptions {
  /** Default: detected for each document. */
  language?: string;
  /** Hears of each document that fails. Without it, the first is thrown as an InputError. */
  onProblem?: ProblemListener;
}

type PhrasesByKey = Map<string, { phrase: string; count: number }>;

const MOST_WORDS = 6;

const isCounting = (name: unknown): name is CountingBaseline => COUNTING_BASELINES.includes(name as CountingBaseline);

const baselineName: Rule = {
  expected: `${COUNTING_BASELINES.join(", ")} or ${extractRules.scorer.expected}`,
  accepts: (name) => isCounting(name) || extractRules.scorer.accepts(name),
};

/** A built-in system to compare with. */
export function baseline(name: BaselineName, options: BaselineOptions = {}): Predictor {
  checkValue("baseline", name, baselineName);
  checkOptions(options, { language: extractRules.language, onProblem: callback });
  const { language, onProblem } = options;

  function forEachIn<Result>(set: GoldSet, work: (input: Pick<GoldDocument, "title" | "text">) => Result) {
    requireText(set);
    return set.documents.map(({ id, place, title, text }): Result | undefined => {
      try {
        return work({ title, text });
      } catch (error) {
        reportAt(place ?? `document ${id}`, error, onProblem);
        return undefined;
      }
    });
  }

  return (set, top) => {
    if (!isCounting(name)) {
      return forEachIn(set, (input) => extract(input, { scorer: name, language, top }).map(({ phrase }) => phrase));
    }
    const phrasesOfEach = forEachIn(set, (input) => nounPhrases(tokenize(input, { language })));
    return ranked(phrasesOfEach, name, top);
  };
}

function ranked(phrasesOfEach: (PhrasesByKey | undefined)[], name: CountingBaseline, top: number) {
  const documentsWith = new Map<string, number>();
  for (const phrases of phrasesOfEach) {
    for (const key of phrases?.keys() ?? []) documentsWith.set(key, (documentsWith.get(key) ?? 0) + 1);
  }
  // The added document keeps counts from vanishing in a set of one.
  const idf = (key: string): number => Math.log((phrasesOfEach.length + 1) / (documentsWith.get(key) ?? 1));
  return phrasesOfEach.map(
    (phrases) =>
      phrases &&
      Array.from(phrases, ([key, { phrase, count }]) => ({
        phrase,
        score: RANKINGS[name]({ count, idf: idf(key) }),
      }))
        .sort((one, other) => other.score - one.score)
        .slice(0, top)
        .map(({ phrase }) => phrase),
  );
}

/**
 * The longest runs of nouns and adjectives, which are pke's candidates (Boudin 2016), in reading order. A phrase is also
 * counted where it stands inside a longer run.
 */
function nounPhrases(tokens: Tokens): PhrasesByKey {
  const { words, classes, starts, ends } = tokens;
  const runs = contentRuns(tokens).map(([start, end]) => ({
    start,
    end,
    stems: words.slice(start, end).map(({ stem }) => stem),
  }));
  const phrases: PhrasesByKey = new Map();
  for (const { start, end, stems } of runs) {
    const key = stems.join(" ");
    if (stems.length > MOST_WORDS || phrases.has(key) || !classes.slice(start, end).some(isHead)) continue;
    const source = sourceOf(tokens, start);
    phrases.set(key, { phrase: source.slice(starts[start], ends[end - 1]).replace(/\s+/g, " "), count: 0 });
  }
  for (const { stems } of runs) {
    for (let from = 0; from < stems.length; from++) {
      for (let to = from + 1; to <= Math.min(stems.length, from + MOST_WORDS); to++) {
        const found = phrases.get(stems.slice(from, to).join(" "));
        if (found) found.count++;
      }
    }
  }
  return phrases;
}

function contentRuns({ classes, gaps }: Tokens): [start: number, end: number][] {
  const runs: [number, number][] = [];
  for (let at = 0; at < classes.length; at++) {
    if (!isContent(classes[at])) continue;
    const last = runs.at(-1);
    if (last?.[1] === at && gaps[at] === Gap.None) last[1]++;
    else runs.push([at, at + 1]);
  }
  return runs;
}

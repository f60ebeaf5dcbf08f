import { phraseSpelling } from "../analysis/spans.js";
import type { GoldDocument } from "../evaluation/compare.js";
import { matchKey } from "../evaluation/match-key.js";
import { languageHabits } from "../phrases/language-habits.js";
import { PagerankScorer } from "../phrases/pagerank-scorer.js";
import type { RankedDocument } from "../phrases/ranked-document.js";
import { tierSize, tiersOf } from "../phrases/shortlist.js";

/** A document as the scorer meets it: the spans of its first tier, and which of them are gold. */
export interface Example {
  document: RankedDocument;
  spans: readonly number[];
  isGold: boolean[];
}

/** Examples of one origin. Sets differ in how many phrases their labellers chose, which the fit allows for. */
export interface ExampleSet {
  examples: Example[];
  /** Its share of the training, against other sets' weights. */
  weight: number;
}

export function toExample(gold: GoldDocument, document: RankedDocument): Example {
  const { tokens } = document.words;
  const { firsts, lengths, eligible } = document.spans;
  const formula = new PagerankScorer(document);
  const habits = languageHabits(document);
  const [spans] = tiersOf(
    eligible,
    (span) => formula.score(span) + (habits?.effect(span) ?? 0),
    tierSize(tokens.words.length),
  );
  const keys = new Set(gold.keyphrases.map((phrase) => matchKey(phrase, gold.language)));
  const isGold = spans.map((span) =>
    keys.has(matchKey(phraseSpelling(tokens, firsts[span], lengths[span]), gold.language)),
  );
  return { document, spans, isGold };
}

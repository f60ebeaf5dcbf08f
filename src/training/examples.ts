import { phraseSpelling } from "../analysis/spans.js";
import type { GoldDocument } from "../evaluation/compare.js";
import { matchKey } from "../evaluation/match-key.js";
import type { RankedDocument } from "../phrases/ranked-document.js";
import { tiersOf } from "../phrases/shortlist.js";
import { steersFor } from "../phrases/steering.js";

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
  const { firsts, lengths } = document.spans;
  const [spans] = tiersOf(document, steersFor(document, {}));
  const keys = new Set(gold.keyphrases.map((phrase) => matchKey(phrase, gold.language)));
  const isGold = spans.map((span) =>
    keys.has(matchKey(phraseSpelling(tokens, firsts[span], lengths[span]), gold.language)),
  );
  return { document, spans, isGold };
}

import { phraseSpelling } from "../analysis/spans.js";
import type { GoldDocument } from "../evaluation/compare.js";
import { matchKey } from "../evaluation/match-key.js";
import type { RankedDocument } from "../phrases/document.js";
import type { Span } from "../phrases/merging/span.js";

/** A document as the scorer meets it, and which of its spans are gold. */
export interface Example {
  document: RankedDocument;
  gold: Set<Span>;
}

/** Examples of one origin. Sets differ in how many phrases their labellers chose, which the fit allows for. */
export interface ExampleSet {
  examples: Example[];
  /** Its share of the training, against other sets' weights. */
  weight: number;
}

export function toExample(
  { keyphrases, language }: Pick<GoldDocument, "keyphrases" | "language">,
  document: RankedDocument,
): Example {
  const { tokens, spans } = document;
  const keys = new Set(keyphrases.map((phrase) => matchKey(phrase, language)));
  // Making a key is slow, and few spans even start as a gold phrase does.
  const openings = new Set([...keys].flatMap((key) => [key.slice(0, 1), key.slice(0, 3)]));
  const mayOpen = new Map<string, boolean>();
  const isGold = ({ start, length }: Span): boolean => {
    const { text } = tokens.words[start];
    if (!mayOpen.has(text)) {
      const key = matchKey(text, language);
      mayOpen.set(text, openings.has(key.slice(0, key.length < 3 ? 1 : 3)));
    }
    return mayOpen.get(text) === true && keys.has(matchKey(phraseSpelling(tokens, start, length), language));
  };
  return { document, gold: new Set(spans.filter(isGold)) };
}

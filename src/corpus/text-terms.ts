import { tokenize } from "../analysis/tokenize.js";
import type { TextInput, Word } from "../analysis/types.js";
import { type IndexSettings, type Term, TITLE_WEIGHT, type WeightedTerm } from "./store.js";

export interface CountedTerm extends Term {
  /** In title and text together. */
  count: number;
  titleCount: number;
}

/** The distinct terms of a text, in reading order. */
export type TextTerms = Map<string, CountedTerm>;

export function textTerms(input: TextInput, settings: IndexSettings): TextTerms {
  const { words, titleLength } = tokenize(input, settings);
  const terms: TextTerms = new Map();
  for (let position = 0; position < words.length; position++) {
    const word = words[position];
    for (let part = 0; part < word.terms.length; part++) {
      const term = word.terms[part];
      let counted = terms.get(term);
      if (!counted) {
        counted = { term, word: spelling(word, part), count: 0, titleCount: 0 };
        terms.set(term, counted);
      }
      counted.count++;
      if (position < titleLength) counted.titleCount++;
    }
  }
  return terms;
}

function spelling({ normal, lemma, stem, terms }: Word, part: number): string {
  if (!stem.includes(" ")) return normal;
  return lemma.split(" ")[stem.split(" ").indexOf(terms[part])] ?? terms[part];
}

/** The terms weighted as a store counts them. */
export function storedCounts(terms: TextTerms): WeightedTerm[] {
  return Array.from(terms.values(), ({ term, word, count, titleCount }) => ({
    term,
    word,
    weight: count + (TITLE_WEIGHT - 1) * titleCount,
  }));
}

import type { TextInput } from "../analysis/types.js";
import { type IndexSettings, type Term, TITLE_WEIGHT, type WeightedTerm } from "./store.js";
import { chainFor, type Stem } from "./terms/chain.js";

export interface CountedTerm extends Term {
  /** In title and text together. */
  count: number;
  titleCount: number;
}

/** The distinct stems of a text, in reading order; then those of its words' parts and joined forms. */
export type TextTerms = Map<string, CountedTerm>;

export function textTerms(input: TextInput, settings: IndexSettings, language = settings.language): TextTerms {
  const { title = "", text } = typeof input === "string" ? { text: input } : input;
  const chain = chainFor(settings, language);
  const terms: TextTerms = new Map();
  function count({ term, word }: Stem, inTitle: boolean): void {
    let counted = terms.get(term);
    if (!counted) {
      counted = { term, word, count: 0, titleCount: 0 };
      terms.set(term, counted);
    }
    counted.count++;
    if (inTitle) counted.titleCount++;
  }
  const later: [Stem, boolean][] = [];
  for (const [field, inTitle] of [[title, true] as const, [text, false] as const]) {
    chain.forEachToken(field, (token) => {
      const { stems, moreStems } = chain.termsOf(token);
      for (const stem of stems) count(stem, inTitle);
      for (const stem of moreStems) later.push([stem, inTitle]);
    });
  }
  for (const [stem, inTitle] of later) count(stem, inTitle);
  return terms;
}

/** The stems of a name's own words, without their parts and joined forms. */
export function nameTerms(name: string, settings: IndexSettings, language = settings.language): Term[] {
  const chain = chainFor(settings, language);
  const terms = new Map<string, Term>();
  chain.forEachToken(name, (token) => {
    for (const stem of chain.termsOf(token).stems) if (!terms.has(stem.term)) terms.set(stem.term, stem);
  });
  return [...terms.values()];
}

/** The terms weighted as a store counts them. */
export function storedCounts(terms: TextTerms): WeightedTerm[] {
  return Array.from(terms.values(), ({ term, word, count, titleCount }) => ({
    term,
    word,
    weight: count + (TITLE_WEIGHT - 1) * titleCount,
  }));
}

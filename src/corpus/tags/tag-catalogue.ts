import type { IndexSettings, TagName } from "../store.js";
import { nameTerms, type TextTerms } from "../text-terms.js";

/** Rarer tags than these are still found through neighbours, though not by name alone. */
export const MOST_TAGS = 50_000;

export interface KnownTag extends TagName {
  /** Documents that carry it. */
  count: number;
}

/** The tags of an index, to be found by name in the documents of one language. */
export class TagCatalogue {
  readonly #tags = new Map<string, KnownTag>();
  readonly #byFirstTerm = new Map<string, KnownTag[]>();

  constructor(counts: Map<string, number>, settings: IndexSettings, language: string) {
    for (const [tag, count] of counts) this.#add({ tag, count, terms: nameTerms(tag, settings, language) });
  }

  get(tag: string): KnownTag {
    return this.#tags.get(tag) ?? { tag, count: 1, terms: [] };
  }

  /** The tags of whose names the document has every word. */
  namedIn(document: TextTerms): KnownTag[] {
    return [...document.keys()]
      .flatMap((term) => this.#byFirstTerm.get(term) ?? [])
      .filter(({ terms }) => terms.every(({ term }) => document.has(term)));
  }

  #add(known: KnownTag): void {
    this.#tags.set(known.tag, known);
    if (known.terms.length === 0) return;
    const sharing = this.#byFirstTerm.get(known.terms[0].term);
    if (sharing) sharing.push(known);
    else this.#byFirstTerm.set(known.terms[0].term, [known]);
  }
}

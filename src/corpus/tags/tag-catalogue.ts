import type { OpenIndex } from "../open-index.js";
import type { TagName } from "../store.js";
import { type TextTerms, textTerms } from "../text-terms.js";

/** Rarer tags than these are still found through neighbours, though not by name alone. */
const MOST_TAGS = 50_000;

export interface KnownTag extends TagName {
  /** Documents that carry it. */
  count: number;
}

/** The tags of an index, to be found by name. */
export class TagCatalogue {
  readonly #tags = new Map<string, KnownTag>();
  readonly #byFirstTerm = new Map<string, KnownTag[]>();

  static async of({ store, settings }: OpenIndex): Promise<TagCatalogue> {
    const catalogue = new TagCatalogue();
    for (const [tag, count] of await store.tagCounts(MOST_TAGS)) {
      const name = textTerms(tag.replace(/[_/:]+/g, " "), settings);
      catalogue.#add({ tag, count, terms: Array.from(name.values(), ({ term, word }) => ({ term, word })) });
    }
    return catalogue;
  }

  get size(): number {
    return this.#tags.size;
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

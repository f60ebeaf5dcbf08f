import { guessLemma, type Matcher, partMatcher, type Searchable, searchable, wholeMatcher } from "../../matching.js";
import type { Lemma, ShownDocument } from "../../page-data.js";

export interface SharedPhrase {
  phrase: string;
  documents: number;
}

const QUOTED = /["“]([^"“”]*)["”]/;
/** An unknown word is taken for a form of a known stem that is this long and leaves a short ending. */
const SHORTEST_STEM = 4;
const ENDING_LENGTHS = [0, 1, 2, 3];

export function quoted(phrase: string): string {
  return `"${phrase.replace(/["“”]/g, " ")}"`;
}

/**
 * Finds documents by their key phrases, in any of their forms. A query matches from a word's start; in quotes, only a
 * whole phrase. A document must match every part of the query.
 */
export class PhraseFilter {
  query = "";
  /** The places of the documents that pass. */
  passing: number[];
  private matchers: Matcher[] = [];
  private readonly lemmas: Map<string, string>;
  private readonly known = new Map<string, Searchable>();
  /** By document and phrase, the shown form first. Filled on demand, so that a linked document opens at once. */
  private readonly forms: Searchable[][][] = [];
  private readonly words = new Set<string>();
  /** Those of documents in languages whose endings the page cannot guess. */
  private stems: Set<string> | undefined;

  constructor(
    private readonly documents: ShownDocument[],
    lemmas: Lemma[] = [],
  ) {
    this.lemmas = new Map(lemmas);
    this.passing = [...documents.keys()];
  }

  get isOn(): boolean {
    return this.matchers.length > 0;
  }

  apply(query: string): void {
    this.query = query;
    const lemmaOf = (word: string): string => this.typedLemma(word);
    this.matchers = query
      .split(QUOTED)
      .flatMap((part, at) => (/[^\s"“”]/.test(part) ? (at % 2 ? wholeMatcher : partMatcher)(part, lemmaOf) : []));
    this.passing = [...this.documents.keys()].filter((at) =>
      this.matchers.every((matches) => this.formsIn(at).some((forms) => forms.some(matches))),
    );
  }

  /** The places of a document's phrases that match. */
  matching(document: number): number[] {
    const isSought = (forms: Searchable[]): boolean => this.matchers.some((matches) => forms.some(matches));
    return this.formsIn(document).flatMap((forms, at) => (isSought(forms) ? at : []));
  }

  /** The phrases that most of the passing documents have, each with the documents that adding it to the query leaves. */
  commonest(most: number): SharedPhrase[] {
    const counts = new Map<string, number>();
    for (const at of this.passing) {
      const keys = new Set<string>();
      for (const forms of this.formsIn(at)) for (const { key } of forms) keys.add(key);
      for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const spellings = new Map<string, string[]>();
    for (const at of this.passing) {
      for (const [place, [{ key }]] of this.formsIn(at).entries()) {
        if (counts.get(key) === 1 || key.trim() === "") continue;
        if (!spellings.has(key)) spellings.set(key, []);
        spellings.get(key)?.push(this.documents[at].phrases[place].phrase);
      }
    }
    return Array.from(spellings, ([key, own]) => ({ own, documents: counts.get(key) ?? 0 }))
      .sort((a, b) => b.documents - a.documents)
      .slice(0, most)
      .map(({ own, documents }) => ({ phrase: mostFrequent(own), documents }));
  }

  private formsIn(document: number): Searchable[][] {
    this.forms[document] ??= this.documents[document].phrases.map(({ phrase, forms = [] }) =>
      [phrase, ...forms].map((form) => {
        const found = this.known.get(form) ?? searchable(form, this.seenLemma);
        this.known.set(form, found);
        return found;
      }),
    );
    return this.forms[document];
  }

  private readonly seenLemma = (word: string): string => {
    this.words.add(word);
    return this.lemmas.get(word) ?? guessLemma(word);
  };

  private typedLemma(word: string): string {
    this.stems ??= new Set(
      this.documents.flatMap(({ language }, at) => {
        const forms = this.formsIn(at);
        return language === "en" ? [] : forms.flatMap(([{ key }]) => key.split(" "));
      }),
    );
    if (this.words.has(word)) return this.seenLemma(word);
    const starts = ENDING_LENGTHS.map((ending) => word.slice(0, Math.max(SHORTEST_STEM, word.length - ending)));
    return starts.find((start) => this.stems?.has(start)) ?? guessLemma(word);
  }
}

function mostFrequent(spellings: string[]): string {
  const counts = new Map<string, number>();
  for (const spelling of spellings) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

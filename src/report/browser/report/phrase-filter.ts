import type { ShownDocument } from "../../page-data.js";
import { folded } from "../wording.js";

export interface SharedPhrase {
  phrase: string;
  documents: number;
}

/** Finds documents by their key phrases. A query matches from a word's start; in quotes, only a whole phrase. */
export class PhraseFilter {
  private readonly keys: string[][];
  private matches: (key: string) => boolean = () => false;
  /** The places of the documents that pass. */
  passing: number[] = [];

  constructor(private readonly documents: ShownDocument[]) {
    this.keys = documents.map(({ phrases }) => phrases.map(({ phrase }) => ` ${folded(phrase)}`));
    this.apply("");
  }

  apply(query: string): void {
    const isExact = /^\s*["“].*["”]\s*$/.test(query);
    const wanted = folded(query.trim().replace(/^["“]|["”]$/g, ""));
    // These scripts do not mark where a word starts.
    const part = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(wanted) ? wanted : ` ${wanted}`;
    this.matches = (key) => wanted !== "" && (isExact ? key === ` ${wanted}` : key.includes(part));
    this.passing = [...this.keys.keys()].filter((at) => wanted === "" || this.keys[at].some(this.matches));
  }

  /** The places of a document's phrases that match. */
  matching(document: number): number[] {
    return this.keys[document].flatMap((key, at) => (this.matches(key) ? at : []));
  }

  /** The phrases that most of the passing documents have. */
  commonest(most: number): SharedPhrase[] {
    const counts = new Map<string, SharedPhrase>();
    for (const at of this.passing) {
      for (const key of new Set(this.keys[at])) {
        const entry = counts.get(key) ?? {
          phrase: this.documents[at].phrases[this.keys[at].indexOf(key)].phrase,
          documents: 0,
        };
        entry.documents++;
        counts.set(key, entry);
      }
    }
    const shared = [...counts.values()].filter(({ documents }) => documents > 1);
    return shared.sort((a, b) => b.documents - a.documents).slice(0, most);
  }
}

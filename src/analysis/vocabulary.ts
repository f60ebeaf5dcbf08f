import { LimitError } from "../support/errors.js";
import { MAX_DISTINCT_WORDS } from "../support/limits.js";
import type { Language } from "./languages/language.js";
import { StringNumbering } from "./string-numbering.js";
import type { Word } from "./types.js";
import { type Identity, spell, WordRecord } from "./word.js";

/** Past this many cached words, the next document starts with an empty cache. */
const CACHE_LIMIT = 120_000;

/** Analyses each distinct spelling of one language once. */
export class Vocabulary {
  private spellings = new StringNumbering();
  private words: Word[] = [];
  /** Numbers lemmas and stems. */
  private keys = new StringNumbering();
  private readonly overridden = new Map<string, Word>();

  constructor(readonly language: Language) {}

  /** A text long enough to pass the limit on distinct words starts afresh too, so that the cache's size is its count. */
  startDocument(length: number): void {
    const mayPassLimit = this.words.length + length > MAX_DISTINCT_WORDS;
    if (!mayPassLimit && this.words.length + this.overridden.size <= CACHE_LIMIT) return;
    this.spellings = new StringNumbering();
    this.words = [];
    this.keys = new StringNumbering();
    this.overridden.clear();
  }

  word(text: string, start = 0, end = text.length): Word {
    const number = this.spellings.numberOf(text, start, end);
    return number < this.words.length ? this.words[number] : this.add(text.slice(start, end));
  }

  /** The word as a noun or as a stop word, whatever the language says; `sameAs` makes it a variant of another. */
  override(text: string, isStop: boolean, sameAs = text): Word {
    const key = `${isStop}\n${text}\n${sameAs}`;
    let word = this.overridden.get(key);
    if (word === undefined) {
      word = this.analyse(text, { isStop, sameAs: detached(sameAs) });
      this.overridden.set(detached(key), word);
    }
    return word;
  }

  private add(source: string): Word {
    let word: Word;
    try {
      word = this.analyse(source);
    } catch (error) {
      // A user's stemmer threw, and the spelling has a number but no word: the next document must start afresh.
      this.startDocument(Number.POSITIVE_INFINITY);
      throw error;
    }
    if (this.words.push(word) > MAX_DISTINCT_WORDS) {
      throw new LimitError(`the document has more than ${MAX_DISTINCT_WORDS.toLocaleString("en")} distinct words`);
    }
    return word;
  }

  private analyse(source: string, identity?: Identity): Word {
    return new WordRecord(spell(detached(source)), this.language, this.keys, identity);
  }
}

/** V8 keeps a whole document alive for as long as a slice of 13 or more of its characters lives. */
function detached(slice: string): string {
  return slice.length < 13 ? slice : JSON.parse(JSON.stringify(slice));
}

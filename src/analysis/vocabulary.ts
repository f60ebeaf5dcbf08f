import { type Language, type LanguageSources, openLanguage } from "../languages/open.js";
import { LimitError } from "../support/errors.js";
import { MAX_DISTINCT_WORDS } from "../support/limits.js";
import { detached, spell } from "./spelling.js";
import { SpellingTable } from "./spelling-table.js";
import { cutClitics } from "./tagger/clitics.js";
import { openModel, type TaggerModel } from "./tagger/weights.js";
import { CachedWord, type WordSource } from "./word.js";
import { rarities } from "./word-statistics.js";

/** Past this many cached words, in all languages together, the next document starts with empty caches. */
const CACHE_LIMIT = 120_000;

/** Analyses each distinct spelling of one language once. */
export class Vocabulary implements WordSource {
  readonly model?: TaggerModel;
  readonly rarityOf: (stemHash: number) => number;
  private readonly spellings = new SpellingTable((source) => this.analyse(source));
  private readonly special = new Map<string, CachedWord>();
  private readonly keys = new Map<string, number>();
  /** For `renumber`: each key's number in the latest document that had it. */
  private localNumbers = new Int32Array(0);

  constructor(readonly language: Language) {
    this.model = language.tables && openModel(language.tables);
    this.rarityOf = rarities(language.tables);
  }

  get size(): number {
    return this.spellings.size + this.special.size;
  }

  word(text: string, start = 0, end = text.length): CachedWord {
    return this.spellings.get(text, start, end);
  }

  /** The word as a noun or as a stop word, whatever the language says; `sameAs` makes it a variant of another. */
  override(text: string, isStop: boolean, sameAs = text): CachedWord {
    return this.remember(
      `${isStop}\n${text}\n${sameAs}`,
      () => new CachedWord(spell(detached(text)), this, { isStop, sameAs: detached(sameAs) }),
    );
  }

  numberOf(key: string): number {
    const known = this.keys.get(key);
    if (known !== undefined) return known;
    this.keys.set(key, this.keys.size);
    return this.keys.size - 1;
  }

  /** Replaces lemma or stem ids by 0, 1, 2... in order of first sight, and returns how many differ. -1 stays. */
  renumber(ids: Int32Array): number {
    if (this.localNumbers.length < this.keys.size) this.localNumbers = new Int32Array(2 * this.keys.size);
    const { localNumbers } = this;
    // A number left by an earlier document does not lead back to its id here, so nothing needs clearing.
    const seen: number[] = [];
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (id < 0) continue;
      const number = localNumbers[id];
      if (number >= seen.length || seen[number] !== id) localNumbers[id] = seen.push(id) - 1;
      ids[at] = localNumbers[id];
    }
    return seen.length;
  }

  private analyse(source: string): CachedWord {
    if (this.spellings.size >= MAX_DISTINCT_WORDS) {
      throw new LimitError(`the document has more than ${MAX_DISTINCT_WORDS.toLocaleString("en")} distinct words`);
    }
    const text = spell(source);
    const pieces = this.model && text === source ? cutClitics(text, this.language, this.model) : undefined;
    const word = new CachedWord(text, this);
    word.pieces = pieces?.map((piece) => this.remember(piece, () => new CachedWord(piece, this)));
    return word;
  }

  private remember(key: string, make: () => CachedWord): CachedWord {
    let word = this.special.get(key);
    if (word === undefined) {
      word = make();
      this.special.set(detached(key), word);
    }
    return word;
  }
}

/** An extractor's caches: a vocabulary for each language that it has met. No result depends on what they hold. */
export class Vocabularies {
  private readonly open = new Map<string, { stemmer: unknown; tables: unknown; vocabulary: Vocabulary }>();

  /** A text long enough to pass the limit on distinct words starts afresh, so that the cache's size is its count. */
  forDocument(code: string, length: number, sources: LanguageSources): Vocabulary {
    const stemmer = sources.stemmers?.[code];
    const tables = sources.languages?.[code];
    if (length > MAX_DISTINCT_WORDS - CACHE_LIMIT) this.open.clear();
    this.trim();
    let known = this.open.get(code);
    if (known === undefined || known.stemmer !== stemmer || known.tables !== tables) {
      known = { stemmer, tables, vocabulary: new Vocabulary(openLanguage(code, sources)) };
      this.open.set(code, known);
    }
    return known.vocabulary;
  }

  trim(): void {
    let words = 0;
    for (const { vocabulary } of this.open.values()) words += vocabulary.size;
    if (words > CACHE_LIMIT) this.open.clear();
  }
}

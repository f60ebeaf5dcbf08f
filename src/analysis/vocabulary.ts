import { LimitError } from "../errors.js";
import { MAX_DISTINCT_WORDS } from "../limits.js";
import type { Language } from "./languages/language.js";
import type { Word } from "./types.js";
import { type Identity, spell, WordRecord } from "./word.js";

/** Past this many cached words, the next document starts with an empty cache. */
const CACHE_LIMIT = 150_000;
const FIRST_SLOTS = 1 << 13;

/** Analyses each distinct spelling of one language once. */
export class Vocabulary {
  /** Open addressing by a hash of the source characters: a known word is found without cutting a string for it. */
  private slots: (WordRecord | undefined)[] = new Array(FIRST_SLOTS).fill(undefined);
  private size = 0;
  private readonly overridden = new Map<string, Word>();
  private readonly ids = new Map<string, number>();
  /** Unpredictable, so that no text can be made to collide; results do not depend on it. */
  private readonly seed = (Math.random() * 2 ** 30) | 0;
  private document = 0;
  private distinct = 0;
  /** Whether the current document has a word that a line end broke. */
  hasBrokenWords = false;

  constructor(readonly language: Language) {}

  startDocument(): void {
    this.document++;
    this.distinct = 0;
    this.hasBrokenWords = false;
    if (this.size + this.overridden.size <= CACHE_LIMIT) return;
    this.slots = new Array(FIRST_SLOTS).fill(undefined);
    this.size = 0;
    this.overridden.clear();
    this.ids.clear();
  }

  word(text: string, start = 0, end = text.length): Word {
    let sourceHash = this.seed;
    for (let at = start; at < end; at++) sourceHash = Math.imul(sourceHash ^ text.charCodeAt(at), 0x01000193);
    sourceHash = (sourceHash ^ (sourceHash >>> 15)) & 0x3fffffff;
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = sourceHash & mask;
    let word = slots[slot];
    while (word !== undefined && (word.sourceHash !== sourceHash || !isAt(word.source, text, start, end))) {
      slot = (slot + 1) & mask;
      word = slots[slot];
    }
    word ??= this.add(text.slice(start, end), sourceHash, slot);
    if (word.lastDocument !== this.document) this.meet(word);
    return word;
  }

  /** The word as a noun or as a stop word, whatever the language says; `sameAs` makes it a variant of another. */
  override(text: string, isStop: boolean, sameAs = text): Word {
    const key = `${isStop}\n${text}\n${sameAs}`;
    let word = this.overridden.get(key);
    if (word === undefined) {
      word = this.analyse(detached(text), { isStop, sameAs: detached(sameAs) });
      this.overridden.set(detached(key), word);
    }
    return word;
  }

  private meet(word: WordRecord): void {
    word.lastDocument = this.document;
    if (word.source !== word.text && /[\n\r]/.test(word.source)) this.hasBrokenWords = true;
    if (++this.distinct > MAX_DISTINCT_WORDS) {
      throw new LimitError(`the document has more than ${MAX_DISTINCT_WORDS.toLocaleString("en")} distinct words`);
    }
  }

  private add(source: string, sourceHash: number, slot: number): WordRecord {
    const word = this.analyse(detached(source));
    word.sourceHash = sourceHash;
    this.slots[slot] = word;
    if (++this.size * 2 > this.slots.length) this.grow();
    return word;
  }

  private analyse(source: string, identity?: Identity): WordRecord {
    const word = new WordRecord(source, spell(source), this.language, identity);
    word.lemmaId = this.idOf(word.lemma);
    word.stemId = word.stem === word.lemma ? word.lemmaId : this.idOf(word.stem);
    return word;
  }

  private idOf(key: string): number {
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.ids.size;
      this.ids.set(key, id);
    }
    return id;
  }

  private grow(): void {
    const slots = new Array<WordRecord | undefined>(this.slots.length * 4).fill(undefined);
    const mask = slots.length - 1;
    for (const word of this.slots) {
      if (word === undefined) continue;
      let slot = word.sourceHash & mask;
      while (slots[slot] !== undefined) slot = (slot + 1) & mask;
      slots[slot] = word;
    }
    this.slots = slots;
  }
}

function isAt(source: string, text: string, start: number, end: number): boolean {
  if (source.length !== end - start) return false;
  for (let at = start; at < end; at++) if (source.charCodeAt(at - start) !== text.charCodeAt(at)) return false;
  return true;
}

/** V8 keeps a whole document alive for as long as a slice of 13 or more of its characters lives. */
function detached(slice: string): string {
  return slice.length < 13 ? slice : JSON.parse(JSON.stringify(slice));
}

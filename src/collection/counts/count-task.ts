import { phraseKey, phraseSpelling } from "../../analysis/spans.js";
import { isContent, isHead, type Tokens, WordClass } from "../../analysis/types.js";
import type { BatchDocument, Task } from "../../batch/task.js";
import { analyze } from "../../phrases/extract.js";
import { checkExtractOptions, type ExtractOptions } from "../../phrases/options.js";
import type { Analysis, Candidate } from "../../phrases/types.js";
import { chunker } from "./chunks.js";
import { Column, FULL_POINTS, PASSAGE_WORDS } from "./tallies.js";

export interface CountTaskSettings {
  extraction: ExtractOptions;
  pattern?: string;
}

/** The counts of one chunk, in lists that cross threads cheaply. Phrases are numbered by their place in `keys`. */
export interface ChunkCounts {
  keys: string[];
  /** For each phrase, its occurrences that are all nouns, and those as a verb or an adverb. */
  nouns: number[];
  verbs: number[];
  spellings: string[];
  /** For each spelling, its phrase and its occurrences. */
  spellingPhrases: number[];
  spellingCounts: number[];
  /** Rows of tallies, one document after another. */
  rows: Int32Array;
  documents: ({ language: string; words: number; rowsEnd: number } | undefined)[];
}

const KEY_PHRASES = 10;
/** A longer document has more to offer: one further key phrase for so many characters. */
const CHARACTERS_A_KEY_PHRASE = 2000;

export const countTask: Task<CountTaskSettings, BatchDocument, ChunkCounts> = {
  module: import.meta.url,
  name: "countTask",
  start({ extraction, pattern }) {
    checkExtractOptions(extraction);
    const findChunks = pattern === undefined ? undefined : chunker(pattern);
    return (documents, fail) => {
      const counter = new ChunkCounter();
      const counted = documents.map(({ title, text }, position) => {
        let analysis: Analysis;
        try {
          analysis = analyze(
            { title, text },
            { ...extraction, top: KEY_PHRASES + Math.floor(text.length / CHARACTERS_A_KEY_PHRASE) },
          );
        } catch (error) {
          fail(position, error);
          return undefined;
        }
        if (findChunks) counter.addChunks(analysis.tokens, findChunks(analysis.tokens));
        else counter.addCandidates(analysis);
        return { language: analysis.language, words: analysis.tokens.words.length, rowsEnd: counter.endDocument() };
      });
      return { ...counter.lists, rows: Int32Array.from(counter.rows), documents: counted };
    };
  },
};

class ChunkCounter {
  readonly lists: Omit<ChunkCounts, "rows" | "documents"> = {
    keys: [],
    nouns: [],
    verbs: [],
    spellings: [],
    spellingPhrases: [],
    spellingCounts: [],
  };
  readonly rows: number[] = [];
  private readonly ids = new Map<string, number>();
  /** For each phrase: where its latest row starts, the passage where it last stood, and its spellings' places in `lists`. */
  private readonly rowStarts: number[] = [];
  private readonly lastPassages: number[] = [];
  private readonly spellingsById: number[][] = [];
  private documentStart = 0;

  /** Counts every content word, since collocations need them all, and the longer candidates. */
  addCandidates({ tokens, candidates, chosen, keyphrases }: Analysis): void {
    const scores = new Map(chosen.map((candidate, rank) => [spanOf(candidate), keyphrases[rank].score]));
    const { classes } = tokens;
    const wordIds = classes.map((wordClass, token) =>
      wordClass === WordClass.Stop || wordClass === WordClass.Number ? -1 : this.addOccurrence(tokens, token, 1),
    );
    for (const candidate of candidates) {
      const { length, positions, wholeCount } = candidate;
      let id = length === 1 ? wordIds[positions[0]] : -1;
      if (id < 0) {
        id = this.idOf(phraseKey(tokens, positions[0], length));
        for (const first of positions) this.addOccurrence(tokens, first, length, id);
      }
      this.rows[this.rowStarts[id] + Column.Whole] += wholeCount;
      this.rows[this.rowStarts[id] + Column.Points] += Math.ceil(FULL_POINTS * (scores.get(spanOf(candidate)) ?? 0));
    }
  }

  addChunks(tokens: Tokens, chunks: { first: number; length: number }[]): void {
    for (const { first, length } of chunks)
      this.rows[this.rowStarts[this.addOccurrence(tokens, first, length)] + Column.Whole]++;
  }

  endDocument(): number {
    this.documentStart = this.rows.length;
    return this.documentStart;
  }

  private addOccurrence(
    tokens: Tokens,
    first: number,
    length: number,
    id = this.idOf(phraseKey(tokens, first, length)),
  ): number {
    const { rows, lists } = this;
    if (this.rowStarts[id] < this.documentStart) {
      this.rowStarts[id] = rows.length;
      this.lastPassages[id] = -1;
      // Where the title is all there is, standing in it sets nothing apart.
      const isInTitle = first < tokens.titleLength && tokens.titleLength < tokens.words.length;
      rows.push(id, 0, 1, 0, 0, 0, isInTitle ? 1 : 0);
    }
    rows[this.rowStarts[id] + Column.Count]++;
    const passage = Math.floor(first / PASSAGE_WORDS);
    if (passage > this.lastPassages[id]) rows[this.rowStarts[id] + Column.Passages]++;
    this.lastPassages[id] = passage;
    if (areNouns(tokens, first, length)) lists.nouns[id]++;
    else if (length === 1 && !isContent(tokens.classes[first])) lists.verbs[id]++;
    const spelling = phraseSpelling(tokens, first, length);
    const known = this.spellingsById[id].find((place) => lists.spellings[place] === spelling);
    if (known !== undefined) lists.spellingCounts[known]++;
    else {
      this.spellingsById[id].push(lists.spellings.push(spelling) - 1);
      lists.spellingPhrases.push(id);
      lists.spellingCounts.push(1);
    }
    return id;
  }

  private idOf(key: string): number {
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.lists.keys.push(key) - 1;
      this.ids.set(key, id);
      this.lists.nouns.push(0);
      this.lists.verbs.push(0);
      this.rowStarts.push(-1);
      this.lastPassages.push(-1);
      this.spellingsById.push([]);
    }
    return id;
  }
}

function areNouns({ classes }: Tokens, first: number, length: number): boolean {
  for (let token = first; token < first + length; token++) {
    if (!isHead(classes[token])) return false;
  }
  return true;
}

/** One number for a candidate's first token and its length, which is far below 256. */
function spanOf({ positions, length }: Candidate): number {
  return positions[0] * 256 + length;
}

import type { Tokens } from "../analysis/types.js";
import type { RankedWords } from "../graph/rank.js";
import type { Spans } from "./candidates.js";
import type { RankedDocument } from "./ranked-document.js";
import type { Analysis, Candidate, Keyphrase } from "./types.js";

export type Choice = Pick<Analysis, "chosen" | "keyphrases">;

/** A class, because a getter in an object literal would keep every document alive until a full collection. */
export class DocumentAnalysis implements Analysis {
  readonly language: string;
  readonly tokens: Tokens;
  readonly words: RankedWords;
  readonly chosen: Candidate[];
  readonly keyphrases: Keyphrase[];
  readonly #spans: Spans;
  #candidates?: Candidate[];

  constructor({ words, spans }: RankedDocument, { chosen, keyphrases }: Choice) {
    this.language = words.tokens.language;
    this.tokens = words.tokens;
    this.words = words;
    this.chosen = chosen;
    this.keyphrases = keyphrases;
    this.#spans = spans;
  }

  get candidates(): Candidate[] {
    this.#candidates ??= this.#spans.eligible.map((span) => this.#spans.candidate(span));
    return this.#candidates;
  }
}

import { Analyser, copyTokens } from "../analysis/analyser.js";
import type { TextInput } from "../analysis/types.js";
import type { Vocabularies } from "../analysis/vocabulary.js";
import { type Choice, choosePhrases } from "./choose.js";
import { type RankedDocument, rankDocument } from "./document.js";
import { positionsOf, type Span } from "./merging/span.js";
import { type ExtractOptions, type Settings, settingsOf } from "./options.js";
import { LearnedScorer } from "./scoring/learned-scorer.js";
import { PagerankScorer } from "./scoring/pagerank-scorer.js";
import { prepareSteers } from "./scoring/steering.js";
import { TextrankScorer } from "./scoring/textrank-scorer.js";
import type { Analysis, Candidate, Keyphrase } from "./types.js";

const SCORERS = { learned: LearnedScorer, pagerank: PagerankScorer, textrank: TextrankScorer };

/** Extraction with options that are checked and prepared once. */
export class PhraseFinder {
  readonly settings: Settings;
  readonly steersFor: ReturnType<typeof prepareSteers>;
  private readonly analyser: Analyser;

  constructor(options: ExtractOptions, vocabularies: Vocabularies) {
    this.settings = settingsOf(options);
    this.analyser = new Analyser(this.settings, vocabularies);
    this.steersFor = prepareSteers(this.settings);
  }

  /** The document holds cached words, so `use` must not hand it to a user. */
  read<Result>(input: TextInput, use: (document: RankedDocument) => Result): Result {
    return this.analyser.read(input, (tokens) => use(rankDocument(tokens, this.settings)));
  }

  choose(document: RankedDocument, { top = this.settings.top, model = this.settings.model } = {}): Choice {
    const { scorer = "learned", explain } = this.settings;
    return choosePhrases(document, new SCORERS[scorer](document, model), this.steersFor(document), { top, explain });
  }

  extract(input: TextInput): Keyphrase[] {
    return this.read(input, (document) => this.choose(document).keyphrases);
  }

  analyze(input: TextInput): Analysis {
    const { window, damping } = this.settings;
    return this.read(input, (document) => {
      const { tokens, forms } = document;
      const { keyphrases, chosen } = this.choose(document);
      const toCandidate = (span: Span): Candidate => ({
        length: span.length,
        positions: positionsOf(span, tokens.repeats),
        wholeCount: span.whole - span.wholeAsAlias,
      });
      return {
        language: tokens.language,
        tokens: copyTokens(tokens),
        graph: { window, damping },
        candidates: forms.map(toCandidate),
        chosen: chosen.map(toCandidate),
        keyphrases,
      };
    });
  }
}

import { isAuxiliary, isFunctionWord, opensClause, Role } from "../../languages/roles.js";
import { Capitals, isLowerCase, marksName } from "../capitals.js";
import { Gap, WordClass } from "../types.js";
import type { CachedWord } from "../word.js";
import { bestClass, outsideOdds } from "./letters.js";
import { CLASS_COUNT, type ClassWeights, type FeatureSink, feature, WEIGHT_SCALE } from "./weights.js";

export interface Sentences {
  readonly words: readonly CachedWord[];
  readonly gaps: Uint8Array;
  readonly capitals: Uint8Array;
}

export interface Tags {
  readonly classes: Uint8Array;
  /** Each token's log-odds against being a content word, in `WEIGHT_SCALE`. */
  readonly outside: Int8Array;
}

/** Stands for a neighbour that punctuation hides. It is above every class and role, and is no word's kind. */
const EDGE = 200;
const Clause = { NoVerb: 0, HasVerb: 1, AwaitsVerb: 2, AfterAnd: 3 } as const;
const FURTHEST_VERB = 8;

/** Walks through the tokens from left to right, and describes each by its neighbours and its clause so far. */
export class ContextReader {
  /** The two tokens before: a class, or a role for a function word. */
  private before = 0;
  private twoBefore = 0;
  private clause: number = Clause.NoVerb;
  /** The inflection of the sentence's last verb, which one after "and" shares. */
  private verbForm = -1;

  constructor(private readonly sentences: Sentences) {}

  enter(token: number): void {
    const gap = this.sentences.gaps[token];
    if (gap === Gap.None) return;
    this.twoBefore = gap === Gap.Boundary ? EDGE : this.before;
    this.before = EDGE + gap;
    if (gap === Gap.Boundary) [this.clause, this.verbForm] = [Clause.NoVerb, -1];
    else if (this.clause === Clause.HasVerb) this.clause = Clause.AfterAnd;
  }

  leave({ role, inflection }: CachedWord, wordClass: number): void {
    if (wordClass === WordClass.Verb) this.verbForm = inflection;
    this.twoBefore = this.before;
    this.before = isFunctionWord(role) ? CLASS_COUNT + role : wordClass;
    if (role === Role.Modal) this.clause = Clause.AwaitsVerb;
    else if (wordClass === WordClass.Verb || role === Role.Auxiliary) this.clause = Clause.HasVerb;
    else if (role === Role.Subordinator) this.clause = Clause.NoVerb;
    else if (role === Role.And && this.clause !== Clause.NoVerb)
      this.clause = this.twoBefore > EDGE ? Clause.NoVerb : Clause.AfterAnd;
  }

  describe(token: number, sink: FeatureSink): void {
    const { words, gaps, capitals } = this.sentences;
    const { before, twoBefore, clause } = this;
    const { normalHash: word, guess, inflection } = words[token];
    const { kind, ending, wordClass } = guess;
    const last = gaps[token] === Gap.None ? words[token - 1] : undefined;
    const next = gaps[token + 1] === Gap.None ? words[token + 1] : undefined;
    const after = next ? next.guess.kind : EDGE + gaps[token + 1];
    const form = 4 * wordClass + inflection;
    const own = capitals[token];

    sink.add(feature(10, own, kind));
    sink.add(feature(11, before, kind));
    sink.add(feature(12, before, twoBefore, inflection));
    sink.add(feature(13, after, form));
    sink.add(feature(14, before, after));
    sink.add(feature(15, word, before));
    sink.add(feature(16, word, next ? next.role + CLASS_COUNT * next.guess.wordClass : after));
    sink.add(feature(17, 4 * clause + this.verbAhead(token), before, inflection));
    if (last?.role === Role.And)
      sink.add(
        feature(
          29,
          Number(this.verbForm === inflection),
          inflection,
          next ? next.role + CLASS_COUNT * next.guess.wordClass : after,
        ),
      );
    if (words[token].parts > 1) sink.add(feature(28, inflection));
    if (last) {
      sink.add(feature(18, last.normalHash));
      sink.add(feature(19, 4 * before + last.inflection, clause, form));
      if (last.guess.isFixed) sink.add(feature(20, last.normalHash, ending));
      else sink.add(feature(21, last.guess.ending, ending));
    }
    if (next) {
      sink.add(feature(22, next.normalHash));
      sink.add(feature(23, after, gaps[token + 2] === Gap.None ? words[token + 2].guess.kind : EDGE));
      if (!next.guess.isFixed) sink.add(feature(24, next.guess.ending, ending));
    }
    if (own === Capitals.None) return;
    sink.add(feature(25, own, last ? capitals[token - 1] : before, next ? capitals[token + 1] : after));
    if (!isLowerCase(own)) sink.add(feature(26, own, word));
  }

  /** Whether the rest of the clause has a verb: 0 for no, 1 for perhaps, 2 for likely, 3 for certain. */
  private verbAhead(token: number): number {
    const { words, gaps } = this.sentences;
    let best = 0;
    for (let next = token + 1; next <= token + FURTHEST_VERB && gaps[next] === Gap.None; next++) {
      const { role, guess } = words[next];
      if (isAuxiliary(role)) return 3;
      if (opensClause(role) || role === Role.Particle || role === Role.Pronoun) break;
      if (guess.isSure ? guess.wordClass !== WordClass.Verb : words[next - 1].role === Role.Article) continue;
      if (guess.wordClass === WordClass.Verb) best = 2;
      else if (best === 0 && guess.odds[WordClass.Verb] > -2 * WEIGHT_SCALE) best = 1;
    }
    return best;
  }
}

/** Gives each token a class, greedily from left to right. Without weights, every word is a noun or a name. */
export function tagInContext(sentences: Sentences, weights: ClassWeights | undefined): Tags {
  const { words, capitals } = sentences;
  const classes = new Uint8Array(words.length);
  const outside = new Int8Array(words.length);
  const reader = new ContextReader(sentences);
  for (let token = 0; token < words.length; token++) {
    const { guess } = words[token];
    let { wordClass } = guess;
    reader.enter(token);
    if (weights && !guess.isFixed && !(guess.isSure && isLowerCase(capitals[token]))) {
      const { sums } = weights;
      for (let lane = 0; lane < CLASS_COUNT; lane++) sums[lane] = guess.odds[lane];
      reader.describe(token, weights);
      wordClass = bestClass(sums, 0, CLASS_COUNT);
      outside[token] = outsideOdds(sums);
    } else {
      if (wordClass <= WordClass.ProperNoun)
        wordClass = marksName(capitals[token]) ? WordClass.ProperNoun : WordClass.Noun;
      outside[token] = guess.outsideOdds;
    }
    classes[token] = wordClass;
    reader.leave(words[token], wordClass);
  }
  return { classes, outside };
}

import { isAuxiliary, isFunctionWord, opensClause, Role } from "../../languages/roles.js";
import { Capitals, isLowerCase, marksName } from "../capitals.js";
import { Gap, isHead, WordClass } from "../types.js";
import type { CachedWord } from "../word.js";
import { bestClass, type Guess, outsideOdds } from "./letters.js";
import { CLASS_COUNT, type Features, type TaggerModel, WEIGHT_SCALE } from "./weights.js";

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
export const EDGE = 200;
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
    if (gap === Gap.Boundary) {
      this.clause = Clause.NoVerb;
      this.verbForm = -1;
    } else if (this.clause === Clause.HasVerb) this.clause = Clause.AfterAnd;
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

  describe(token: number, features: Features): void {
    const { words, gaps, capitals } = this.sentences;
    const { before, twoBefore, clause } = this;
    const { normalHash: word, guess, inflection } = words[token];
    const { kind, ending, wordClass } = guess;
    const last = gaps[token] === Gap.None ? words[token - 1] : undefined;
    const next = gaps[token + 1] === Gap.None ? words[token + 1] : undefined;
    const after = next ? next.guess.kind : EDGE + gaps[token + 1];
    const form = 4 * wordClass + inflection;
    const own = capitals[token];

    features.add(10, own, kind, 0);
    features.add(11, before, kind, 0);
    features.add(12, before, twoBefore, inflection);
    features.add(13, after, form, 0);
    features.add(14, before, after, 0);
    features.add(15, word, before, 0);
    features.add(16, word, next ? next.role + CLASS_COUNT * next.guess.wordClass : after, 0);
    features.add(17, 4 * clause + this.verbAhead(token), before, inflection);
    if (last?.role === Role.And)
      features.add(
        29,
        Number(this.verbForm === inflection),
        inflection,
        next ? next.role + CLASS_COUNT * next.guess.wordClass : after,
      );
    if (words[token].parts > 1) features.add(28, inflection, 0, 0);
    if (last) {
      features.add(18, last.normalHash, 0, 0);
      features.add(19, 4 * before + last.inflection, clause, form);
      if (last.guess.isFixed) features.add(20, last.normalHash, ending, 0);
      else features.add(21, last.guess.ending, ending, 0);
    }
    if (next) {
      features.add(22, next.normalHash, 0, 0);
      features.add(23, after, gaps[token + 2] === Gap.None ? words[token + 2].guess.kind : EDGE, 0);
      if (!next.guess.isFixed) features.add(24, next.guess.ending, ending, 0);
    }
    if (own === Capitals.None) return;
    features.add(25, own, last ? capitals[token - 1] : before, next ? capitals[token + 1] : after);
    if (!isLowerCase(own)) features.add(26, own, word, 0);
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

/** Whether a word's neighbours need asking. Capitals can make a name of anything, but no verb of a sure noun. */
export function isInDoubt({ isFixed, isSure, wordClass }: Guess, capitals: number): boolean {
  if (!isSure || isFixed) return !isFixed;
  return !isLowerCase(capitals) && !(marksName(capitals) && wordClass === WordClass.ProperNoun);
}

/** Treebanks have few acronyms, and class a name's words by their grammar: Manchester United, Debian 12, Louis XIV. */
function mustBeName(
  { words, gaps, capitals }: Sentences,
  classes: Uint8Array,
  token: number,
  wordClass: WordClass,
): boolean {
  if (!marksName(capitals[token])) return false;
  const next = gaps[token + 1] === Gap.None ? words[token + 1] : undefined;
  const followsName = gaps[token] === Gap.None && isHead(classes[token - 1]) && !isLowerCase(capitals[token - 1]);
  if (followsName && (!next || isLowerCase(capitals[token + 1]))) return true;
  if (wordClass === WordClass.Adjective)
    return next?.guess.isFixed === true && next.guess.wordClass === WordClass.Number;
  return (
    wordClass === WordClass.Number && capitals[token] === Capitals.Acronym && !/^[IVXLC]+$|\d/.test(words[token].text)
  );
}

/** Gives each token a class, greedily from left to right. Without a model, every word is a noun or a name. */
export function tagInContext(sentences: Sentences, model: TaggerModel | undefined, nounsHaveCapitals = false): Tags {
  const { words, capitals } = sentences;
  const classes = new Uint8Array(words.length);
  const outside = new Int8Array(words.length);
  const reader = new ContextReader(sentences);
  for (let token = 0; token < words.length; token++) {
    const { guess } = words[token];
    let { wordClass } = guess;
    reader.enter(token);
    if (model && isInDoubt(guess, capitals[token])) {
      reader.describe(token, model.features.cleared());
      const sums = model.context.sum(model.features, guess.odds);
      wordClass = bestClass(sums, 0, CLASS_COUNT);
      outside[token] = outsideOdds(sums);
      if (!isHead(wordClass) && !nounsHaveCapitals && mustBeName(sentences, classes, token, wordClass)) {
        wordClass = WordClass.ProperNoun;
        outside[token] = Math.min(outside[token], -2 * WEIGHT_SCALE);
      }
    } else {
      if (wordClass <= WordClass.ProperNoun)
        wordClass = marksName(capitals[token]) ? WordClass.ProperNoun : WordClass.Noun;
      if (!model && nounsHaveCapitals && capitals[token] === Capitals.None && isHead(wordClass))
        wordClass = WordClass.Adjective;
      outside[token] = guess.outsideOdds;
    }
    classes[token] = wordClass;
    reader.leave(words[token], wordClass);
  }
  return { classes, outside };
}

import { Casing, Gap, Inflection, isContent, Role, type Tokens, type Word, WordClass } from "../types.js";
import { clauseOdds } from "./clause-odds.js";
import { neighbourOdds } from "./neighbour-odds.js";

type Sentence = Pick<Tokens, "words" | "gaps">;

/** Words that make "noun + participle" one modifier, as in "agent based model". */
const COMPOUNDING = /^(?:based|oriented|driven|aided)$/;

const PLEASANTRY = /^(?:good|gud|best|kind|warm) (?:morning|afternoon|evening|night|day|luck|wishes|regards)$/;
/** Log-odds under which a verb is doubtful. */
const DOUBT = 2;

/**
 * Settles each word's class from its one lexicon reading and its two neighbours.
 * `onSighting` hears of each word between its neighbours, from which training learns how each word is used.
 */
export function tagByNeighbours(
  draft: Sentence,
  isName: readonly boolean[],
  onSighting?: (word: Word, before: Role, after: Role) => void,
): WordClass[] {
  const { words, gaps } = draft;
  // Any list of small integers will do to overwrite, and a copy is the fastest to make.
  const classes = gaps.slice() as WordClass[];
  const doubtfulVerbs: number[] = [];
  let before: Role = Role.Boundary;
  for (let token = 0; token < words.length; token++) {
    const word = words[token];
    let { wordClass, role } = word;
    if (gaps[token] !== Gap.None) before = gaps[token] === Gap.Boundary ? Role.Boundary : Role.Punctuation;
    if (wordClass >= WordClass.Adverb) {
      // The 's of "it's" is a verb.
      if (role === Role.Possessive && before < Role.Noun) role = Role.Be;
      else if (wordClass === WordClass.Adverb && role === Role.Adverb && modifiesModifier(draft, token, before)) {
        wordClass = WordClass.Adjective;
        role = Role.Adjective;
      } else if (word.mayBeNoun && before === Role.Article && roleAfter(draft, token) < Role.Noun) {
        wordClass = WordClass.Noun;
        role = Role.Noun;
      }
    } else if (isPleasantry(draft, token, before)) {
      classes[token++] = WordClass.Adverb;
      wordClass = WordClass.Adverb;
      role = Role.Other;
    } else if (isName[token]) {
      const isNationality =
        wordClass === WordClass.Adjective && word.casing === Casing.Capital && roleAfter(draft, token) >= Role.Noun;
      if (!isNationality) wordClass = WordClass.ProperNoun;
      // A name that looks like a plural mostly takes a singular verb.
      role = isNationality ? role : Role.Noun;
    } else {
      const after = roleAfter(draft, token);
      const odds = oddsBetween(draft, token, before, after);
      onSighting?.(word, before, after);
      const isClose = word.verbOdds + odds > -4 && word.verbOdds + odds < 4;
      const clause = isClose ? clauseOdds(draft, classes, token, before, after) : 0;
      if (word.verbOdds + odds + clause > 0 && !isCompounding(word, before, after)) {
        if (word.verbOdds + odds + clause < DOUBT && word.inflection !== Inflection.S) doubtfulVerbs.push(token);
        wordClass = WordClass.Verb;
        role = Role.Verb;
      } else if (wordClass === WordClass.Gerund && after === Role.Verb) role = Role.Noun;
      else if (wordClass === WordClass.Adjective && word.mayBeNoun && endsNounPhrase(before, after)) {
        wordClass = WordClass.Noun;
        role = Role.Noun;
      }
    }
    classes[token] = wordClass;
    before = role;
  }
  if (doubtfulVerbs.length > 0) reviewDoubtfulVerbs(draft, classes, doubtfulVerbs);
  return classes;
}

/** The neighbours' evidence for a verb, less the three places where their roles mislead. */
function oddsBetween({ words }: Sentence, token: number, before: Role, after: Role): number {
  const { inflection, wordClass } = words[token];
  // "Relatively stable" is an adjective, though "often present" may be a verb.
  if (before === Role.Adverb && wordClass === WordClass.Adjective) return neighbourOdds(inflection, Role.Other, after);
  // In "wind farms move", the word after the plural is as likely its verb as its object.
  if (inflection === Inflection.S && after === Role.Noun && words[token + 1].verbOdds > -2)
    return neighbourOdds(inflection, before, Role.And);
  // After a quotation, "cried Ahab" has its subject last.
  const isInverted =
    inflection === Inflection.Ed && (before === Role.Punctuation || before === Role.Boundary) && after >= Role.Noun;
  if (isInverted && words[token].casing === Casing.Lower && words[token + 1].casing === Casing.Capital)
    return neighbourOdds(inflection, Role.Subject, after);
  return neighbourOdds(inflection, before, after);
}

/** A doubtful verb is none if the text elsewhere has it in a phrase with the same next word: "support vector". */
function reviewDoubtfulVerbs({ words, gaps }: Sentence, classes: WordClass[], doubtfulVerbs: number[]): void {
  const opensPair = (token: number): boolean =>
    token + 1 < gaps.length && gaps[token + 1] === Gap.None && isContent(classes[token + 1]);
  const pairAt = (token: number): number => words[token].lemmaId * 2 ** 26 + words[token + 1].lemmaId;
  const doubted = doubtfulVerbs.filter(opensPair);
  if (doubted.length === 0) return;
  const isInPhrase = new Map(doubted.map((token) => [pairAt(token), false]));
  // A sieve that spares most tokens the look-up.
  const doubtedWords = new Uint8Array(64);
  for (const token of doubted) doubtedWords[words[token].lemmaId & 63] = 1;
  for (let token = 0; token < words.length; token++) {
    if (!isContent(classes[token]) || !opensPair(token) || doubtedWords[words[token].lemmaId & 63] === 0) continue;
    if (isInPhrase.has(pairAt(token))) isInPhrase.set(pairAt(token), true);
  }
  for (const token of doubted) if (isInPhrase.get(pairAt(token))) classes[token] = words[token].wordClass;
}

function isPleasantry({ words, gaps }: Sentence, token: number, before: Role): boolean {
  if (before < Role.Other || before > Role.Boundary || token + 1 === gaps.length || gaps[token + 1] !== Gap.None)
    return false;
  const endsClause =
    token + 2 === gaps.length ||
    gaps[token + 2] !== Gap.None ||
    words[token + 2].wordClass === WordClass.Stop ||
    words[token + 2].casing === Casing.Capital;
  return (
    endsClause && words[token].text.length <= 5 && PLEASANTRY.test(`${words[token].normal} ${words[token + 1].normal}`)
  );
}

/** The next word's likeliest role, judged without this word's class. */
function roleAfter({ words, gaps }: Sentence, token: number): Role {
  const gap = token + 1 < gaps.length ? gaps[token + 1] : Gap.Boundary;
  if (gap !== Gap.None) return gap === Gap.Boundary ? Role.Boundary : Role.Punctuation;
  const next = words[token + 1];
  if (next.wordClass >= WordClass.Adverb || next.verbOdds < -3) return next.role;
  const afterNext = token + 2 < gaps.length && gaps[token + 2] === Gap.None ? words[token + 2].role : Role.Boundary;
  return next.verbOdds + neighbourOdds(next.inflection, Role.And, afterNext) > (afterNext >= Role.Noun ? 2.5 : 1)
    ? Role.Verb
    : next.role;
}

/** Whether an adverb opens a noun phrase, as in "a weakly singular equation". */
function modifiesModifier({ words, gaps }: Sentence, token: number, before: Role): boolean {
  const opensPhrase = before === Role.Article || before === Role.Preposition || before === Role.Of;
  return (
    opensPhrase &&
    gaps[token + 1] === Gap.None &&
    words[token + 1].role === Role.Adjective &&
    words[token].normal.endsWith("ly")
  );
}

function isCompounding(word: Word, before: Role, after: Role): boolean {
  return (
    word.inflection === Inflection.Ed &&
    before === Role.Noun &&
    after >= Role.Noun &&
    after <= Role.Adjective &&
    COMPOUNDING.test(word.normal)
  );
}

function endsNounPhrase(before: Role, after: Role): boolean {
  if (after >= Role.Noun && after <= Role.Adjective) return false;
  if (after === Role.And || after === Role.Punctuation) return before === Role.Adjective || before === Role.Noun;
  return (
    before !== Role.Be &&
    before !== Role.Adverb &&
    before !== Role.Plural &&
    before !== Role.And &&
    before !== Role.Quantifier
  );
}

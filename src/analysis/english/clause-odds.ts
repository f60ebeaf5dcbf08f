import { Gap, Inflection, isContent, Role, type Tokens, type Word, WordClass } from "../types.js";

type Sentence = Pick<Tokens, "words" | "gaps">;

/** How far the search for a clause's verb goes, in tokens. */
const REACH = 10;
const SINGULAR_OPENER = /^(?:an?|this|each|every|another)$/;

/**
 * Further log-odds that a word is a verb, where its neighbours leave that open: a clause needs one verb, has no room
 * for two, and its subject agrees with it. `classes` is settled up to `token`.
 */
export function clauseOdds(
  sentence: Sentence,
  classes: readonly WordClass[],
  token: number,
  before: Role,
  after: Role,
): number {
  const { words, gaps } = sentence;
  const { inflection } = words[token];
  if (inflection === Inflection.Ing || inflection === Inflection.Ed) return 0;
  if (before === Role.And) return token > 1 && classes[token - 2] === WordClass.Verb ? 2 : 0;
  const followsNoun = before === Role.Noun || before === Role.Plural;
  if (!followsNoun && before !== Role.Boundary) return 0;

  let next = token + 1;
  while (next < gaps.length && gaps[next] === Gap.None && next - token < REACH && isNounLike(words[next])) next++;
  const runsIntoVerb = next < gaps.length && gaps[next] === Gap.None && isFiniteVerb(words[next]);
  if (!followsNoun) return runsIntoVerb ? -4 : 0;

  let start = token - 1;
  while (gaps[start] === Gap.None && token - start < REACH && isContent(classes[start - 1])) start--;
  const opener = gaps[start] === Gap.None ? words[start - 1] : undefined;
  const hasArticle = opener !== undefined && opener.role <= Role.Quantifier;
  const lead = hasArticle ? start - 1 : start;
  const leadRole = gaps[lead] === Gap.None ? words[lead - 1].role : Role.Boundary;
  const isSubject =
    leadRole === Role.Boundary ||
    leadRole === Role.Other ||
    leadRole === Role.That ||
    (leadRole === Role.And && gaps[lead - 1] !== Gap.None);
  const agrees = (before === Role.Plural) === (inflection === Inflection.None);
  if (!agrees) return 0;
  // "A server crashes" has no plural in it, and "a sales report" no verb.
  if (hasArticle && SINGULAR_OPENER.test(opener.normal)) return inflection === Inflection.S ? 3 : -3;
  if (runsIntoVerb) return isSubject ? -3 : 0;
  if (!isSubject) return gaps[lead] === Gap.None && classes[lead - 1] === WordClass.Verb ? -1.5 : 0;
  if (after === Role.Of || after === Role.Boundary || hasVerbAhead(sentence, token)) return 0;
  // A heading has no verb, but seldom an article either.
  return hasArticle ? 3 : 1;
}

function isNounLike(word: Word): boolean {
  return word.wordClass <= WordClass.Adjective && word.verbOdds < 1.5;
}

function isFiniteVerb({ role, wordClass, verbOdds, inflection }: Word): boolean {
  if (wordClass === WordClass.Stop) return role === Role.Be || role === Role.Have || role === Role.Modal;
  return verbOdds >= 1.5 && inflection <= Inflection.S;
}

function hasVerbAhead({ words, gaps }: Sentence, token: number): boolean {
  for (let next = token + 1; next < gaps.length && gaps[next] === Gap.None && next - token < REACH; next++) {
    const { role, inflection } = words[next];
    const opensClause =
      role === Role.That || role === Role.Relative || role === Role.Other || role === Role.And || role === Role.To;
    if (opensClause) return false;
    if (isFiniteVerb(words[next]) || (inflection === Inflection.Ed && words[next - 1].role >= Role.Noun)) return true;
    const takesObject = gaps[next + 1] === Gap.None && words[next + 1].role === Role.Article;
    if (takesObject && words[next].verbOdds > -3) return true;
  }
  return false;
}

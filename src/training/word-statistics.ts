import { createEnglish } from "../analysis/english/english.js";
import { neighbourOdds } from "../analysis/english/neighbour-odds.js";
import { tagByNeighbours } from "../analysis/english/neighbour-tagger.js";
import { NEVER_A_VERB } from "../analysis/languages/language.js";
import { hashText, packTable } from "../analysis/packed-table.js";
import { analyseWith } from "../analysis/tokenize.js";
import { Inflection, Role, type Tokens, type Word, WordClass } from "../analysis/types.js";
import { Vocabulary } from "../analysis/vocabulary.js";
import { Heading, packUse, UNSEEN_RARITY, type WordStatistics } from "../analysis/word-statistics.js";
import type { GoldDocument } from "../evaluation/compare.js";

/** A word in fewer documents would tell of those documents, not of English. */
const LEAST_DOCUMENTS = 3;
/** The lexicon's opinion of a word counts as this many documents. */
const LEXICON_WEIGHT = 1.5;
/** A word that the lexicon knows as a verb stays one, however the training sets use it. */
const LEAST_VERB_ODDS = -2.5;
const ROUNDS = 6;

const NOUN_LIKE = new Set<Role>([Role.Noun, Role.Plural, Role.Adjective]);
const ENDS_PHRASE = new Set<Role>([
  Role.Of,
  Role.Preposition,
  Role.Be,
  Role.Modal,
  Role.Have,
  Role.That,
  Role.Relative,
  Role.Boundary,
]);

const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Counts how rare each term is, and how often each word is a verb. It reads no gold phrases. */
export function learnWordStatistics(sets: readonly { documents: readonly GoldDocument[] }[]): WordStatistics {
  const vocabulary = new Vocabulary(createEnglish({ useOf: () => undefined, rarityOf: () => UNSEEN_RARITY }));
  const tokenSets = sets.map(({ documents }) =>
    documents.map(({ title = "", text }) => analyseWith(vocabulary, "en", title, text, {})),
  );
  return { rarity: packTable(rarities(tokenSets)), uses: packTable(uses(tokenSets.flat())) };
}

/** Each set weighs the same, so that long papers do not pass for English at large. */
function* rarities(tokenSets: Tokens[][]): Generator<[number, number]> {
  const terms = new Map<string, { share: number; documents: number; last?: Tokens }>();
  for (const set of tokenSets) {
    const tokenShare = 1 / tokenSets.length / set.reduce((sum, { words }) => sum + words.length, 0);
    for (const tokens of set) {
      for (const word of tokens.words) {
        if (word.wordClass === WordClass.Number && /^\d/.test(word.text)) continue;
        for (const term of word.terms) {
          const counts = terms.get(term) ?? { share: 0, documents: 0 };
          terms.set(term, counts);
          counts.share += tokenShare;
          if (counts.last !== tokens) counts.documents++;
          counts.last = tokens;
        }
      }
    }
  }
  for (const [term, { share, documents }] of terms) {
    if (documents >= LEAST_DOCUMENTS)
      yield [hashText(term), Math.round(4 * Math.min(UNSEEN_RARITY - 1, -Math.log2(share)))];
  }
}

/** For each document that has a word, the roles of its neighbours at each occurrence. */
type Sightings = Map<Tokens, [before: Role, after: Role][]>;

function* uses(documents: Tokens[]): Generator<[number, number]> {
  const words = new Map<string, { word: Word; sightings: Sightings }>();
  for (const tokens of documents) {
    const isName = tokens.classes.map((wordClass) => wordClass === WordClass.ProperNoun);
    tagByNeighbours(tokens, isName, (word, before, after) => {
      // For an -ed form only a place before a noun is in doubt.
      if (word.parts > 1 || (word.inflection === Inflection.Ed && !NOUN_LIKE.has(after))) return;
      const seen = words.get(word.normal) ?? { word, sightings: new Map() };
      words.set(word.normal, seen);
      const here = seen.sightings.get(tokens) ?? [];
      seen.sightings.set(tokens, here);
      here.push([before, after]);
    });
  }
  for (const [normal, { word, sightings }] of words) {
    if (sightings.size < 2) continue;
    const verbOdds = word.verbOdds === NEVER_A_VERB ? NEVER_A_VERB : verbOddsOf(word, sightings);
    const heading = verbOdds < -2 ? headingOf(word, sightings) : Heading.Unknown;
    if (Math.abs(verbOdds - word.verbOdds) >= 0.75 || heading !== Heading.Unknown)
      yield [hashText(normal), packUse({ verbOdds, heading })];
  }
}

/** The documents in which a word stands so; one with many occurrences still counts as one. */
function tally(sightings: Sightings, measure: (before: Role, after: Role) => number): number {
  let sum = 0;
  for (const here of sightings.values())
    for (const [before, after] of here) sum += measure(before, after) / here.length;
  return sum;
}

/** Expectation maximisation: a word's odds are those that best explain the neighbours it was seen with. */
function verbOddsOf(word: Word, sightings: Sightings): number {
  let odds = word.verbOdds;
  for (let round = 0; round < ROUNDS; round++) {
    const verbs = tally(sightings, (before, after) => sigmoid(odds + neighbourOdds(word.inflection, before, after)));
    const share = (verbs + LEXICON_WEIGHT * sigmoid(word.verbOdds)) / (sightings.size + LEXICON_WEIGHT);
    odds = Math.max(Math.min(word.verbOdds, LEAST_VERB_ODDS), Math.min(5, Math.log(share / (1 - share))));
  }
  return odds;
}

/** Gives a heading only where it would change the word's reading. */
function headingOf(word: Word, sightings: Sightings): Heading {
  if (word.inflection !== Inflection.None) return Heading.Unknown;
  const opened = (before: Role): boolean => before === Role.Article || before === Role.Adjective || before === Role.Of;
  const heads = tally(sightings, (before, after) => Number(opened(before) && ENDS_PHRASE.has(after)));
  const modifiers = tally(sightings, (before, after) => Number(opened(before) && NOUN_LIKE.has(after)));
  const predicates = tally(sightings, (before) => Number(before === Role.Be || before === Role.Adverb));
  const headShare = (heads + 0.5) / (heads + modifiers + 2.5);
  if (word.wordClass === WordClass.Adjective && !word.mayBeNoun)
    return headShare > 0.3 ? Heading.Often : Heading.Unknown;
  const looksLikeAdjective = word.wordClass === WordClass.Adjective || predicates > heads + 0.5;
  return looksLikeAdjective && headShare < 0.1 ? Heading.Never : Heading.Unknown;
}

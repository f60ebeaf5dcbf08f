import { Inflection } from "../../languages/language.js";
import { isAuxiliary } from "../../languages/roles.js";
import { Capitals } from "../capitals.js";
import type { Repeat, Repeats } from "../repeats.js";
import { Gap, isContent, isHead, WordClass } from "../types.js";
import type { Vocabulary } from "../vocabulary.js";
import type { Sentences, Tags } from "./context.js";
import { CERTAIN } from "./letters.js";
import { WEIGHT_SCALE } from "./weights.js";

type Tagged = Sentences & Tags & { vocabulary: Vocabulary };

/** Log-odds that the repeats add to the tagger's. */
const EVIDENCE = {
  /** That the first word of a recurring pair belongs to a phrase, and that the second does. */
  pair: [1.5, 0.5],
  /** Further, where a verb follows the pair somewhere, since then it was a subject. */
  subject: 4,
  /** That a word which stands just once beside a recurring phrase is no part of it. */
  stray: 2,
  /** Further, where its clause would otherwise have no verb. */
  verbless: 2.5,
};
/** Bits of rarity. */
const RARE = 15;
const FURTHEST_VERB = 12;

/** Corrects doubtful classes by the text's own repeats. */
export function reviewByRepeats(tokens: Tagged, repeats: Repeats): void {
  for (const repeat of repeats.all) {
    if (repeat.length === 2) poolEvidence(tokens, repeats, repeat);
    else if (repeat.length === 1 && tokens.words[repeat.first].rarity >= RARE) settleNewWord(tokens, repeats, repeat);
  }
  for (const repeat of repeats.all) {
    if (repeat.length === 1 || repeat.mostExtended === repeat.count || !isPhrase(tokens, repeat)) continue;
    for (let at = repeat.from; at < repeat.from + repeat.count; at++) {
      const first = repeats.places[at];
      const next = first + repeat.length;
      if (tokens.gaps[first] === Gap.None && !repeats.at(first - 1, 2)) doubt(tokens, first - 1);
      if (tokens.gaps[next] === Gap.None && !repeats.at(next - 1, 2)) doubt(tokens, next);
    }
  }
}

/** A rare word that is a noun somewhere is no adjective elsewhere. */
function settleNewWord({ classes }: Tagged, repeats: Repeats, word: Repeat): void {
  const places = repeats.placesOf(word);
  if (!places.some((token) => isHead(classes[token]))) return;
  for (const token of places) if (classes[token] === WordClass.Adjective) classes[token] = WordClass.Noun;
}

/** A word has one reading wherever it stands in the same pair: the one that its places favour together. */
function poolEvidence(tokens: Tagged, { places }: Repeats, pair: Repeat): void {
  const { words, classes, outside, gaps } = tokens;
  // A function word with a name's capital is part of the name: Down syndrome.
  const opensName = outside[pair.first] === CERTAIN && tokens.capitals[pair.first] === Capitals.Name;
  if ((outside[pair.first] === CERTAIN && !opensName) || outside[pair.first + 1] === CERTAIN) return;
  const { headFirst } = tokens.vocabulary.language.rules;
  const end = pair.from + pair.count;
  let first = 0;
  let second = 0;
  let subjects = 0;
  for (let at = pair.from; at < end; at++) {
    const next = places[at] + 2;
    first += outside[next - 2];
    second += outside[next - 1];
    // "The app crashes on startup" has no other word that could be its verb.
    const mayBeVerb = words[next - 1].inflection === Inflection.S && gaps[next] === Gap.None;
    if (mayBeVerb && lacksVerb(tokens, next - 1)) second += EVIDENCE.verbless * WEIGHT_SCALE;
    if (gaps[next] === Gap.None && isVerb(tokens, next) && words[next].guess.outsideOdds > 0) subjects++;
  }
  // A verb that always follows is the rest of one verb group.
  const asSubject =
    subjects > 0 && pair.mostExtended < pair.count ? EVIDENCE.subject * Math.min(1, (3 * subjects) / pair.count) : 0;
  const firstIsInside = opensName || first < EVIDENCE.pair[0] * WEIGHT_SCALE * pair.count;
  const secondIsInside = second < (EVIDENCE.pair[1] + asSubject) * WEIGHT_SCALE * pair.count;
  for (let at = pair.from; at < end; at++) {
    if (secondIsInside) settle(tokens, places[at], firstIsInside);
    if (firstIsInside) settle(tokens, places[at] + 1, secondIsInside);
    // A subject has its noun, which is the last word unless the language puts it first.
    const head = places[at] + (headFirst ? 0 : 1);
    const lacksNoun = classes[head] === WordClass.Adjective && !(headFirst && isHead(classes[head + 1]));
    if (lacksNoun && asSubject > 0 && firstIsInside) classes[head] = WordClass.Noun;
  }
}

function settle({ words, classes, outside }: Tagged, token: number, isInside: boolean): void {
  if (isContent(classes[token]) === isInside || Math.abs(outside[token]) === CERTAIN) return;
  const { inflection, guess } = words[token];
  if (isInside) classes[token] = inflection === Inflection.Ing ? WordClass.Gerund : guess.contentClass;
  else classes[token] = WordClass.Verb;
}

function isVerb({ words, classes }: Tagged, token: number): boolean {
  return classes[token] === WordClass.Verb || isAuxiliary(words[token].role);
}

function isPhrase({ classes }: Tags, { first, length }: Repeat): boolean {
  for (let token = first; token < first + length; token++) if (!isContent(classes[token])) return false;
  return isHead(classes[first]) || isHead(classes[first + length - 1]);
}

function doubt(tokens: Tagged, token: number): void {
  const odds = tokens.outside[token] / WEIGHT_SCALE + EVIDENCE.stray;
  if (!isContent(tokens.classes[token]) || odds + EVIDENCE.verbless <= 0) return;
  if (odds > 0 || lacksVerb(tokens, token)) tokens.classes[token] = WordClass.Verb;
}

/** Whether the token stands in a short stretch between punctuation that has no verb. */
function lacksVerb(tokens: Tagged, token: number): boolean {
  const { gaps } = tokens;
  for (let at = token; gaps[at] === Gap.None; at--)
    if (isVerb(tokens, at - 1) || token - at > FURTHEST_VERB) return false;
  for (let at = token + 1; gaps[at] === Gap.None; at++)
    if (isVerb(tokens, at) || at - token > FURTHEST_VERB) return false;
  return true;
}

import type { AnalysedText } from "../../analysis/analyser.js";
import { Capitals, isLowerCase, marksName } from "../../analysis/capitals.js";
import { breakFeatures } from "../../analysis/tagger/breaks.js";
import { WEIGHT_SCALE } from "../../analysis/tagger/weights.js";
import { Gap, isContent, isHead, WordClass } from "../../analysis/types.js";
import type { CachedWord } from "../../analysis/word.js";
import { Sense } from "../../languages/language.js";
import { isFunctionWord, Role } from "../../languages/roles.js";
import { Link } from "./span.js";
import type { Unit } from "./units.js";

/** How a token stands to the one before it. */
export const Seam = {
  /** No phrase holds both. */
  Break: 0,
  /** A phrase may hold both, or start or end here. */
  Open: 1,
  /** A phrase holds both or neither. */
  Tied: 2,
} as const;

export interface Seams {
  /** One longer than the tokens, with a break last. */
  seams: Uint8Array;
  /** Each token's `Link`. */
  links: Uint8Array;
}

/** The log-odds above which two content words are parted. A glued phrase reads worse than a short one, unless it is a name. */
const BREAK_ODDS = { inName: 0.7 * WEIGHT_SCALE, elsewhere: -0.7 * WEIGHT_SCALE };

/** Finds where phrases may run on from one token to the next. */
export function findSeams(tokens: AnalysedText, units: readonly Unit[]): Seams {
  const { words, classes, gaps, lemmas, repeats, vocabulary } = tokens;
  const seams = new Uint8Array(words.length + 1);
  const links = new Uint8Array(words.length + 1);
  const { model } = vocabulary;
  for (let token = 1; token < words.length; token++) {
    if (gaps[token] !== Gap.None || !isContent(classes[token - 1])) continue;
    if (!isContent(classes[token])) {
      const next = token + (gaps[token + 1] === Gap.None && words[token + 1].role === Role.Article ? 2 : 1);
      if (gaps[next] !== Gap.None || !isContent(classes[next])) continue;
      const link = linkBetween(tokens, token, next);
      for (let at = token; link !== Link.None && at <= next; at++) {
        seams[at] = Seam.Open;
        if (at < next) links[at] = link;
      }
      // "England" is something by itself in the Bank of England, but "Drug Administration" and "Janeiro" are not.
      if (link === Link.Name && words[token].role !== Role.Of) seams.fill(Seam.Tied, token, next + 1);
    } else if (lemmas[token] !== lemmas[token - 1] || marksName(tokens.capitals[token])) {
      if (model && !repeats.at(token - 1, 2)) {
        breakFeatures(model.features.cleared(), tokens, classes, token);
        const isName = marksName(tokens.capitals[token]) && !isLowerCase(tokens.capitals[token - 1]);
        if (model.cuts.sum(model.features) > (isName ? BREAK_ODDS.inName : BREAK_ODDS.elsewhere)) continue;
      }
      seams[token] = Seam.Open;
    }
  }
  for (const unit of units) if (unit.isTight) tie(tokens, unit, { seams, links });
  return { seams, links };
}

function tie({ repeats, classes, gaps }: AnalysedText, { repeat }: Unit, { seams, links }: Seams): void {
  for (const first of repeats.placesOf(repeat)) {
    const end = first + repeat.length;
    seams.fill(Seam.Tied, first + 1, end);
    links.fill(Link.Unit, first, end);
    // A unit is a noun, whatever its last word is. It runs on only where the text repeats that too.
    const runsOn = gaps[end] === Gap.None && isHead(classes[end]) && repeats.at(first, repeat.length + 1);
    if (seams[end] !== Seam.Tied && links[end] === Link.None) seams[end] = runsOn ? Seam.Open : Seam.Break;
  }
}

/** The link of the tokens from `token` up to `next`, which stand between two content words. */
function linkBetween({ words, classes, capitals, vocabulary }: AnalysedText, token: number, next: number): Link {
  const { role, text } = words[token];
  const { headFirst, capitalisesNouns } = vocabulary.language.rules;
  const hasArticle = next > token + 1;
  if (!isHead(classes[token - 1]) && !headFirst) return Link.None;
  if (role === Role.Possessive) return hasArticle ? Link.None : Link.Loose;
  const left = words[token - 1];
  const joinsNames =
    capitals[next] === Capitals.Name &&
    (capitalisesNouns ? classes[next] === WordClass.ProperNoun : true) &&
    (classes[token - 1] === WordClass.ProperNoun || (capitals[token - 1] === Capitals.Name && !capitalisesNouns));
  if (role === Role.Of) return joinsNames ? Link.Name : hasArticle && !headFirst ? Link.None : Link.Loose;
  if (!joinsNames || hasArticle) return Link.None;
  if (text === "&") return Link.Name;
  // Two ordinary nouns with capitals are one name (Food and Drug), where two names are two (France and Spain).
  if (vocabulary.language.lexicon && (role === Role.And || role === Role.Preposition)) {
    return capitals[token - 1] === Capitals.Name && isPlainNoun(left) && isPlainNoun(words[next])
      ? Link.Name
      : Link.None;
  }
  // A short word that the language has no use for is a name's particle: van, de, bin.
  const isParticle = !isFunctionWord(role) && text.length <= 3 && words[token].guess.wordClass <= WordClass.ProperNoun;
  return isParticle ? Link.Name : Link.None;
}

function isPlainNoun({ guess, sense, isOrdinary }: CachedWord): boolean {
  return sense === Sense.None && (isOrdinary || guess.wordClass === WordClass.Noun);
}

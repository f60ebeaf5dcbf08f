import { Capitals } from "../../analysis/capitals.js";
import { hasInnerCapital } from "../../analysis/spelling.js";
import { WEIGHT_SCALE } from "../../analysis/tagger/weights.js";
import { Gap, isContent, isHead, WordClass } from "../../analysis/types.js";
import { Inflection, Sense } from "../../languages/language.js";
import { isAuxiliary, isFunctionWord, isPreposition, Role } from "../../languages/roles.js";
import type { RankedDocument } from "../document.js";
import { isLooselyLinked, Link, type Span } from "../merging/span.js";
import { rankSum, relativeRank } from "../ranked-words.js";
import { readDocument } from "./document-features.js";
import { F } from "./feature-names.js";
import { familiarityOf, liftOf, type Memory, phraseHash, Slot } from "./memory.js";
import { logCount } from "./scorer.js";

const LONGEST_OPENING_LINE = 30;
/** A phrase's surroundings are judged on this many of its places. */
const SAMPLED_PLACES = 8;
/** A word under this many bits of rarity is among its language's commonest. */
const COMMON = 11;

/** Describes the spans of one document in numbers, which it writes into `values`. */
export class FeatureReader {
  private readonly openingLineEnd: number;
  /** Nodes are numbered in order of first sight, so those below this bound occur in the opening line. */
  private readonly openingLineNodes: number;
  private readonly letterWeight: number;

  constructor(
    private readonly document: RankedDocument,
    private readonly memory: Memory,
    private readonly values: Float64Array,
  ) {
    const { gaps, titleLength, words, vocabulary } = document.tokens;
    let end = titleLength || 1;
    if (titleLength === 0)
      while (end < LONGEST_OPENING_LINE && end < words.length && (gaps[end] !== Gap.Boundary || end < 4)) end++;
    this.openingLineEnd = end;
    this.openingLineNodes = nodesBefore(document.words.nodeOfToken, end);
    this.letterWeight = vocabulary.language.rules.letterWeight ?? 1;
    readDocument(document.tokens, values);
  }

  /** Reads `CHEAP_FEATURES` alone. */
  glance(span: Span): void {
    const { values } = this;
    const { words, classes } = this.document.tokens;
    const { start, length, standalone } = span;
    let parts = 0;
    let rarity = 0;
    let raritySum = 0;
    let contentWords = 0;
    for (let token = start; token < start + length; token++) {
      const word = words[token];
      if (isFunctionWord(word.role)) continue;
      parts += word.parts;
      contentWords++;
      raritySum += word.rarityInQuarters;
      if (word.rarityInQuarters > rarity) rarity = word.rarityInQuarters;
    }
    values[F.count] = logCount(span.count) - Math.LN2;
    values[F["count as a whole phrase"]] = logCount(standalone);
    values[F["never whole"]] = standalone === 0 ? 1 : 0;
    values[F["places ill formed"]] = span.formed >= span.count ? 0 : 1 - span.formed / span.count;
    values[F["first position"]] = logCount(span.first);
    values[F["in the opening line"]] = span.first < this.openingLineEnd ? 1 : 0;
    values[F["one word"]] = parts === 1 ? 1 : 0;
    values[F["three words"]] = parts >= 3 ? 1 : 0;
    values[F["words past three"]] = Math.max(0, Math.min(3, parts - 3));
    values[F.hyphens] = parts > length ? 1 : 0;
    values[F["loose link"]] = isLooselyLinked(span) ? 1 : 0;
    values[F["mean rarity"]] = contentWords === 0 ? COMMON : raritySum / contentWords / 4;
    values[F["greatest rarity"]] = contentWords === 0 ? 0 : (rarity - raritySum / contentWords) / 4;
    values[F["is a name"]] =
      classes[start] === WordClass.ProperNoun && classes[start + length - 1] === WordClass.ProperNoun ? 1 : 0;
    values[F["has aliases"]] = span.aliases ? 1 : 0;
  }

  recallPhrase({ start, length }: Span): number {
    return this.memory.recall(Slot.Phrase, phraseHash(this.document.tokens.words, start, length));
  }

  read(span: Span): void {
    this.glance(span);
    this.readWords(span);
    this.readShape(span);
    this.readPlaces(span);
  }

  private readWords(span: Span): void {
    const { values, memory } = this;
    const { words: ranked, tokens } = this.document;
    const { words } = tokens;
    const { start, length } = span;
    const sum = rankSum(ranked, span);
    const meanRarity = values[F["mean rarity"]];
    let contentWords = 0;
    let leastRank = sum;
    let greatestRank = 0;
    let leastCount = 1e9;
    let greatestCount = 1;
    let leastRarity = meanRarity;
    let shortest = 12;
    let longest = 0;
    let common = 0;
    let verbOdds = -4 * WEIGHT_SCALE;
    let doubt = -5 * WEIGHT_SCALE;
    let liftSum = 0;
    let leastLift = 99;
    let inLine = 0;
    for (let token = start; token < start + length; token++) {
      const node = ranked.nodeOfToken[token];
      if (node < 0) continue;
      const word = words[token];
      const rank = relativeRank(ranked, token);
      const lift = liftOf(memory.recall(Slot.Anywhere, word.hash));
      const letters = word.normal.length * this.letterWeight;
      contentWords++;
      if (node < this.openingLineNodes) inLine++;
      liftSum += lift;
      if (rank < leastRank) leastRank = rank;
      if (rank > greatestRank) greatestRank = rank;
      if (ranked.counts[node] < leastCount) leastCount = ranked.counts[node];
      if (ranked.counts[node] > greatestCount) greatestCount = ranked.counts[node];
      if (word.rarity < leastRarity) leastRarity = word.rarity;
      if (letters < shortest) shortest = letters;
      if (letters > longest) longest = letters;
      if (word.rarity < COMMON) common++;
      if (word.guess.outsideOdds > verbOdds) verbOdds = word.guess.outsideOdds;
      if (tokens.outside[token] > doubt) doubt = tokens.outside[token];
      if (lift < leastLift) leastLift = lift;
    }
    const isRanked = contentWords > 0;
    const share = isRanked ? 1 / contentWords : 0;
    const last = start + length - 1;
    const phrase = this.recallPhrase(span);
    values[F["rank sum"]] = Math.log(sum);
    values[F["least rank"]] = length === 1 ? 0 : Math.log(leastRank / sum);
    values[F["greatest rank"]] = greatestRank / sum - 1;
    values[F["last word's rank"]] = relativeRank(ranked, last) / sum - 1;
    values[F["count of the rarest word"]] = logCount(isRanked ? leastCount : span.count) - Math.LN2;
    values[F["count of the commonest word"]] = logCount(greatestCount) - Math.LN2;
    values[F["least rarity"]] = leastRarity - meanRarity;
    values[F["last word's rarity"]] = isFunctionWord(words[last].role) ? 0 : words[last].rarity - meanRarity;
    values[F["shortest word"]] = shortest;
    values[F["longest word"]] = Math.max(0, Math.min(12, longest) - shortest);
    values[F["common words"]] = common * share;
    values[F["verb-like words"]] = Math.min(4, verbOdds / WEIGHT_SCALE) + 4;
    values[F.doubt] = Math.min(1, doubt / WEIGHT_SCALE) + 5;
    values[F["mean word lift"]] = liftSum * share;
    values[F["least word lift"]] = isRanked ? leastLift - liftSum * share : 0;
    values[F["first word lift"]] = length === 1 ? 0 : liftOf(memory.recall(Slot.First, words[start].hash));
    values[F["last word lift"]] = liftOf(memory.recall(Slot.Last, words[last].hash));
    values[F["phrase lift"]] = liftOf(phrase);
    values[F["phrase familiarity"]] = familiarityOf(phrase);
    values[F["words in the opening line"]] = inLine * share;
  }

  private readShape({ start, length, link, count }: Span): void {
    const { values } = this;
    const { words, classes, capitals, repeats } = this.document.tokens;
    const last = start + length - 1;
    let hasAcronym = false;
    let hasNumber = false;
    for (let token = start; token <= last; token++) {
      if (capitals[token] === Capitals.Acronym && words[token].text.length > 1) hasAcronym = true;
      if (classes[token] === WordClass.Number || words[token].text.length * this.letterWeight === 1) hasNumber = true;
    }
    const core =
      length < 3
        ? 0
        : Math.max(repeats.at(start, length - 1)?.count ?? 0, repeats.at(start + 1, length - 1)?.count ?? 0);
    const opener = classes[start];
    values[F["starts with an adjective"]] = opener === WordClass.Adjective ? 1 : 0;
    values[F["starts with a participle"]] =
      opener === WordClass.Participle || (length > 1 && opener === WordClass.Gerund) ? 1 : 0;
    values[F["ends in a gerund"]] = classes[last] === WordClass.Gerund ? 1 : 0;
    values[F["ends in a modifier"]] = isHead(classes[last]) ? 0 : 1;
    values[F.acronym] = hasAcronym ? 1 : 0;
    values[F["is a place"]] = words[last].sense === Sense.Place ? 1 : 0;
    values[F["is a person"]] = words[start].sense === Sense.GivenName && opener === WordClass.ProperNoun ? 1 : 0;
    values[F["is a unit"]] = link === Link.Unit || link === Link.Repeated ? 1 : 0;
    values[F["has a number or letter"]] = hasNumber ? 1 : 0;
    values[F["extends a repeat"]] = core > count ? logCount(core) - logCount(count) : 0;
  }

  private readPlaces(span: Span): void {
    const { values } = this;
    const { words, classes, gaps, repeats } = this.document.tokens;
    const { repeat, length, count, first } = span;
    values[F.repeated] = count > 1 ? 1 : 0;
    values[F["first position's share"]] = first / words.length;
    values[F.spread] = (span.last - first) / words.length;
    values[F["count in the opening"]] = logCount(span.inOpening);
    values[F["share in a longer phrase"]] = span.mostCovered / count;

    for (let at = F.names; at <= F["defines an acronym"]; at++) values[at] = 0;
    const sampled = repeat ? Math.min(repeat.count, SAMPLED_PLACES) : 1;
    const share = 1 / sampled;
    for (let seen = 0; seen < sampled; seen++) {
      const token = repeat ? repeats.places[repeat.from + (((seen * repeat.count) / sampled) | 0)] : span.start;
      const next = token + length;
      if (classes[next - 1] === WordClass.ProperNoun) values[F.names] += share;
      if (words[next - 1].inflection === Inflection.S) values[F.plurals] += share;

      if (gaps[token] === Gap.Punctuation) values[F["after punctuation"]] += share;
      else if (gaps[token] === Gap.None) {
        const { role } = words[token - 1];
        if (isContent(classes[token - 1])) values[F["after a content word"]] += share;
        else if (role === Role.Article) values[F["after an article"]] += share;
        else if (isPreposition(role)) values[F["after a preposition"]] += share;
        else if (role === Role.And) values[F["after and"]] += share;
      }

      if (gaps[next] !== Gap.None) {
        values[F["before punctuation"]] += share;
        const opensBracket = length > 1 && gaps[next] === Gap.Punctuation;
        if (opensBracket && hasInnerCapital(words[next].casing) && words[next].normal[0] === words[token].normal[0])
          values[F["defines an acronym"]] = 1;
      } else if (isContent(classes[next])) values[F["before a content word"]] += share;
      else if (words[next].role === Role.Of) values[F["before of"]] += share;
      else if (classes[next] === WordClass.Verb || isAuxiliary(words[next].role)) values[F["before a verb"]] += share;
    }
  }
}

function nodesBefore(nodeOfToken: Int32Array, end: number): number {
  let nodes = 0;
  for (let token = 0; token < end && token < nodeOfToken.length; token++) if (nodeOfToken[token] === nodes) nodes++;
  return nodes;
}

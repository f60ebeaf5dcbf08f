import { Casing, Gap, isContent, Role, WordClass } from "../../analysis/types.js";
import { Link } from "../links.js";
import { type RankedDocument, relativeRank } from "../ranked-document.js";
import { logCount } from "../scorer.js";
import { familiarityOf, liftOf, type Memory, phraseHash, Slot } from "./memory.js";

/** About a title and an abstract, in tokens. */
const OPENING = 200;
const LONGEST_OPENING_LINE = 30;
/** A phrase's surroundings are judged on this many of its occurrences. */
const SAMPLED_OCCURRENCES = 24;

/** Describes the spans of one document in numbers. */
export class FeatureReader {
  private readonly openingLineEnd: number;
  /** Nodes are numbered in order of first sight, so those below this bound occur in the opening line. */
  private readonly openingLineNodes: number;
  /** One Chinese or Japanese character says as much as this many letters. */
  private readonly letterWeight: number;

  constructor(
    private readonly document: RankedDocument,
    private readonly memory: Memory,
    private readonly values: Float64Array,
  ) {
    const { gaps, titleLength, language } = document.words.tokens;
    let end = titleLength || 1;
    if (titleLength === 0)
      while (end < LONGEST_OPENING_LINE && end < gaps.length && (gaps[end] !== Gap.Boundary || end < 4)) end++;
    this.openingLineEnd = end;
    this.openingLineNodes = nodesBefore(document.words.nodeOfToken, end);
    this.letterWeight = language === "zh" || language === "ja" ? 3 : 1;
  }

  /** Fills `values` with the span's features, in the order of `FEATURES`. */
  read(span: number): void {
    const first = this.document.spans.firsts[span];
    const length = this.document.spans.lengths[span];
    let at = this.readWords(first, length, 0);
    at = this.readShape(span, first, length, at);
    this.readOccurrences(span, length, at);
  }

  private readWords(first: number, length: number, start: number): number {
    const { values, memory } = this;
    const ranked = this.document.words;
    const { words } = ranked.tokens;
    let contentWords = 0;
    let rankSum = 0;
    let leastRank = 1e9;
    let greatestRank = 0;
    let leastCount = 1e9;
    let greatestCount = 0;
    let raritySum = 0;
    let leastRarity = 99;
    let greatestRarity = 0;
    let shortest = 12;
    let longest = 0;
    let common = 0;
    let verbOdds = -4;
    let liftSum = 0;
    let leastLift = 99;
    let inLine = 0;
    for (let token = first; token < first + length; token++) {
      const node = ranked.nodeOfToken[token];
      if (node < 0) continue;
      const word = words[token];
      const rank = relativeRank(ranked, token);
      const lift = liftOf(memory.recall(Slot.Anywhere, word.hash));
      const letters = word.normal.length * this.letterWeight;
      contentWords++;
      if (node < this.openingLineNodes) inLine++;
      rankSum += rank;
      raritySum += word.rarity;
      liftSum += lift;
      if (rank < leastRank) leastRank = rank;
      if (rank > greatestRank) greatestRank = rank;
      if (ranked.counts[node] < leastCount) leastCount = ranked.counts[node];
      if (ranked.counts[node] > greatestCount) greatestCount = ranked.counts[node];
      if (word.rarity < leastRarity) leastRarity = word.rarity;
      if (word.rarity > greatestRarity) greatestRarity = word.rarity;
      if (letters < shortest) shortest = letters;
      if (letters > longest) longest = letters;
      if (word.isCommon) common++;
      if (word.verbOdds > verbOdds) verbOdds = word.verbOdds;
      if (lift < leastLift) leastLift = lift;
    }
    const last = first + length - 1;
    const phrase = memory.recall(Slot.Phrase, phraseHash(words, first, length));
    const logRankSum = Math.log(rankSum);
    let at = start;
    values[at++] = logRankSum;
    values[at++] = length === 1 ? 0 : Math.log(leastRank) - logRankSum;
    values[at++] = greatestRank / rankSum - 1;
    values[at++] = relativeRank(ranked, last) / rankSum - 1;
    values[at++] = logCount(leastCount) - Math.LN2;
    values[at++] = logCount(greatestCount) - Math.LN2;
    values[at++] = raritySum / contentWords;
    values[at++] = leastRarity - raritySum / contentWords;
    values[at++] = greatestRarity - raritySum / contentWords;
    values[at++] = words[last].rarity - raritySum / contentWords;
    values[at++] = shortest;
    values[at++] = Math.min(12, longest) - shortest;
    values[at++] = common / contentWords;
    values[at++] = verbOdds + 4;
    values[at++] = liftSum / contentWords;
    values[at++] = leastLift - liftSum / contentWords;
    values[at++] = length === 1 ? 0 : liftOf(memory.recall(Slot.First, words[first].hash));
    values[at++] = liftOf(memory.recall(Slot.Last, words[last].hash));
    values[at++] = liftOf(phrase);
    values[at++] = familiarityOf(phrase);
    values[at++] = inLine / contentWords;
    return at;
  }

  private readShape(span: number, first: number, length: number, start: number): number {
    const { values } = this;
    const { words, classes } = this.document.words.tokens;
    let parts = 0;
    let hasAcronym = false;
    for (let token = first; token < first + length; token++) {
      const word = words[token];
      if (word.wordClass !== WordClass.Stop) parts += word.parts;
      if (word.casing >= Casing.Mixed && word.text.length > 1 && classes[token] === WordClass.ProperNoun)
        hasAcronym = true;
    }
    let at = start;
    // Past a long paper, length says nothing that training has seen.
    values[at++] = logCount(Math.max(40, Math.min(12_000, words.length)));
    values[at++] = +(parts === 1);
    values[at++] = +(parts >= 3);
    values[at++] = Math.max(0, Math.min(3, parts - 3));
    values[at++] = +(parts > length);
    values[at++] = +(this.document.spans.linkKinds[span] === Link.Loose);
    values[at++] = +(classes[first] === WordClass.Adjective);
    values[at++] = +(classes[first] === WordClass.Participle || (length > 1 && classes[first] === WordClass.Gerund));
    values[at++] = +(classes[first + length - 1] === WordClass.Gerund);
    values[at++] = +hasAcronym;
    return at;
  }

  private readOccurrences(span: number, length: number, start: number): void {
    const { values } = this;
    const { spans } = this.document;
    const { words, classes, gaps } = this.document.words.tokens;
    const count = spans.counts[span];
    const first = spans.firsts[span];
    const sampled = Math.min(count, SAMPLED_OCCURRENCES);
    let at = start;
    values[at++] = logCount(count) - Math.LN2;
    values[at++] = +(count > 1);
    values[at++] = logCount(spans.wholeCounts[span]);
    values[at++] = +(spans.wholeCounts[span] === 0);
    values[at++] = logCount(first);
    values[at++] = first / words.length;
    values[at++] = (spans.lasts[span] - first) / words.length;
    values[at++] = +(first < this.openingLineEnd);
    const opening = at++;
    values.fill(0, at);

    const share = 1 / sampled;
    let inOpening = 0;
    for (let seen = 0, occurrence = spans.firstOccurrences[span]; seen < sampled; seen++) {
      const token = spans.occurrenceTokens[occurrence];
      const next = token + length;
      occurrence = spans.nextOccurrences[occurrence];
      if (token < OPENING) inOpening++;
      if (classes[next - 1] === WordClass.ProperNoun) values[at] += share;
      if (words[next - 1].role === Role.Plural) values[at + 1] += share;

      if (gaps[token] === Gap.Punctuation) values[at + 5] += share;
      else if (gaps[token] === Gap.None) {
        const { role } = words[token - 1];
        if (isContent(classes[token - 1])) values[at + 2] += share;
        else if (role === Role.Article) values[at + 3] += share;
        else if (role === Role.Preposition || role === Role.Of) values[at + 4] += share;
        else if (role === Role.And) values[at + 6] += share;
      }

      if (next === words.length || gaps[next] !== Gap.None) {
        values[at + 9] += share;
        if (
          length > 1 &&
          gaps[next] === Gap.Punctuation &&
          words[next].casing >= Casing.Mixed &&
          words[next].normal[0] === words[token].normal[0]
        ) {
          values[at + 11] = 1;
        }
      } else if (isContent(classes[next])) values[at + 7] += share;
      else if (words[next].role === Role.Of) values[at + 8] += share;
      else if (classes[next] === WordClass.Verb || (words[next].role >= Role.Modal && words[next].role <= Role.Have))
        values[at + 10] += share;
    }
    values[opening] = logCount(inOpening);
  }
}

function nodesBefore(nodeOfToken: Int32Array, end: number): number {
  let nodes = 0;
  for (let token = 0; token < end && token < nodeOfToken.length; token++) if (nodeOfToken[token] === nodes) nodes++;
  return nodes;
}

// What plain text tells of words, without any labels: how rare each is, and between which function words it stands.
import type { ScannedText } from "../../dist/analysis/analyser.js";
import { isLowerCase } from "../../dist/analysis/capitals.js";
import { Gap } from "../../dist/analysis/types.js";
import { UNSEEN_RARITY } from "../../dist/analysis/word-statistics.js";
import { isFunctionWord, isPreposition, Role } from "../../dist/languages/roles.js";
import { hashText, packTable } from "../../dist/support/packed-table.js";

/** Each set weighs the same, so that long papers do not pass for the language at large. */
export function countRarities(
  sets: ScannedText[][],
  leastTexts: number,
  rarest: number,
  most: number,
): Map<string, number> {
  const terms = new Map<string, { share: number; texts: number; last?: ScannedText }>();
  for (const set of sets) {
    const tokenShare = 1 / sets.length / set.reduce((sum, { words }) => sum + words.length, 0);
    for (const text of set) {
      for (const word of text.words) {
        for (const term of /^\d/.test(word.text) && word.guess.isFixed ? [] : word.terms) {
          const counts = terms.get(term) ?? { share: 0, texts: 0 };
          terms.set(term, counts);
          counts.share += tokenShare;
          if (counts.last !== text) counts.texts++;
          counts.last = text;
        }
      }
    }
  }
  const kept = [...terms]
    .filter(([, { share, texts }]) => texts >= leastTexts && -Math.log2(share) < rarest)
    .sort((a, b) => b[1].texts - a[1].texts)
    .slice(0, most);
  return new Map(kept.map(([term, { share }]) => [term, Math.min(UNSEEN_RARITY - 1, -Math.log2(share))]));
}

export function packRarities(rarities: Map<string, number>): string {
  return packTable([...rarities].map(([term, rarity]) => [hashText(term), Math.round(4 * rarity)]));
}

const USED_WORDS = 16_000;
const levelOf = (share: number, steps: number[]): number => steps.filter((step) => share > step).length;

/** For each lower-case word, a number up to 60 that says how often it stands where a verb, a noun and a modifier do. */
export function countUsage(texts: ScannedText[]): string {
  const tallies = new Map<
    string,
    { all: number; verb: number; noun: number; modifier: number; texts: number; last?: ScannedText; here: number }
  >();
  for (const text of texts) {
    const { words, gaps, capitals } = text;
    words.forEach(({ normal, role, parts }, token) => {
      if (isFunctionWord(role) || parts > 1 || !isLowerCase(capitals[token]) || !/^[a-z]{2,}$/.test(normal)) return;
      const tally = tallies.get(normal) ?? { all: 0, verb: 0, noun: 0, modifier: 0, texts: 0, here: 0 };
      tallies.set(normal, tally);
      if (tally.last !== text) [tally.texts, tally.last, tally.here] = [tally.texts + 1, text, 0];
      // One text's favourite word is still one text's evidence.
      if (tally.here++ > 3) return;
      const before = gaps[token] === Gap.None ? words[token - 1].role : Role.Other;
      const after = gaps[token + 1] === Gap.None ? words[token + 1].role : Role.Other;
      tally.all++;
      if (before === Role.Article || isPreposition(before)) {
        if (after === Role.None) tally.modifier++;
        else if (after !== Role.Article) tally.noun++;
      } else if (after === Role.Article || before === Role.Modal || before === Role.Pronoun) tally.verb++;
      else if (before === Role.None && (after === Role.Of || after === Role.Auxiliary || after === Role.Modal))
        tally.noun++;
    });
  }
  const used = [...tallies].sort((a, b) => b[1].texts - a[1].texts).slice(0, USED_WORDS);
  return packTable(
    used.map(([word, { all, verb, noun, modifier }]) => [
      hashText(word),
      1 +
        levelOf(verb / all, [0.015, 0.06, 0.15, 0.3]) +
        5 * levelOf(noun / all, [0.02, 0.1, 0.25]) +
        20 * levelOf(modifier / all, [0.08, 0.3]),
    ]),
  );
}

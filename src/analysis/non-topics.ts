import { Sense } from "../languages/language.js";
import type { Language } from "../languages/open.js";
import { isFunctionWord } from "../languages/roles.js";
import { countStopWords } from "../languages/stop-word-owners.js";
import { isLetter, Kind, kindAt } from "./characters.js";
import type { RepeatSource } from "./repeats.js";
import { sourceOf } from "./spans.js";
import { Casing } from "./spelling.js";
import type { Tags } from "./tagger/context.js";
import { CERTAIN } from "./tagger/letters.js";
import { Gap, isContent, WordClass } from "./types.js";
import type { CachedWord } from "./word.js";
import { UNSEEN_RARITY } from "./word-statistics.js";

type Tagged = Omit<RepeatSource, "classes"> & Tags;

const LONGEST_LABEL = 3;
const SHORTEST_QUOTATION = 4;
const LONGEST_SAMPLE = 60;

/** Takes out what stands in a text without being its subject: units, abbreviations, labels, greetings and foreign clauses. */
export function markNonTopics(tokens: Tagged, language: Language): void {
  const { words, gaps } = tokens;
  const unlisted: number[] = [];
  const labels = new Map<string, [first: number, end: number][]>();
  for (let first = 0, end = 1; first < words.length; first = end++) {
    // One stretch between punctuation at a time.
    let ownWords = 0;
    for (let token = first; ; token = end++) {
      const word = words[token];
      if (isFunctionWord(word.role) ? word.text.length > 1 : word.rarity < UNSEEN_RARITY - 5) ownWords++;
      const followsAmount =
        token > 0 &&
        (tokens.classes[token - 1] === WordClass.Number ||
          (unlisted.length > 0 && unlisted[unlisted.length - 1] === token - 1));
      if (followsAmount && looksLikeUnit(tokens, token, language)) {
        if (word.sense === Sense.None) unlisted.push(token);
        else mark(tokens, token, token + 1, WordClass.Number);
      }
      if (gaps[end] !== Gap.None) break;
    }
    const after = sourceOf(tokens, first)[tokens.ends[end - 1]];
    if (after === "." && isAbbreviation(words[end - 1], gaps[end])) mark(tokens, end - 1, end);
    else if (after === ":" && end - first <= LONGEST_LABEL && startsLine(tokens, first)) {
      const label = words.slice(first, end).reduce((key, { lemmaId }) => `${key} ${lemmaId}`, "");
      if (!labels.get(label)?.push([first, end])) labels.set(label, [[first, end]]);
    }
    if (end - first >= SHORTEST_QUOTATION) {
      if (language.rules.hasOwnScript) markLatinClauses(tokens, first, end, language);
      else if (ownWords < 0.6 * (end - first) && isForeign(words, first, end, language)) mark(tokens, first, end);
    }
    if (end - first <= 4 && end - first > 1) markGreeting(tokens, first, end, language);
  }
  // Speakers and a form's fields take turns to open lines. One label alone is the lines' subject.
  for (const places of labels.size > 1 ? labels.values() : []) {
    for (const [first, end] of places.length > 1 ? places : [])
      if (!words[first].guess.isFixed || end > first + 1) mark(tokens, first, end);
  }
  if (unlisted.length > 0) markUnlistedUnits(tokens, unlisted);
}

function mark({ classes, outside }: Tags, first: number, end: number, wordClass: WordClass = WordClass.Stop): void {
  classes.fill(wordClass, first, end);
  outside.fill(CERTAIN, first, end);
}

/** After a number: a listed unit, or a few letters that make no ordinary word. */
function looksLikeUnit(tokens: Tagged, token: number, { lexicon }: Language): boolean {
  const { words, starts, ends } = tokens;
  const { text, normal, casing, sense, guess, rarity } = words[token];
  if (guess.isFixed || token === tokens.titleLength || starts[token] - ends[token - 1] > 2) return false;
  const mark = sourceOf(tokens, token)[starts[token] - 1];
  if (tokens.gaps[token] !== Gap.None && mark !== "°" && mark !== "/") return false;
  if (sense === Sense.Unit || sense === Sense.Abbreviation) return true;
  if (text.length > 4 || (kindAt(words[token - 1].text, 0) !== Kind.Digit && mark !== "/") || /\d/.test(text))
    return false;
  if (kindAt(text, 0) === Kind.Unspaced) return text.length === 1;
  if (/^(?:19|20)\d\d$/.test(words[token - 1].text)) return false;
  if (casing === Casing.Capital) return text.length === 2;
  if (casing !== Casing.Lower) return text.length <= 2 || (casing === Casing.Mixed && !text.endsWith("s"));
  const hasVowel = /[^b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]/.test(normal);
  return !hasVowel || (text.length <= 2 && !(lexicon?.knows(normal) && rarity < UNSEEN_RARITY - 8));
}

/** A word that no lexicon lists as a unit is one only if it mostly follows a number, which "AI" does not. */
function markUnlistedUnits(tokens: Tagged, places: number[]): void {
  const { lemmas } = tokens;
  const elsewhere = new Int32Array(tokens.lemmaCount);
  for (let token = 0; token < lemmas.length; token++) elsewhere[lemmas[token]]++;
  for (const token of places) elsewhere[lemmas[token]] -= 2;
  for (const token of places) if (elsewhere[lemmas[token]] < 0) mark(tokens, token, token + 1, WordClass.Number);
}

function isAbbreviation({ text, casing, sense }: CachedWord, gapAfter: number): boolean {
  return (
    text.length > 1 && (gapAfter === Gap.Punctuation || (sense === Sense.Abbreviation && casing === Casing.Capital))
  );
}

function startsLine({ text, titleLength, starts }: Tagged, token: number): boolean {
  if (token < titleLength) return false;
  // A time, a bullet or a quotation mark may come first.
  for (let at = starts[token] - 1; at >= 0 && kindAt(text, at) !== Kind.LineBreak; at--)
    if (isLetter(kindAt(text, at)) || starts[token] - at > 24) return false;
  return true;
}

function markGreeting(tokens: Tagged, first: number, end: number, { rules }: Language): void {
  const { words, classes } = tokens;
  for (let token = first; rules.greeting && token < end - 1 && token < first + 2; token++) {
    const endsClause =
      token + 2 === end || !isContent(classes[token + 2]) || words[token + 2].casing === Casing.Capital;
    if (
      endsClause &&
      words[token].text.length <= 5 &&
      rules.greeting.test(`${words[token].normal} ${words[token + 1].normal}`)
    )
      mark(tokens, token, token + 2);
  }
}

/** In a text of another script, a quotation is a run of Latin words. */
function markLatinClauses(tokens: Tagged, first: number, end: number, language: Language): void {
  for (let from = first, to = first; from < end; from = ++to) {
    while (to < end && tokens.words[to].normal.charCodeAt(0) < 0x370) to++;
    if (to - from >= SHORTEST_QUOTATION && isForeign(tokens.words, from, to, language)) mark(tokens, from, to);
  }
}

/** Whether another language's function words clearly outnumber the text's own here. Those in names do not count. */
function isForeign(
  words: readonly CachedWord[],
  first: number,
  end: number,
  { code, rules, lexicon }: Language,
): boolean {
  const short: string[] = [];
  let strangers = 0;
  for (let token = first; token < Math.min(end, first + LONGEST_SAMPLE); token++) {
    const { normal, casing, role, rarity } = words[token];
    if (casing !== Casing.Lower && token > first) continue;
    if (rules.hasOwnScript || (!isFunctionWord(role) && rarity >= UNSEEN_RARITY - 5 && !lexicon?.knows(normal)))
      strangers++;
    if (normal.length > 1 && normal.length <= 6) short.push(normal);
  }
  if (strangers < 3 || strangers < 0.35 * Math.min(end - first, LONGEST_SAMPLE)) return false;
  const counts = countStopWords(short);
  const most = Math.max(0, ...counts.values());
  return most >= 2 && most >= 2 + 1.5 * (counts.get(code) ?? 0);
}

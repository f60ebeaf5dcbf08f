import loaders from "#on-demand";
import { RULES } from "./index.js";
import { type LanguageSources, openEnglish } from "./open.js";
import { countStopWords } from "./stop-word-owners.js";
import type { Detector } from "./tables.js";

/** A long text is sampled in several places, so that an abstract or a quotation in another language does not decide. */
const WINDOWS = 8;
const WINDOW_LENGTH = 60;
/** A first look at this many places settles most English. */
const GLANCE = 3;
const WORD = /[\u0300-\u1fff\u3040-\ud7ffA-Za-z\u00c0-\u02af]+/g;
const ADDRESS = /(?<!\S)\S{0,64}(?::\/\/|www\.|@)\S*/g;
const NOT_LATIN = /[\u0370-\u1dff\u3040-\ud7ff]/;
const WIDE = /[\u3040-\ud7ff]/;

/** Added to the detector's scores, which run from 0 to 1 and lie close together. */
const STOP_WORD_WEIGHT = 0.08;
const ENGLISH_WORD_WEIGHT = 0.12;
const LEAST_LIKENESS = 0.5;
const TAGGED_HEAD_START = 0.015;
/** Decides titles and lists of names, where one borrowed word would outvote the rest. It shrinks with each word. */
const ENGLISH_HEAD_START = 0.35;

/** The code of a text's language, from `LANGUAGES`. A text with no letters counts as English. */
export function detectLanguage(text: string, title = "", { languages }: LanguageSources = {}): string {
  if (text.length > GLANCE * WINDOW_LENGTH && isPlainlyEnglish(wordsIn(sampleOf(text, GLANCE)), 5)) return "en";
  let words = wordsIn(sampleOf(text, WINDOWS));
  if (words.length < 20) words = [...wordsIn(title.slice(0, 300)), ...words];
  if (isPlainlyEnglish(words)) return "en";
  if (isListOfNames(words)) return "en";
  const telling = inMainScript(words);
  const script = byScript(telling.join(""));
  // A few characters without kana may still be Japanese, which only the detector can tell.
  if (script && (script !== "zh" || text.length > WINDOW_LENGTH)) return script;
  const detector = languages?.detector ?? loaders.detector();
  const detected = detector ? detectWith(detector, telling) : guessByStopWords(telling);
  return script && detected !== "ja" ? script : detected;
}

function sampleOf(text: string, windows: number): string {
  if (text.length <= windows * WINDOW_LENGTH) return text;
  const step = Math.floor(text.length / windows);
  let sample = "";
  for (let window = 0; window < windows; window++) {
    // Long strides cover the text early, because the detector reads only the start of a sample.
    const start = ((5 * window + 1) % windows) * step + ((step - WINDOW_LENGTH) >> 1);
    const piece = text.slice(start, start + WINDOW_LENGTH);
    const [first, last] = [piece.indexOf(" ") + 1, piece.lastIndexOf(" ")];
    sample += ` ${last - first > WINDOW_LENGTH / 2 ? piece.slice(first, last) : piece}`;
  }
  return sample;
}

function wordsIn(sample: string): string[] {
  const prose = /:\/\/|www\.|@/.test(sample) ? sample.replace(ADDRESS, " ") : sample;
  return (/[\u0300-\u036f\ufb00-\uffef]/.test(prose) ? prose.normalize("NFKC") : prose).match(WORD) ?? [];
}

/** Settles most English without loading anything for the other languages. Unknown names count for neither side. */
function isPlainlyEnglish(words: readonly string[], leastStopWords = 0): boolean {
  const { roles, lexicon } = openEnglish();
  let stopWords = 0;
  let known = 0;
  let unknown = 0;
  for (const word of words) {
    const lower = word.toLowerCase();
    if (word.charCodeAt(0) >= 0x370) unknown += word.charCodeAt(0) >= 0x3040 ? word.length / 4 : 1;
    else if (word.length === 1) continue;
    else if (roles.has(lower)) stopWords++;
    else if (word.length > 2 && lexicon.knows(lower)) known++;
    else unknown += lower === word ? 1 : 0.4;
  }
  if (stopWords < leastStopWords) return false;
  const total = stopWords + known + unknown;
  return (
    unknown <= 0.1 * total ||
    (stopWords >= 0.2 * total && known >= 0.2 * total && unknown <= (total < 40 ? 0.28 : 0.42) * total)
  );
}

function isListOfNames(words: readonly string[]): boolean {
  if (!words.every((word) => /^[A-Z][A-Za-z]*$/.test(word)) || !words.some((word) => /[a-z]/.test(word))) return false;
  return Math.max(0, ...countStopWords(words.map((word) => word.toLowerCase())).values()) < 2;
}

/** The three languages that their script alone gives away. */
function byScript(letters: string): string | undefined {
  let [kana, han, hangul] = [0, 0, 0];
  for (let at = 0; at < letters.length; at++) {
    const code = letters.charCodeAt(at);
    if (code >= 0xac00) hangul++;
    else if (code >= 0x3400) han++;
    else if (code >= 0x3040 && code < 0x30fb) kana++;
  }
  if (3 * (kana + han + hangul) <= letters.length) return undefined;
  return hangul > han + kana ? "ko" : kana > 0.1 * han ? "ja" : "zh";
}

/** Where another script has a fair share, the Latin words are names, code or quotations. */
function inMainScript(words: string[]): string[] {
  let latin = 0;
  let other = 0;
  const others = words.filter((word) => {
    const isOther = NOT_LATIN.test(word);
    if (isOther) other += word.length * (WIDE.test(word) ? 3 : 1.5);
    else latin += word.length;
    return isOther;
  });
  if (3 * other > latin) return others;
  // Names come from any language.
  const plain = words.filter((word, at) => at === 0 || word[0] === word[0].toLowerCase());
  return plain.length >= Math.max(4, 0.4 * words.length) ? plain : words;
}

function detectWith(detector: Detector, words: string[]): string {
  const prose = words.join(" ");
  const scores = Object.entries(detector.detect(prose).getScores());
  const isLatin = !NOT_LATIN.test(words[0] ?? "");
  if (scores.length === 0) return isLatin ? "en" : guessByStopWords(words);
  const stopWords = countStopWords(words.slice(0, 60).map((word) => word.toLowerCase()));
  const size = Math.min(60, words.length);
  let best = isLatin ? "en" : "und";
  let bestScore = isLatin ? ENGLISH_HEAD_START / size : 0;
  for (const [name, likeness] of scores) {
    // eld has Malay, which is close enough to stand for Indonesian.
    const code = name === "ms" ? "id" : name;
    let score = likeness + (STOP_WORD_WEIGHT * (stopWords.get(code) ?? 0)) / Math.sqrt(size);
    if (RULES[code]?.treebanks) score += TAGGED_HEAD_START;
    // A few borrowed words are no sign of a rarer language.
    else if (isLatin && size < 10 && (stopWords.get(code) ?? 0) < 2 && !/[^ -~]/.test(prose)) continue;
    if (code === "en" && isLatin)
      score += ENGLISH_HEAD_START / size + ENGLISH_WORD_WEIGHT * englishShare(words.slice(0, size)) ** 2;
    if (score > bestScore) [best, bestScore] = [code, score];
  }
  // The detector also names a language for one that it does not know.
  const isUnlike = isLatin && best !== "en" && size >= 6 && scores[0][1] < LEAST_LIKENESS;
  return Object.hasOwn(RULES, best) && !isUnlike ? best : "und";
}

function englishShare(words: readonly string[]): number {
  const { roles, lexicon } = openEnglish();
  return (
    words.map((word) => word.toLowerCase()).filter((word) => roles.has(word) || lexicon.knows(word)).length /
    words.length
  );
}

/** For a browser bundle without the detector, and a script that the detector lacks. */
function guessByStopWords(words: string[]): string {
  const [best] = [...countStopWords(words.map((word) => word.toLowerCase()))].sort((a, b) => b[1] - a[1]);
  return best?.[1] > 1 ? best[0] : NOT_LATIN.test(words[0] ?? "") ? "und" : "en";
}

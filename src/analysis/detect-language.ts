import { english } from "./english/english.js";
import { LANGUAGES } from "./languages/codes.js";
import { PROFILES } from "./languages/profiles.js";
import { commonWordsOf, LISTED_LANGUAGES, stopWordsOf } from "./languages/stop-lists.js";

const WINDOWS = 6;
const WINDOW_LENGTH = 300;
/** Frequent in English and words of no other language. */
const ENGLISH_MARKER =
  / (?:[Tt]h(?:e|at|is|ese|ey|eir)|and|with|from|which|have|you|were|what|how|when|would|been|its|of a|is a|can be|such|using|based|between|into|than)(?= )/g;
const CHARACTERS_PER_MARKER = 130;
/** Frequent in English too, though each is also a word of some other language. */
const ENGLISH_HINT = / (?:of|to|in|is|for|are|on|by|an|as|be|or|it|at|not|can|has|was)(?= )/g;
const CHARACTERS_PER_HINT = 90;
const NOT_LATIN = /[\u0370-\u1dff\u3040-\ud7ff]/;
const NOT_RUSSIAN = /[іїєґўјљњћђџѓќѕәғқңөұүһҳӣӯ]|ъ(?![еёюя])/gi;
const BULGARIAN_WORD = /\s(?:се|че|ще|са|това|като|който|която|може)\s/;

/** The least evidence a word, on average, that names a language. */
const LEAST_EVIDENCE = 0.09;
/** An unsupported language must beat a supported one clearly, since it is the rarer case. */
const UNSUPPORTED_DISCOUNT = 0.9;
/** Decides titles and queries, where one borrowed word would outvote the rest. */
const ENGLISH_HEAD_START = 0.7;

/** The code of a text's language: one of `LANGUAGES`, with `und` for any other. A text with no letters counts as English. */
export function detectLanguage(text: string, title = ""): string {
  const sample = sampleOf(text);
  if (isPlainlyEnglish(sample)) return "en";
  const prose = `${title.slice(0, WINDOW_LENGTH)} ${sample}`
    .replace(/(?<!\S)\S{0,64}(?::\/\/|www\.|@)\S*/g, " ")
    .normalize("NFKC");
  if (NOT_LATIN.test(prose)) {
    const count = (pattern: RegExp): number => prose.match(pattern)?.length ?? 0;
    const [latin, han, kana, cyrillic] = [/[a-z]/gi, /\p{sc=Han}/gu, /[ぁ-ヿ]/g, /[Ѐ-ԯ]/g].map(count);
    // One character of Chinese or Japanese says as much as three letters.
    const others = count(/[\p{L}\p{M}]/gu) - latin - han - kana - cyrillic;
    const most = Math.max(latin, 3 * (han + kana), 2 * cyrillic, 2 * others);
    if (most === 3 * (han + kana)) return kana > 0.1 * han ? "ja" : "zh";
    if (most === 2 * cyrillic) {
      const isRussian = count(NOT_RUSSIAN) <= 0.004 * cyrillic && (/[ыэё]/.test(prose) || !BULGARIAN_WORD.test(prose));
      return isRussian ? "ru" : "und";
    }
    if (most !== latin) return "und";
  }
  return voteByWords(prose);
}

/** Pieces from all over a long text, so that an abstract in another language does not decide. */
function sampleOf(text: string): string {
  if (text.length <= WINDOWS * WINDOW_LENGTH) return text;
  const step = Math.floor(text.length / WINDOWS);
  let sample = "";
  for (let window = 0; window < WINDOWS; window++)
    sample += `${text.slice(window * step, window * step + WINDOW_LENGTH)} `;
  return sample;
}

function isPlainlyEnglish(sample: string): boolean {
  if (hasEvery(CHARACTERS_PER_MARKER, ENGLISH_MARKER, sample)) return true;
  return (
    hasEvery(3 * CHARACTERS_PER_MARKER, ENGLISH_MARKER, sample) && hasEvery(CHARACTERS_PER_HINT, ENGLISH_HINT, sample)
  );
}

/** Whether the pattern occurs once in so many characters, and at least twice. */
function hasEvery(characters: number, pattern: RegExp, sample: string): boolean {
  let missing = Math.max(2, sample.length / characters);
  pattern.lastIndex = 0;
  while (missing > 0 && pattern.test(sample)) missing--;
  return missing <= 0;
}

let languagesByWord: Map<string, string[]> | undefined;

function indexStopLists(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const language of LISTED_LANGUAGES) {
    if (language === "en") continue;
    for (const word of [...stopWordsOf(language), ...commonWordsOf(language)]) {
      const languages = index.get(word);
      if (languages === undefined) index.set(word, [language]);
      else if (languages.at(-1) !== language) languages.push(language);
    }
  }
  return index;
}

/** Stop words and accented letters speak for their languages; every known word speaks for English. */
function voteByWords(prose: string): string {
  const spellings =
    (/^[ -~\s]*$/.test(prose)
      ? prose.match(/[A-Za-z]+(?:'[a-z]{1,2}\b)?/g)
      : prose.match(/[\p{sc=Latn}\p{M}]+(?:['’][a-z]{1,2}(?!\p{L}))?/gu)) ?? [];
  const words = spellings.map((spelling) =>
    spelling
      .toLowerCase()
      .replace(/['’](?:s|d|m|ll|re|ve)$/, "")
      .replace("’", "'"),
  );
  const { isStop, knows } = english();
  const known = words.map(knows);
  const knownShare = known.filter(Boolean).length / words.length;
  const hasMarker = words.some((word) => /^(?:the|and|with|of|for|to)$/.test(word));
  if (knownShare >= (hasMarker ? 0.8 : 1) && words.some((word) => word.length > 3)) return "en";

  languagesByWord ??= indexStopLists();
  const scores = new Map<string, number>();
  const withStopWord = new Set<string>();
  const add = (language: string, evidence: number): void =>
    void scores.set(language, (scores.get(language) ?? 0) + evidence);
  const seen = new Map<string, number>();
  words.forEach((word, at) => {
    const repeats = (seen.get(word) ?? 0) + 1;
    seen.set(word, repeats);
    // Short words belong to many languages by chance, and so does one word however often it stands.
    const weight = (word.length === 1 ? 0.25 : word.length === 2 ? 0.7 : 1) / Math.sqrt(repeats);
    const listedIn = languagesByWord?.get(word) ?? [];
    for (const language of listedIn) add(language, weight);
    if (word.length > 1) for (const language of listedIn) withStopWord.add(language);
    if (known[at]) add("en", isStop(word) ? weight : weight * (word.length > 3 && listedIn.length === 0 ? 0.6 : 0.3));
    const accents = spellings[at][0] === word[0] && word.match(/[^a-z']/g);
    if (!accents) return;
    for (const language of LANGUAGES) {
      const letters = PROFILES[language]?.letters ?? "";
      add(
        language,
        weight * (accents.every((letter) => letters.includes(letter)) ? 0.25 : language === "en" ? -0.25 : -0.5),
      );
    }
  });

  // Any Latin text has a few words that look English, and an accent alone names no language.
  const englishWords = words.filter(
    (word, at) => known[at] && (word.length > 3 || (word.length > 1 && isStop(word))),
  ).length;
  if (englishWords >= 0.25 * words.length && englishWords > 0) add("en", ENGLISH_HEAD_START);
  else scores.delete("en");
  for (const language of scores.keys())
    if (language !== "en" && !withStopWord.has(language) && words.length > 5) scores.delete(language);

  let best = "und";
  let bestScore = LEAST_EVIDENCE * seen.size;
  for (const [language, score] of scores) {
    const isSupported = LANGUAGES.includes(language);
    const discounted = isSupported ? score : score * UNSUPPORTED_DISCOUNT;
    if (discounted <= bestScore) continue;
    best = isSupported ? language : "und";
    bestScore = discounted;
  }
  // A name or two says nothing of any language.
  const isBareName =
    seen.size <= 2 && bestScore <= LEAST_EVIDENCE * seen.size && words.every((word) => /^[a-z]+$/.test(word));
  return isBareName ? "en" : best;
}

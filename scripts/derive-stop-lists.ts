import * as stopword from "stopword";
import broadLists from "stopwords-iso" with { type: "json" };
import { normalize } from "../src/analysis/spelling.js";
import { RULES } from "../src/languages/index.js";
import { wordsOf } from "../src/languages/language.js";

/** The stopword package's name for each language. */
// biome-ignore format: several a line
const NAMES: Record<string, string> = {
  ar: "ara", bg: "bul", bn: "ben", ca: "cat", cs: "ces", da: "dan", de: "deu", el: "ell", en: "eng", es: "spa", et: "est", eu: "eus",
  fa: "fas", fi: "fin", fr: "fra", gu: "guj", he: "heb", hi: "hin", hr: "hrv", hu: "hun", hy: "hye", id: "ind", it: "ita", ja: "jpn",
  ko: "kor", ku: "kur", lt: "lit", lv: "lav", mr: "mar", nl: "nld", no: "nob", pa: "panGu", pl: "pol", pt: "por", ro: "ron", ru: "rus",
  sk: "slk", sl: "slv", sv: "swe", th: "tha", tl: "tgl", tr: "tur", uk: "ukr", ur: "urd", vi: "vie", yo: "yor", zh: "zho",
};

function cleaned(words: readonly string[], code: string): string[] {
  const nouns = wordsOf(RULES[code].notStopWords);
  const normal = words.map((word) => normalize(word.trim(), RULES[code]));
  return [...new Set(normal.filter((word) => /^[\p{L}\p{M}'-]+$/u.test(word) && !nouns.includes(word)))].sort();
}

export function libraryStopWords(code: string): string[] {
  return cleaned((stopword as unknown as Record<string, string[]>)[NAMES[code]] ?? [], code);
}

/** A broader list, with everyday nouns and verbs. A language with a tagger takes it only as a sign that a word is common. */
export function commonWords(code: string): string[] {
  return cleaned((broadLists as Record<string, string[]>)[code] ?? [], code);
}

/** The runtime's names for days and months, alone and as they stand in a date. */
export function dateWords(code: string): string[] {
  const formats: Intl.DateTimeFormatOptions[] = [
    { weekday: "long" },
    { month: "long" },
    { day: "numeric", month: "long" },
  ];
  const names = formats.flatMap((format) =>
    Array.from({ length: 84 }, (_, at) =>
      new Intl.DateTimeFormat(code, format).formatToParts(new Date(2001, at % 12, 1 + (at % 7))),
    )
      .flat()
      .filter(({ type, value }) => (type === "weekday" || type === "month") && value.length > 2)
      .map(({ value }) => value),
  );
  return cleaned(names, code);
}

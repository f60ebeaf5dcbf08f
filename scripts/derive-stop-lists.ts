import * as stopword from "stopword";
import broadLists from "stopwords-iso" with { type: "json" };
import { LANGUAGES } from "../src/analysis/languages/codes.js";

const SUPPORTED = {
  da: "dan",
  de: "deu",
  en: "eng",
  es: "spa",
  fi: "fin",
  fr: "fra",
  hu: "hun",
  it: "ita",
  ja: "jpn",
  nl: "nld",
  no: "nob",
  pl: "pol",
  pt: "por",
  ro: "ron",
  ru: "rus",
  sv: "swe",
  tr: "tur",
  zh: "zho",
};

/** Unsupported languages in the Latin script. Their lists only keep them from passing as a supported one. */
const LOOKALIKES = "afr cat ces epo est eus gle glg hrv ind lat lav lit slk slv som swa tgl vie".split(" ");

function joined(words: readonly string[]): string {
  const clean = words.map((word) => word.trim().toLowerCase()).filter((word) => /^[\p{L}\p{M}'-]+$/u.test(word));
  return [...new Set(clean)].sort().join(" ");
}

export function deriveStopLists(): Record<"stop" | "common", Record<string, string>> {
  const lists = stopword as unknown as Record<string, string[]>;
  const names = [...Object.entries(SUPPORTED), ...LOOKALIKES.map((name) => [name, name])];
  const broad = Object.entries(broadLists).filter(([language]) => LANGUAGES.includes(language));
  return {
    stop: Object.fromEntries(names.map(([language, name]) => [language, joined(lists[name])])),
    common: Object.fromEntries(broad.map(([language, words]) => [language, joined(words)])),
  };
}

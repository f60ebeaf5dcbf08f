import { detectLanguage } from "../../languages/detect.js";
import type { IndexSettings } from "../store.js";
import { wordKeys } from "./word-keys.js";

/** In less text than this, names and jargon can mislead the detector. */
const LEAST_CHARACTERS = 150;

/** The language in which an index analyses a document. */
export function documentLanguage(
  { title = "", text }: { title?: string; text: string },
  { language: usual, detectsLanguage }: IndexSettings,
): string {
  if (!detectsLanguage) return usual;
  const language = detectLanguage(text, title);
  if (language === usual || title.length + text.length >= LEAST_CHARACTERS) return language;
  const all = `${title} ${text}`;
  // Every query is stemmed in each language of the index, so a stray one has a price.
  const isTelling = (word: string): boolean =>
    /[^A-Za-z]/.test(word) || (/.[a-z]/.test(word) && wordKeys(word, language).isStop && !wordKeys(word, usual).isStop);
  return all.match(/\p{L}+/gu)?.some(isTelling) ? language : usual;
}

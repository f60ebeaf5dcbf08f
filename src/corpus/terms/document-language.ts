import { detectLanguage } from "../../languages/detect.js";
import { LANGUAGES } from "../../languages/index.js";
import type { IndexSettings } from "../store.js";

/** Detection is a guess on less text than this, unless the script tells. */
const LEAST_CHARACTERS = 32;
const NOT_LATIN = /[\u0370-\u1dff\u3040-\ud7ff]/;

/** The language whose rules analyse a text: `und` for one that has none. */
export function supportedLanguageOf(text: string, title = ""): string {
  const language = detectLanguage(text, title);
  return LANGUAGES.includes(language) ? language : "und";
}

/** The language in which an index analyses a document. */
export function documentLanguage(
  { title = "", text }: { title?: string; text: string },
  settings: IndexSettings,
): string {
  if (!settings.detectsLanguage) return settings.language;
  const isTooShort = title.length + text.length < LEAST_CHARACTERS && !NOT_LATIN.test(title + text);
  return isTooShort ? settings.language : supportedLanguageOf(text, title);
}

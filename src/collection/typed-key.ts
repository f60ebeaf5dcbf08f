import { phraseKey } from "../analysis/spans.js";
import { tokenize } from "../analysis/tokenize.js";
import { fold } from "./fold.js";

/** The key under which a phrase that a person typed is counted. */
export function typedKey(phrase: string, language: string): string {
  const tokens = tokenize(phrase, { language });
  return tokens.words.length === 0 ? "" : phraseKey(tokens, 0, tokens.words.length);
}

/** What two typed phrases share if they differ only in case, number, accents or hyphens. */
export function looseKey(phrase: string, language: string): string {
  return typedKey(fold(phrase), language);
}

/** What related forms share: bake and baking, corn starch and cornstarch. */
export function stemKey(phrase: string, language: string): string {
  const stems = tokenize(phrase, { language }).words.map(({ stem }) => stem);
  return stems.join("").replaceAll(" ", "");
}

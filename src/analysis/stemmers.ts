import snowball from "snowball-stemmers";
import { LANGUAGES } from "./languages/codes.js";
import { snowballStemmer } from "./languages/snowball.js";
import type { Stemmer } from "./types.js";

/** For the `stemmers` option in a browser. Node loads them by itself. */
export const stemmers: Record<string, Stemmer> = Object.fromEntries(
  LANGUAGES.map((language) => [language, snowballStemmer(language, () => snowball)]).filter(([, stemmer]) => stemmer),
);

import snowball from "snowball-stemmers";
import { RULES } from "./index.js";
import type { Stemmer } from "./language.js";
import { stemmerOf } from "./open.js";

/** For the `stemmers` option in a browser. Node loads them by itself. */
export const stemmers: Record<string, Stemmer> = Object.fromEntries(
  Object.entries(RULES)
    .filter(([, rules]) => rules.snowball)
    .map(([code, rules]) => [code, stemmerOf(rules, () => snowball) as Stemmer]),
);

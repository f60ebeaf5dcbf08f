import { COMPOUNDING, type LanguageRules } from "./language.js";

// There is no open treebank to learn from, so stop words and repeats end its phrases.
export const hungarian: LanguageRules = {
  snowball: "hungarian",
  notStopWords: "cikk cikkek cikkeket",
  habits: COMPOUNDING,
};

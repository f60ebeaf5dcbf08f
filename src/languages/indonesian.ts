import { type LanguageRules, ROMANCE } from "./language.js";

export const indonesian: LanguageRules = {
  treebanks: "GSD",
  // Nouns are not inflected, but take -nya for "its".
  stemmer: (word) => word.replace(/(?<=....)nya$/, ""),
  headFirst: true,
  habits: ROMANCE,
};

import { type LanguageRules, ROMANCE } from "./language.js";

export const portuguese: LanguageRules = {
  treebanks: "GSD",
  snowball: "portuguese",
  stopWords: "olá obrigado",
  linkers: "de da do das dos",
  headFirst: true,
  habits: ROMANCE,
};

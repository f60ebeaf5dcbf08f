import type { LanguageRules } from "./language.js";

export const spanish: LanguageRules = {
  treebanks: "GSD",
  snowball: "spanish",
  stopWords: "hola gracias",
  linkers: "de del",
  headFirst: true,
  habits: [0, 0, 0.5, 0, 0],
};

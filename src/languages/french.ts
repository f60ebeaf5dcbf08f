import type { LanguageRules } from "./language.js";

export const french: LanguageRules = {
  treebanks: "GSD",
  snowball: "french",
  stopWords: "bonjour merci lorsqu puisqu jusqu",
  linkers: "de d du des",
  headFirst: true,
  elides: true,
  habits: [1, 0, 2, 0.5, 0],
};

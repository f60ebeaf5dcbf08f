import type { LanguageRules } from "./language.js";

export const japanese: LanguageRules = {
  treebanks: "GSD",
  hasOwnScript: true,
  letterWeight: 3,
  habits: [0.5, 0, 0, 0, 1.5],
};

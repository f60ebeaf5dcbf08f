import type { LanguageRules } from "./language.js";

export const chinese: LanguageRules = {
  treebanks: "GSDSimp",
  notStopWords: "小 分",
  hasOwnScript: true,
  letterWeight: 3,
  habits: [0.5, -1, 0, 0, 1.5],
};

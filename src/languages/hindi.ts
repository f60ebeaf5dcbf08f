import type { LanguageRules } from "./language.js";

/** The endings of number and case. */
const ENDING = /(?<=..)(?:ियाँ|ियां|ियों|ाओं|ाएँ|ाएं|ुओं|ों|ें|[ाीेि])$/;

export const hindi: LanguageRules = {
  treebanks: "PUD",
  stemmer: (word) => word.replace(ENDING, ""),
  hasOwnScript: true,
  habits: [0.5, -0.5, 0, 0.5, 0.5],
};

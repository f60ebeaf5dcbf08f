import { COMPOUNDING, type LanguageRules } from "./language.js";

export const german: LanguageRules = {
  treebanks: "GSD",
  snowball: "german",
  notStopWords: "gott mann mensch menschen mittel ordnung recht rechte startseite suche zeit",
  capitalisesNouns: true,
  habits: COMPOUNDING,
};

import { COMPOUNDING, type LanguageRules } from "./language.js";

export const swedish: LanguageRules = {
  treebanks: "Talbanken",
  snowball: "swedish",
  notStopWords: "beslut",
  habits: COMPOUNDING,
};

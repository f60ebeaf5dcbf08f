import { COMPOUNDING, type LanguageRules } from "./language.js";

export const danish: LanguageRules = {
  treebanks: "DDT",
  snowball: "danish",
  habits: COMPOUNDING,
};

import { COMPOUNDING, type LanguageRules } from "./language.js";

export const finnish: LanguageRules = {
  treebanks: "TDT",
  snowball: "finnish",
  habits: COMPOUNDING,
};

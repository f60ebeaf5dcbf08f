import { COMPOUNDING, type LanguageRules } from "./language.js";

export const norwegian: LanguageRules = {
  treebanks: "Bokmaal",
  snowball: "norwegian",
  habits: COMPOUNDING,
};

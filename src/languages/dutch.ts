import { COMPOUNDING, type LanguageRules } from "./language.js";

export const dutch: LanguageRules = {
  treebanks: "Alpino and LassySmall",
  snowball: "dutch",
  linkers: "van",
  habits: COMPOUNDING,
};

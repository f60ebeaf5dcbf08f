import { INFLECTING, type LanguageRules } from "./language.js";

export const czech: LanguageRules = {
  treebanks: "CAC",
  snowball: "czech",
  habits: INFLECTING,
};

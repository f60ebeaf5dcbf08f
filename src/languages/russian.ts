import { INFLECTING, type LanguageRules } from "./language.js";

export const russian: LanguageRules = {
  treebanks: "GSD and Taiga",
  snowball: "russian",
  hasOwnScript: true,
  lowerCase: (text) => text.toLowerCase().replaceAll("ё", "е"),
  habits: INFLECTING,
};

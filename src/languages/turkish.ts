import { INFLECTING, type LanguageRules } from "./language.js";

export const turkish: LanguageRules = {
  treebanks: "BOUN",
  snowball: "turkish",
  clitic: /./,
  lowerCase: (text) => text.replaceAll("I", "ı").replaceAll("İ", "i").toLowerCase(),
  habits: INFLECTING,
};

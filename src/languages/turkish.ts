import { INFLECTING, type LanguageRules } from "./language.js";

export const turkish: LanguageRules = {
  treebanks: "BOUN",
  snowball: "turkish",
  // Days and months that also mean market, stove, sowing and interval.
  notStopWords: "pazar ocak ekim aralık",
  clitic: /./,
  lowerCase: (text) => text.replaceAll("I", "ı").replaceAll("İ", "i").toLowerCase(),
  habits: INFLECTING,
};

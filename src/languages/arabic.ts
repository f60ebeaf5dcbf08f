import { type LanguageRules, ROMANCE } from "./language.js";

export const arabic: LanguageRules = {
  treebanks: "PUD",
  snowball: "arabic",
  prefixes: "و ف ب ل ك وب ول فب فل",
  suffixes: "ه ها هم هما هن نا كم",
  headFirst: true,
  hasOwnScript: true,
  // Vowel marks and the stretching stroke are optional, and so is the hamza on an alef.
  lowerCase: (text) =>
    text
      .toLowerCase()
      .replace(/(?<=.)[\u0640\u064b-\u0652]/g, "")
      .replace(/[أإآ]/g, "ا"),
  habits: ROMANCE,
};

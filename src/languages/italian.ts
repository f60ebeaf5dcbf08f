import { type LanguageRules, ROMANCE } from "./language.js";

export const italian: LanguageRules = {
  treebanks: "MarkIT and ParlaMint",
  snowball: "italian",
  stopWords: "ciao grazie",
  linkers: "di d del della dello dei degli delle dell",
  headFirst: true,
  elides: true,
  habits: ROMANCE,
};

import { type LanguageRules, ROMANCE } from "./language.js";

export const romanian: LanguageRules = {
  treebanks: "RRT",
  snowball: "romanian",
  linkers: "de",
  headFirst: true,
  lowerCase: (text) => text.toLowerCase().replaceAll("ș", "ş").replaceAll("ț", "ţ"),
  habits: ROMANCE,
};

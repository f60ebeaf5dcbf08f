import { INFLECTING, type LanguageRules } from "./language.js";

/** The endings of number and case. */
const ENDING = /(?<=...)(?:i?ami|i?ach|i?ego|i?emu|owi(?:e)?|[iy]ch|[iy]mi|i?om|i?em|ów|i?ej|[iy]m|i?[aąeęiouy])$/;

export const polish: LanguageRules = {
  treebanks: "PUD",
  stemmer: (word) => word.replace(ENDING, ""),
  headFirst: true,
  habits: INFLECTING,
};

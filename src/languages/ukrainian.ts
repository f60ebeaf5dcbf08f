import { INFLECTING, type LanguageRules } from "./language.js";

/** The endings of number and case. */
const ENDING = /(?<=...)(?:[ая]ми|[иі]ми|ь?ого|ь?ому|[ое]ві|[ая][хм]|[иі][хмй]|[оеє][юм]|ь?ої|[ії]в|ей|[аяеєиіїоуюь])$/;

export const ukrainian: LanguageRules = {
  treebanks: "ParlaMint",
  stemmer: (word) => word.replace(ENDING, ""),
  hasOwnScript: true,
  habits: INFLECTING,
};

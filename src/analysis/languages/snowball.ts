import type { Stemmer } from "../types.js";

interface Snowball {
  newStemmer(algorithm: string): { stem(word: string): string };
}

const ALGORITHMS: Record<string, string> = {
  da: "danish",
  de: "german",
  es: "spanish",
  fi: "finnish",
  fr: "french",
  hu: "hungarian",
  it: "italian",
  nl: "dutch",
  no: "norwegian",
  pt: "portuguese",
  ro: "romanian",
  ru: "russian",
  sv: "swedish",
  tr: "turkish",
};

/** Calls `load` only for a language that Snowball has. */
export function snowballStemmer(language: string, load: () => Snowball): Stemmer | undefined {
  if (!Object.hasOwn(ALGORITHMS, language)) return undefined;
  const stemmer = load().newStemmer(ALGORITHMS[language]);
  return (word) => stemmer.stem(word);
}

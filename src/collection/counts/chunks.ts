import { Gap, type Tokens } from "../../analysis/types.js";
import type { Rule } from "../../support/rules.js";

/** One letter for each `WordClass`, in its order, and O for the stop word "of". */
const CLASS_LETTERS = "NPAGEVRDS";
const LONGEST_CHUNK = 8;

/** Adjectives, participles and nouns that end in a noun. */
export const NOUN_PHRASE_PATTERN = "[AEGNP]*[NP]";

export const patternRule: Rule = {
  expected: `a regular expression over the class letters ${CLASS_LETTERS}O, such as "A*N+"`,
  accepts(value) {
    if (typeof value !== "string" || !/^[NPAGEVRDSO ()[\]{},|*+?\d]{1,200}$/i.test(value)) return false;
    try {
      return !compile(value).test("") && /[a-z]/i.test(value);
    } catch {
      return false;
    }
  },
};

function compile(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern.replaceAll(" ", "").toUpperCase()})$`);
}

/** Makes a function that finds, from left to right, the longest runs of tokens whose classes match the pattern. */
export function chunker(pattern: string): (tokens: Tokens) => { first: number; length: number }[] {
  const expression = compile(pattern);
  return ({ words, classes, gaps }) => {
    const chunks: { first: number; length: number }[] = [];
    for (let first = 0; first < words.length; ) {
      // Trying a few short runs keeps any pattern, however it backtracks, linear in the text.
      let letters = "";
      let length = 0;
      for (let at = first; at < Math.min(words.length, first + LONGEST_CHUNK); at++) {
        if (at > first && gaps[at] !== Gap.None) break;
        letters += words[at].normal === "of" ? "O" : CLASS_LETTERS[classes[at]];
        if (expression.test(letters)) length = letters.length;
      }
      if (length > 0) chunks.push({ first, length });
      first += length || 1;
    }
    return chunks;
  };
}

import { loadContextTagger } from "#on-demand";
import { OptionError } from "../support/errors.js";
import { type Tagger, type Tokens, WordClass } from "./types.js";

const WORD_CLASSES = new Set<number>(Object.values(WordClass));

/** Replaces the built-in word classes with those of compromise's sentence tagger, or of the user's. */
export function applyTagger(tokens: Tokens, choice: "lexicon" | "context" | Tagger = "lexicon"): Tokens {
  if (choice === "lexicon") return tokens;
  const tagged = (choice === "context" ? loadContextTagger() : choice)(tokens);
  const classes = tokens.classes.map((builtIn, token) => {
    if (!WORD_CLASSES.has(tagged?.[token])) {
      throw new OptionError(
        `tagger must give a WordClass for each of the ${tokens.words.length} tokens; token ${token} has none`,
      );
    }
    return builtIn === WordClass.Stop ? builtIn : tagged[token];
  });
  return { ...tokens, classes };
}

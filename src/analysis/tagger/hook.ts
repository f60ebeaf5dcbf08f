import type nlp from "compromise/two";
import loaders from "#on-demand";
import { OptionError } from "../../support/errors.js";
import { type Tagger, type Tokens, WordClass } from "../types.js";
import { compromiseTagger } from "./compromise-tagger.js";

const WORD_CLASSES = new Set<number>(Object.values(WordClass));

/** Replaces the built-in `classes` with those of compromise's sentence tagger, or of the user's, which sees only `copy`. */
export function applyTagger(choice: "context" | Tagger, copy: Tokens, classes: Uint8Array): void {
  const tagged = (choice === "context" ? contextTagger() : choice)(copy);
  for (let token = 0; token < classes.length; token++) {
    if (!WORD_CLASSES.has(tagged?.[token])) {
      throw new OptionError(
        `tagger must give a WordClass for each of the ${classes.length} tokens; token ${token} has none`,
      );
    }
    if (classes[token] !== WordClass.Stop) classes[token] = tagged[token];
  }
}

function contextTagger(): Tagger {
  const parse = loaders.compromise() as typeof nlp | undefined;
  if (parse) return compromiseTagger(parse);
  throw new OptionError(
    'tagger "context" loads by name only in Node; pass contextTagger from phraserank/context-tagger',
  );
}

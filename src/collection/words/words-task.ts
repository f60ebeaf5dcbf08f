import { Analyser } from "../../analysis/analyser.js";
import { type TokenizeOptions, tokenizeRules } from "../../analysis/options.js";
import { commonVocabularies } from "../../analysis/tokenize.js";
import type { TokenLists, Word } from "../../analysis/types.js";
import type { BatchDocument, Task } from "../../batch/task.js";
import { checkOptions } from "../../support/rules.js";
import { packToken } from "./token.js";

/** One spelling of a word. */
export type Form = Pick<Word, "text" | "lemma" | "stem" | "terms" | "rarity">;

/** The tokens of one chunk, in lists that cross threads cheaply. */
export interface ChunkWords {
  /** The same for the same form in any chunk. */
  keys: string[];
  forms: Form[];
  tokens: Int32Array;
  documents: ({ language: string; titleLength: number; length: number } | undefined)[];
}

export const wordsTask: Task<TokenizeOptions, BatchDocument, ChunkWords> = {
  module: import.meta.url,
  name: "wordsTask",
  start(options) {
    checkOptions(options, tokenizeRules);
    const analyser = new Analyser(options, commonVocabularies);
    return (chunk, fail) => {
      const numbers = new Map<Word, number>();
      const keys: string[] = [];
      const forms: Form[] = [];
      const tokens: number[] = [];
      const documents = chunk.map(({ title, text }, position) => {
        let found: TokenLists;
        try {
          found = analyser.read({ title, text }, (read) => read);
        } catch (error) {
          fail(position, error);
          return undefined;
        }
        const { language, titleLength, words } = found;
        for (let token = 0; token < words.length; token++) {
          let number = numbers.get(words[token]);
          if (number === undefined) {
            const { text, lemma, stem, terms, rarity } = words[token];
            number = forms.push({ text, lemma, stem, terms, rarity }) - 1;
            keys.push(`${language} ${terms.length} ${text}`);
            numbers.set(words[token], number);
          }
          tokens.push(packToken(number, found, token));
        }
        return { language, titleLength, length: words.length };
      });
      return { keys, forms, tokens: Int32Array.from(tokens), documents };
    };
  },
};

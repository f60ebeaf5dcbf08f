import { perDocument, type Task } from "../../batch/task.js";
import { analyze } from "../../phrases/extract.js";
import type { CorpusDocument } from "../answer-each.js";
import type { IndexSettings } from "../store.js";

const KEYPHRASES = 10;
/** No term holds a line break. */
export const TERM_SEPARATOR = "\n";

/** The terms are joined, because one string crosses between threads far faster than a list of them. */
export interface DocumentAnalysis {
  keyphrases: string[];
  titleTerms: string;
  textTerms: string;
}

export const analyseTask: Task<IndexSettings, CorpusDocument, (DocumentAnalysis | undefined)[]> = {
  module: import.meta.url,
  name: "analyseTask",
  start(settings) {
    const options = { ...settings, top: KEYPHRASES };
    return perDocument(({ title, text }) => {
      const { tokens, keyphrases } = analyze({ title, text }, options);
      const termsBetween = (start: number, end: number): string => {
        const terms: string[] = [];
        for (let position = start; position < end; position++) {
          for (const term of tokens.words[position].terms) terms.push(term);
        }
        return terms.join(TERM_SEPARATOR);
      };
      return {
        keyphrases: keyphrases.map(({ phrase }) => phrase),
        titleTerms: termsBetween(0, tokens.titleLength),
        textTerms: termsBetween(tokens.titleLength, tokens.words.length),
      };
    });
  },
};

import { commonVocabularies } from "../../analysis/tokenize.js";
import { perDocument, type Task } from "../../batch/task.js";
import { PhraseFinder } from "../../phrases/extractor.js";
import type { CorpusDocument } from "../answer-each.js";
import { snippetOf } from "../snippet.js";
import type { AnalysedDocument, IndexSettings } from "../store.js";
import { type Chain, chainFor } from "../terms/chain.js";
import { documentLanguage } from "../terms/document-language.js";

const KEYPHRASES = 10;
/** No term holds a line break. */
const SEPARATOR = "\n";

export interface DocumentAnalysis {
  language: string;
  snippet?: string;
  keyphrases: string[];
  /** For `unpackLists`. One string crosses between threads far faster than a list of them. */
  lists: string[];
}

export const analyseTask: Task<IndexSettings, CorpusDocument, (DocumentAnalysis | undefined)[]> = {
  module: import.meta.url,
  name: "analyseTask",
  start(settings) {
    const { stopWords, keepWords, terms } = settings;
    const finders = new Map<string, PhraseFinder>();
    function finderFor(language: string): PhraseFinder {
      const finder =
        finders.get(language) ??
        new PhraseFinder({ language, stopWords, keepWords, terms, top: KEYPHRASES }, commonVocabularies);
      finders.set(language, finder);
      return finder;
    }
    return perDocument(({ title, text }) => {
      const language = documentLanguage({ title, text }, settings);
      const keyphrases = finderFor(language).extract({ title, text });
      const chain = chainFor(settings, language);
      return {
        language,
        snippet: title?.trim() ? undefined : snippetOf(text),
        keyphrases: keyphrases.map(({ phrase }) => phrase),
        lists: [...packedLists(title ?? "", chain), ...packedLists(text, chain)],
      };
    });
  },
};

function packedLists(field: string, chain: Chain): string[] {
  const [terms, moreTerms, words, forms]: string[][] = [[], [], [], []];
  chain.forEachToken(field, (token) => {
    const found = chain.termsOf(token);
    for (const { term } of found.stems) terms.push(term);
    for (const { term } of found.moreStems) moreTerms.push(term);
    for (const word of found.words) words.push(word);
    for (const form of found.forms) forms.push(form);
  });
  return [terms.concat(moreTerms), words, forms].map((list) => list.join(SEPARATOR));
}

type Lists = Pick<AnalysedDocument, `${"title" | "text"}${"Terms" | "Words" | "Forms"}`>;

export function unpackLists(lists: string[]): Lists {
  const [titleTerms, titleWords, titleForms, textTerms, textWords, textForms] = lists.map((list) =>
    list === "" ? [] : list.split(SEPARATOR),
  );
  return { titleTerms, titleWords, titleForms, textTerms, textWords, textForms };
}

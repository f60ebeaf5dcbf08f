import { checkText } from "../analysis/check-text.js";
import { checkValue, record } from "../support/rules.js";
import type { CorpusDocument } from "./answer-each.js";
import { KeyMaker, lacksOwnId } from "./identity/keys.js";
import { Origins } from "./identity/origins.js";
import type { OpenIndex } from "./open-index.js";
import { type DocumentId, type Exclusion, FORMAT_ONE, type StoredDocument } from "./store.js";
import { documentLanguage } from "./terms/document-language.js";
import { nameTerms, type TextTerms, textTerms } from "./text-terms.js";

/** A document that has this share of the words of another's key phrases is a version of it. */
const VERSION_SHARE = 0.8;

/** A text to compare with an index. With an id, it is never its own neighbour. */
export type Probe = string | (Omit<CorpusDocument, "id"> & { id?: DocumentId });

export interface AnalysedProbe {
  terms: TextTerms;
  language: string;
  /** Tells the document itself, where it is in the index. */
  itself?: Exclusion;
}

/** For the documents of one stream, in their order. */
export async function probeAnalyser(index: OpenIndex): Promise<(probe: Probe) => AnalysedProbe> {
  const { settings, languages = [] } = index;
  const origins = new Origins(await index.store.folder?.());
  const keys = new KeyMaker();
  const firstPlaces = new Map<string, string | undefined>();

  function languageOf(document: { title?: string; text: string }): string {
    if (languages.every((language) => language === settings.language || language === FORMAT_ONE))
      return settings.language;
    const language = documentLanguage(document, settings);
    return languages.includes(language) ? language : settings.language;
  }

  function selfTest(document: CorpusDocument, terms: TextTerms, language: string): Exclusion {
    const { id, place, source, title } = document;
    if (!source) return id;
    const origin = origins.locate(source.path)?.path;
    const key = keys.keyOf(document, origin);
    const hasOwnId = !lacksOwnId(document);
    if (hasOwnId && !firstPlaces.has(String(id))) firstPlaces.set(String(id), place);
    const isFirstWithId = firstPlaces.get(String(id)) === place;

    function isVersionOf(stored: StoredDocument): boolean {
      if (title && stored.title === title) return true;
      const words = nameTerms(stored.keyphrases.join("\n"), settings, language);
      return words.filter(({ term }) => terms.has(term)).length >= VERSION_SHARE * words.length;
    }
    /** Format 1 knew a file only by the path that it was given. */
    function namesSameFile(stored: StoredDocument): boolean {
      if (hasOwnId || origin === undefined || stored.origin !== undefined) return false;
      const [name, line] = [String(stored.id), String(id).slice(source?.path.length)];
      return name.endsWith(line) && origins.locate(name.slice(0, name.length - line.length))?.path === origin;
    }
    return (stored) => {
      const isSameFile = origin !== undefined && stored.origin === origin;
      if (stored.key === key || (isSameFile && !source.isRecord && (!hasOwnId || stored.key))) return true;
      if (stored.key !== undefined) return false;
      if (String(stored.id) === String(id)) return (isSameFile && isFirstWithId) || isVersionOf(stored);
      return languages.includes(FORMAT_ONE) && isVersionOf(stored) && namesSameFile(stored);
    };
  }

  return (probe) => {
    const document = typeof probe === "string" ? { text: probe } : probe;
    checkValue("the document", document, { ...record, expected: "a string or { title, text }" });
    checkText(document);
    const input = { title: document.title ?? "", text: document.text };
    const language = languageOf(input);
    const terms = textTerms(input, settings, language);
    const { id } = document;
    return { terms, language, itself: id === undefined ? undefined : selfTest({ ...document, id }, terms, language) };
  };
}

import { createHash } from "node:crypto";
import {
  type AnalysedDocument,
  type DocumentId,
  FORMAT_ONE,
  type IndexSettings,
  type StoredDocument,
  type Term,
  TITLE_WEIGHT,
} from "../../corpus/store.js";
import { formatOneTerm } from "../../corpus/terms/word-keys.js";
import { InputError } from "../../support/errors.js";
import type { Layout } from "./layout.js";

/** Kept in the mapping's `_meta`. Only an index that has it is ever written to. */
export interface Mark {
  version: number;
  settings: IndexSettings;
  /** It began in format 1, whose documents stay as they were until they are indexed again. */
  upgraded?: boolean;
}

export const FORMAT_VERSION = 2;
const LONGEST_KEY_BYTES = 512;
/** The whitespace analyzer cuts longer tokens in pieces. */
const LONGEST_TOKEN = 255;

/** Format 1 has no field of languages. */
export const IS_FORMAT_ONE = { bool: { must_not: { exists: { field: "language" } } } };

/** Each format only adds fields, so this also upgrades a mapping. */
export function ownMappings(mark: Omit<Mark, "version">): object {
  const keyword = { type: "keyword" };
  return {
    _meta: { phraserank: { version: FORMAT_VERSION, ...mark } },
    dynamic: false,
    properties: {
      title: { type: "text" },
      tags: keyword,
      keyphrases: keyword,
      // Analysed here, not by the server, so that both stores see the same terms.
      terms: { type: "text", analyzer: "whitespace", index_options: "freqs" },
      words: { type: "text", analyzer: "whitespace" },
      ...{ language: keyword, origin: keyword, key: keyword, name: keyword, file: keyword },
    },
  };
}

export function ownLayout(url: string, { version, settings, upgraded }: Mark): Layout {
  if (version > FORMAT_VERSION) {
    throw new InputError(`${url} has format ${version}, from a newer phraserank; this one reads ${FORMAT_VERSION}`);
  }
  if (!(version >= 1) || typeof settings?.language !== "string") {
    throw new InputError(`${url} is damaged: its mapping has lost the settings in _meta.phraserank`);
  }
  const hasFormatOne = version === 1 || upgraded === true;

  function holding({ term, word, exact, languages }: Term, boost?: number): object {
    const clause = (value: string) => ({ term: { [exact ? "words" : "terms"]: { value: token(value), boost } } });
    const mayBeOld = hasFormatOne && !exact && (!languages || languages.includes(FORMAT_ONE));
    const oldTerm = (mayBeOld && formatOneTerm(word, settings.language)) || term;
    const query = oldTerm === term ? clause(term) : { dis_max: { queries: [clause(term), clause(oldTerm)] } };
    return languages ? { bool: { must: query, filter: inLanguages(languages) } } : query;
  }

  return {
    // Format 1 does not say whether its language was given or detected.
    settings: version === 1 ? { ...settings, detectsLanguage: true } : settings,
    isOwn: true,
    mostTerms: hasFormatOne ? 500 : 1000,
    fetch: () => ({ _source: ["id", "key", "origin", "title", "snippet", "tags", "keyphrases"] }),
    tagsField: () => "tags",
    holding,
    rewarding: ({ words, score }) => ({
      constant_score: { filter: { match_phrase: { words: words.map(token).join(" ") } }, boost: score },
    }),
    // Filtering the source may drop an empty list.
    read: (hit) => ({ tags: [], keyphrases: [], ...hit._source }) as Partial<StoredDocument> as StoredDocument,
  };
}

function inLanguages(languages: string[]): object {
  const named = { terms: { language: languages } };
  return languages.includes(FORMAT_ONE) ? { bool: { should: [named, IS_FORMAT_ONE] } } : named;
}

/** The key or id as `_id`, which makes a second write replace the first. One that the server would refuse is hashed. */
export function documentKey(id: DocumentId): string {
  const key = String(id);
  if (key !== "" && Buffer.byteLength(key) <= LONGEST_KEY_BYTES && key.isWellFormed()) return key;
  return `sha256:${createHash("sha256").update(key, "utf16le").digest("hex")}`;
}

export function documentSource(document: AnalysedDocument, settings: IndexSettings): object {
  const { id, key, origin, file, title, snippet, tags, keyphrases, language = settings.language } = document;
  const { titleTerms, textTerms, titleWords = [], textWords = [], titleForms = [], textForms = [] } = document;
  const lines = (inTitle: string[], inText: string[]): string[] =>
    [...Array<string[]>(TITLE_WEIGHT).fill(inTitle), inText].map((list) => list.map(token).join(" ")).filter(Boolean);
  return {
    ...{ id, title, snippet, tags, keyphrases, language, origin, key },
    // `id` is not indexed, and the `_id` of such a document is its key.
    name: key === undefined ? undefined : String(id),
    file: file && JSON.stringify(file),
    terms: lines(titleTerms, textTerms).join(" "),
    // No phrase runs from one value of a field into the next.
    words: [...lines(titleWords, textWords), ...lines(titleForms, textForms)],
  };
}

function token(term: string): string {
  const whole = term.includes(" ") ? term.replaceAll(" ", "_") : term;
  return whole.length > LONGEST_TOKEN ? whole.slice(0, LONGEST_TOKEN).toWellFormed() : whole;
}

import { createHash } from "node:crypto";
import {
  type AnalysedDocument,
  type DocumentId,
  type IndexSettings,
  type StoredDocument,
  TITLE_WEIGHT,
} from "../../corpus/store.js";
import { InputError } from "../../support/errors.js";
import type { Layout } from "./layout.js";

/** Kept in the mapping's `_meta`. Only an index that has it is ever written to. */
export interface Mark {
  version: number;
  settings: IndexSettings;
}

const FORMAT_VERSION = 1;
const LONGEST_KEY_BYTES = 512;
/** The whitespace analyzer cuts longer tokens in pieces. */
const LONGEST_TOKEN = 255;

export function indexDefinition(settings: IndexSettings): object {
  const mark: Mark = { version: FORMAT_VERSION, settings };
  return {
    mappings: {
      _meta: { phraserank: mark },
      dynamic: false,
      properties: {
        title: { type: "text" },
        tags: { type: "keyword" },
        keyphrases: { type: "keyword" },
        // Analysed here, not by the server, so that both stores see the same terms.
        terms: { type: "text", analyzer: "whitespace", index_options: "freqs" },
      },
    },
  };
}

export function ownLayout(url: string, { version, settings }: Mark): Layout {
  if (version > FORMAT_VERSION) {
    throw new InputError(`${url} has format ${version}, from a newer phraserank; this one reads ${FORMAT_VERSION}`);
  }
  if (version !== FORMAT_VERSION || typeof settings?.language !== "string") {
    throw new InputError(`${url} is damaged: its mapping has lost the settings in _meta.phraserank`);
  }
  return {
    settings,
    mostTerms: 1000,
    fetch: { _source: ["id", "title", "tags", "keyphrases"] },
    tagsField: () => "tags",
    holding: ({ term }, boost) => ({ term: { terms: { value: token(term), boost } } }),
    // Filtering the source may drop an empty list.
    read: (hit) => ({ tags: [], keyphrases: [], ...hit._source }) as Partial<StoredDocument> as StoredDocument,
  };
}

/** The id as `_id`, which makes a second write replace the first. One that the server would refuse is hashed. */
export function documentKey(id: DocumentId): string {
  const key = String(id);
  if (key !== "" && Buffer.byteLength(key) <= LONGEST_KEY_BYTES && key.isWellFormed()) return key;
  return `sha256:${createHash("sha256").update(key, "utf16le").digest("hex")}`;
}

export function documentSource({ id, title, tags, keyphrases, titleTerms, textTerms }: AnalysedDocument): object {
  const terms = titleTerms
    .concat(...Array<string[]>(TITLE_WEIGHT - 1).fill(titleTerms), textTerms)
    .map(token)
    .join(" ");
  return { id, title, tags, keyphrases, terms };
}

function token(term: string): string {
  const whole = term.includes(" ") ? term.replaceAll(" ", "_") : term;
  return whole.length > LONGEST_TOKEN ? whole.slice(0, LONGEST_TOKEN).toWellFormed() : whole;
}

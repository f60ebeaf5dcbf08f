import { type TokenizeOptions, tokenizeRules } from "../../analysis/options.js";
import { splitBatchOptions } from "../../batch/extract.js";
import { type BatchOptions, batchRules, mapChunks, type Stream } from "../../batch/map.js";
import { LimitError } from "../../support/errors.js";
import { seededRandom, shuffled } from "../../support/random.js";
import { checkValue, type Rules, string } from "../../support/rules.js";
import { type CollectionDocument, nameWords } from "../counts/field-values.js";
import { withoutPleasantries } from "../counts/pleasantries.js";
import { formOf, linkOf, MOST_FORMS, withForm } from "./token.js";
import { type Form, wordsTask } from "./words-task.js";

export interface WordOptions extends BatchOptions, Omit<TokenizeOptions, "title"> {}

const { title: _, ...analysisRules } = tokenizeRules;
export const wordRules: Rules<WordOptions> = { ...analysisRules, ...batchRules };

export interface DocumentWords {
  /** Its place in the input, counting the documents that failed. */
  position: number;
  language: string;
  /** The title's tokens, then the text's, packed as token.ts describes. */
  tokens: Int32Array;
  titleLength: number;
}

/** Every token of a collection, for jobs that must read it more than once. */
export interface CollectionWords {
  forms: Form[];
  documents: DocumentWords[];
}

/** Analyses the documents, on all cores for a large job. `onDocument` hears of each that did not fail, in order. */
export async function collectWords<Document extends CollectionDocument>(
  input: Stream<Document>,
  options: WordOptions,
  onDocument: (document: Document) => void,
): Promise<CollectionWords> {
  const { batch, settings } = splitBatchOptions(options);
  const numbers = new Map<string, number>();
  const forms: Form[] = [];
  const documents: DocumentWords[] = [];
  let position = 0;
  for await (const { documents: sent, result } of mapChunks(toSend(input), wordsTask, settings, batch)) {
    const places = result.keys.map((key, form) => {
      // A copy, because a slice of a string keeps the whole document alive.
      if (!numbers.has(key)) numbers.set(structuredClone(key), forms.push(structuredClone(result.forms[form])) - 1);
      return numbers.get(key) as number;
    });
    if (forms.length > MOST_FORMS) {
      throw new LimitError(`the documents have more than ${MOST_FORMS.toLocaleString("en")} different words`);
    }
    const tokens = result.tokens.map((token) => withForm(token, places[formOf(token)]));
    let start = 0;
    for (const [at, found] of result.documents.entries()) {
      if (!found) continue;
      const { language, titleLength, length } = found;
      documents.push({
        position: position + at,
        language,
        titleLength,
        tokens: tokens.subarray(start, start + length),
      });
      start += length;
      onDocument(sent[at].fields);
    }
    position += sent.length;
  }
  return { forms, documents };
}

/** What workers need of each document; the document itself stays behind in `fields`. */
async function* toSend<Document extends CollectionDocument>(documents: Stream<Document>) {
  for await (const document of documents) {
    const { id, place, title, text } = document;
    checkValue(`the text of document ${id}`, text, string);
    const sender = document.fields?.from;
    const ownText = typeof sender === "string" ? withoutPleasantries(text, nameWords(sender)) : text;
    yield { id, place, title, text: ownText, fields: document };
  }
}

/** Whether most documents have a title beside their text. */
export function hasTitles(documents: DocumentWords[]): boolean {
  return (
    2 * documents.filter(({ titleLength, tokens }) => titleLength > 0 && titleLength < tokens.length).length >
    documents.length
  );
}

/** At most `size` of the items, in their order, and the same ones each time. */
export function sampleOf<Item>(items: Item[], size: number): Item[] {
  if (items.length <= size) return items;
  const chosen = new Set(shuffled([...items.keys()], seededRandom(1)).slice(0, size));
  return items.filter((_, at) => chosen.has(at));
}

/** The tokens from `first` to `last`, both included, as the document spells them. */
export function spellingOf(forms: Form[], tokens: Int32Array, first: number, last: number): string {
  let spelling = forms[formOf(tokens[first])].text;
  for (let at = first + 1; at <= last; at++) spelling += linkOf(tokens[at]) + forms[formOf(tokens[at])].text;
  return spelling;
}

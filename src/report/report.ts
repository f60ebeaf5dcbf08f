import { splitBatchOptions } from "../batch/extract.js";
import { type BatchOptions, batchRules, mapDocuments, type Stream } from "../batch/map.js";
import type { BatchDocument } from "../batch/task.js";
import { assets } from "../generated/report-assets.js";
import { checkExtractOptions, type ExtractOptions, extractRules } from "../phrases/options.js";
import { InputError, LimitError } from "../support/errors.js";
import { MAX_TEXT_LENGTH } from "../support/limits.js";
import { checkOptions, flag } from "../support/rules.js";
import { withoutFolders } from "./file-names.js";
import { htmlPage } from "./html.js";
import type { ReportData, ShownDocument } from "./page-data.js";
import { reportTask } from "./shown-document.js";

export interface ReportOptions extends ExtractOptions, BatchOptions {
  /** Makes a page on which a person rates each phrase. */
  rate?: boolean;
}

const MAX_DOCUMENTS = 50_000;
const MAX_OCCURRENCES = 1_000_000;

/** One self-contained page with each document's key phrases, its highlighted text and its word graph. */
export async function reportPage(documents: Stream<BatchDocument>, options: ReportOptions = {}): Promise<string> {
  checkOptions(options, { ...extractRules, ...batchRules, rate: flag });
  const { rate = false, ...rest } = options;
  const { settings, batch } = splitBatchOptions(rest);
  checkExtractOptions(settings);
  const shown: ShownDocument[] = [];
  const lemmas = new Map<string, string>();
  const results = mapDocuments(await withinLimits(documents), reportTask, { rate, options: settings }, batch);
  let occurrences = 0;
  for await (const { document, result } of results) {
    for (const { inTitle, inText } of result.phrases) occurrences += inTitle.length + inText.length;
    if (occurrences > MAX_OCCURRENCES) throw tooMuch("a million occurrences of key phrases");
    const { lemmas: own, ...found } = result;
    shown.push({ id: document.id, text: document.text, ...found });
    for (const [word, lemma] of own) if (!lemmas.has(word)) lemmas.set(word, lemma);
  }
  if (shown.length === 0) throw new InputError("there are no documents to report on");
  const data: ReportData = { rate, documents: shown, lemmas: [...lemmas] };
  return htmlPage(assets, "Key phrases", data);
}

/** Reads all before any is analysed, so that too large an input is refused at once. Paths lose their folders. */
async function withinLimits(documents: Stream<BatchDocument>): Promise<BatchDocument[]> {
  const read: BatchDocument[] = [];
  let length = 0;
  for await (const { id, place, title, text } of documents) {
    length += text.length + (title?.length ?? 0);
    if (length > MAX_TEXT_LENGTH) throw tooMuch("50 MB of text");
    if (read.push({ id, place, title, text }) > MAX_DOCUMENTS) throw tooMuch("50,000 documents");
  }
  const names = withoutFolders(read);
  return read.map((document, at) => ({ ...document, id: names[at] }));
}

function tooMuch(limit: string): LimitError {
  return new LimitError(`a report holds at most ${limit}; split the input into several reports`);
}

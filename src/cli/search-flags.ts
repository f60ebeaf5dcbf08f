import type { CorpusDocument, DocumentId } from "../corpus/index.js";
import type { SearchResult } from "../corpus/modes.js";
import { wholeNumber } from "../support/rules.js";
import { choiceFlag, numberFlag, switchFlag } from "./flags.js";
import { readInputs } from "./inputs.js";
import { shortened } from "./output/printable.js";
import { writeRecords } from "./output/write.js";
import { formatOf, type InputFlags, type OutputFlags } from "./shared-flags.js";

const PHRASES_IN_TABLE = 3;
const TITLE_WIDTH = 60;

export const modeFlags = {
  mode: choiceFlag("How to match (default: blend, or bm25 on a server)", ["blend", "bm25", "lsa", "vectors"]),
};

export const feedbackFlags = {
  feedback: switchFlag("Search again with the words of the top hits' key phrases added"),
};

export const rankingFlags = {
  top: numberFlag("Hits to show (default: 10)", wholeNumber(1)),
  minScore: numberFlag("Leave out hits that score less"),
  related: numberFlag("Related searches to show (default: 5)", wholeNumber(0)),
  ...modeFlags,
};

export const taggingFlags = {
  top: numberFlag("Tags to suggest for a document (default: 10)", wholeNumber(1)),
  minScore: numberFlag("Leave out tags that score less, from 0 to 1"),
  method: choiceFlag("Votes weighted by likeness and tag names (default), or one each", ["weighted", "vote"]),
  neighbours: numberFlag("Tagged documents to consult (default: 200, or 30 for vote)"),
};

type Answer = { id: DocumentId } & SearchResult;

/** In CSV a row holds two ids, so the record's own goes under `query`. There and in a table, a snippet stands in for a title. */
export function writeHits(answers: AsyncIterable<Answer>, flags: OutputFlags): Promise<void> {
  const list = { field: "hits", columns: ["score", "id", "title", "keyphrases"] };
  async function* renamed(): AsyncGenerator<object> {
    for await (const { id, hits } of answers)
      yield { query: id, hits: hits.map((hit) => ({ ...hit, title: hit.title ?? hit.snippet })) };
  }
  if (formatOf(flags) === "csv") return writeRecords(renamed(), { columns: ["query"], list }, flags);
  const forPeople = ({ id, hits }: Answer): object => ({
    id,
    hits: hits.map((hit) => ({
      ...hit,
      title: shortTitle(hit.title ?? hit.snippet),
      keyphrases: hit.keyphrases.slice(0, PHRASES_IN_TABLE),
    })),
  });
  const footer = ({ related }: Answer): string[] => (related.length > 0 ? [`related: ${related.join("; ")}`] : []);
  return writeRecords(answers, { columns: ["id"], list, forPeople, footer }, flags);
}

export function shortTitle(title = ""): string {
  return shortened(title, TITLE_WIDTH);
}

/** Records with an id and a text, or plain text with one query a line, whose id is then its line number. */
export async function* readQueries(path: string, flags: InputFlags): AsyncGenerator<CorpusDocument> {
  for await (const document of readInputs([path], flags)) {
    if (document.id !== path) yield document;
    else {
      const lines = document.text.split(/\r\n?|\n/).map((text, index) => ({ id: index + 1, text }));
      yield* lines.filter(({ text }) => text.trim() !== "");
    }
  }
}

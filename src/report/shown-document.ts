import { createHash } from "node:crypto";
import { type BatchDocument, perDocument, type Task } from "../batch/task.js";
import { analyze } from "../phrases/extract.js";
import type { ExtractOptions } from "../phrases/options.js";
import { labelledGraph } from "../phrases/ranked-graph.js";
import type { Analysis, Occurrence } from "../phrases/types.js";
import type { Lemma, ShownDocument, Span } from "./page-data.js";
import { lemmasOf, otherForms } from "./shown-forms.js";
import { shownGraph } from "./shown-graph.js";

/** A document as a page shows it, less what the caller has already: there is no need to send that between threads. */
type Findings = Omit<ShownDocument, "id" | "text"> & { lemmas: Lemma[] };

export const reportTask = {
  module: import.meta.url,
  name: "reportTask",
  start: ({ rate, options }) =>
    perDocument(({ title, text }: BatchDocument) => findings(analyze({ title, text }, options), rate)),
} satisfies Task<{ rate: boolean; options: ExtractOptions }, BatchDocument, (Findings | undefined)[]>;

function findings(analysis: Analysis, rate: boolean): Findings {
  const { language, tokens, chosen, keyphrases } = analysis;
  const stems = chosen.map(({ positions: [first], length }) =>
    tokens.words.slice(first, first + length).map(({ stem }) => stem),
  );
  const drawn = rate ? undefined : shownGraph(labelledGraph(analysis), stems);
  const forms = keyphrases.map((keyphrase) => otherForms(keyphrase, tokens));
  return {
    title: tokens.title,
    language,
    phrases: keyphrases.map(({ phrase, score, occurrences }, at) => ({
      phrase,
      forms: forms[at].length > 0 ? forms[at] : undefined,
      score: Number(score.toFixed(2)),
      inTitle: spansIn(occurrences, "title"),
      inText: spansIn(occurrences, undefined),
      words: drawn?.phraseWords[at] ?? [],
    })),
    lemmas: lemmasOf([...keyphrases.map(({ phrase }) => phrase), ...forms.flat()], tokens),
    graph: drawn?.graph,
    digest: rate ? digestOf(tokens.title, tokens.text) : undefined,
  };
}

function spansIn(occurrences: Occurrence[], wanted: Occurrence["field"]): Span[] {
  return occurrences.filter(({ field }) => field === wanted).map(({ start, end }) => [start, end]);
}

/** Part of the ratings file's format. Space is evened out, so that a copy with other line ends is the same document. */
function digestOf(title: string, text: string): string {
  const words = `${title} ${text}`.replace(/\s+/g, " ").trim();
  return createHash("sha256").update(words).digest("hex").slice(0, 16);
}

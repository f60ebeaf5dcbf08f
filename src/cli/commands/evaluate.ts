import type { DocumentComparison, Predictor, SetScores } from "../../evaluation/index.js";
import { OptionError } from "../../support/errors.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { extractionOptions } from "../extraction-options.js";
import { fileFlag, grouped, numberFlag, numbersFlag, switchFlag } from "../flags.js";
import { readOptions } from "../inputs.js";
import { note, reportProblem } from "../messages.js";
import { type Layout, percent } from "../output/layout.js";
import { writeRecords } from "../output/write.js";
import { withProgress } from "../progress.js";
import { extractionFlags, formatOf, goldFlags, outputFlags, workerFlags } from "../shared-flags.js";

const MEASURES = ["precision", "recall", "f1"] as const;

export const evaluateCommand = defineCommand({
  name: "evaluate",
  operands: "GOLD...",
  describe: "Score key phrases against gold phrases",
  examples: [
    ["evaluate gold.jsonl", "Precision, recall and F1 of the top 5, 10 and 15"],
    ["evaluate gold.jsonl --predictions other-tool.jsonl --at 10", "Score another tool by the same rule"],
    ["evaluate gold.jsonl --at 10 --details", "See each document's hits and misses"],
  ],
  flags: {
    ...grouped("Scoring:", {
      predictions: fileFlag("Score these {id, keyphrases} records instead of extracting"),
      at: numbersFlag("Cut-offs k, separated by commas (default: 5,10,15)", wholeNumber(1)),
      macro: switchFlag("Average the documents' scores instead of summing their counts"),
      exact: switchFlag("Match without stemming"),
      present: switchFlag("Count only gold phrases that occur in the text"),
      bootstrap: numberFlag("Add 95% confidence intervals from this many resamples, such as 1000"),
      details: switchFlag("List each document's hits, misses and extras instead of the scores"),
    }),
    ...goldFlags,
    ...extractionFlags,
    ...workerFlags,
    ...outputFlags,
  },
  async run(inputs, flags) {
    const { predictions, at, macro, exact, present, bootstrap, goldField, language, workers } = flags;
    const unused = Object.keys(extractionFlags).find(
      (key) => key !== "language" && Reflect.get(flags, key) !== undefined,
    );
    if (predictions && unused) throw new OptionError(`${unused} cannot be used with --predictions`);
    const evaluation = await import("../../evaluation/index.js");

    async function extractor(): Promise<Predictor> {
      const { extractDocuments } = await import("../../batch/extract.js");
      const settings = await extractionOptions(flags);
      return async (set, top) => {
        evaluation.requireText(set);
        const results = extractDocuments(set.documents, {
          ...settings,
          top,
          occurrences: false,
          workers,
          onProblem: reportProblem,
        });
        const found = new Map<object, string[]>();
        for await (const { document, result } of withProgress(results)) {
          found.set(
            document,
            result.keyphrases.map(({ phrase }) => phrase),
          );
        }
        return set.documents.map((document) => found.get(document));
      };
    }

    const options = { at, macro, exact, present, bootstrap, onProblem: reportProblem };
    const predict = await (predictions ? evaluation.readPredictions(predictions, options) : extractor());
    const sets = evaluation.readGold(inputs, { ...readOptions(flags), goldField, language });
    if (flags.details)
      return writeRecords(
        evaluation.compareKeyphrases(sets, predict, options),
        detailsLayout(formatOf(flags) === "table"),
        flags,
      );

    const rows: SetScores[] = [];
    for await (const row of evaluation.evaluateKeyphrases(sets, predict, options)) {
      if (row.unanswered && row.dataset !== rows.at(-1)?.dataset) {
        note(
          `${row.dataset}: ${row.unanswered} of ${row.documents} documents have no prediction; their gold counts as missed`,
        );
      }
      rows.push(row);
    }
    if (formatOf(flags) === "table")
      await writeRecords([...rows, ...evaluation.meansOverSets(rows)], { forPeople: asPercentages }, flags);
    else await writeRecords(rows, { columns: scoreColumns(bootstrap !== undefined) }, flags);
  },
});

function scoreColumns(hasIntervals: boolean): string[] {
  const intervals = hasIntervals ? MEASURES.flatMap((name) => [`${name}Low`, `${name}High`]) : [];
  return ["dataset", "documents", "k", ...MEASURES, ...intervals];
}

function asPercentages(row: SetScores): object {
  const cells = MEASURES.map((name) => {
    const [low, high] = [row[`${name}Low`], row[`${name}High`]];
    const interval = low === undefined || high === undefined ? "" : ` (${percent(low, 2)} to ${percent(high, 2)})`;
    return [name, `${percent(row[name], 2)}${interval}`];
  });
  return { dataset: row.dataset, documents: row.documents, k: row.k, ...Object.fromEntries(cells) };
}

function detailsLayout(isTable: boolean): Layout<DocumentComparison> {
  const lists = ["hits", "misses", "extras"] as const;
  if (!isTable) return { columns: ["dataset", "id", "k", ...lists] };
  return {
    columns: ["dataset", "id", "top"],
    list: { field: "rows", columns: ["kind", "phrases"] },
    forPeople: (row) => ({ ...row, top: `top ${row.k}`, rows: lists.map((kind) => ({ kind, phrases: row[kind] })) }),
  };
}

import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { grouped, numberFlag, numbersFlag, switchFlag } from "../flags.js";
import { readOptions } from "../inputs.js";
import { note, reportProblem } from "../messages.js";
import { detailsLayout, type ScoreRow, scoreColumns, scoresForPeople } from "../output/scores.js";
import { extractionFlags, formatOf, goldFlags, outputFlags, workerFlags } from "../shared-flags.js";
import { systemFlags, systemsOf } from "../systems.js";

export const evaluateCommand = defineCommand({
  name: "evaluate",
  operands: "GOLD...",
  describe: "Score key phrases against gold phrases",
  examples: [
    ["evaluate gold.jsonl", "Precision, recall and F1 of the top 5, 10 and 15"],
    ["evaluate gold.jsonl --predictions other-tool.jsonl --at 10", "Score another tool by the same rule"],
    ["evaluate gold.jsonl --baseline all --at 10", "Compare with the baselines, and test each difference"],
    [
      "evaluate gold.jsonl --predictions a.jsonl --predictions b.jsonl --baseline learned",
      "Compare two tools with ours",
    ],
    ["evaluate gold.jsonl --at 10 --details", "See each document's hits and misses"],
  ],
  flags: {
    ...grouped("Scoring:", {
      ...systemFlags,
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
    const { at, macro, exact, present, bootstrap, goldField, language } = flags;
    const evaluation = await import("../../evaluation/index.js");
    const { writeRecords } = await import("../output/write.js");
    const options = { at, macro, exact, present, bootstrap, onProblem: reportProblem };
    const systems = await systemsOf(flags);
    const sets = evaluation.readGold(inputs, { ...readOptions(flags), goldField, language });
    const isTable = formatOf(flags) === "table";
    const isComparison = systems.length > 1;
    if (flags.details) {
      const details = evaluation.compareKeyphrases(sets, isComparison ? systems : systems[0].predict, options);
      return writeRecords(details, detailsLayout(isTable, isComparison), flags);
    }

    const scores: AsyncIterable<ScoreRow> = isComparison
      ? evaluation.evaluateSystems(sets, systems, options)
      : evaluation.evaluateKeyphrases(sets, systems[0].predict, options);
    const rows: ScoreRow[] = [];
    for await (const row of scores) {
      rows.push(row);
      if (!row.unanswered || row.k !== rows[0].k) continue;
      const place = isComparison ? `${row.dataset}, ${row.system}` : row.dataset;
      note(`${place}: ${row.unanswered} of ${row.documents} documents have no prediction; their gold counts as missed`);
    }
    if (!isTable) return writeRecords(rows, { columns: scoreColumns(bootstrap !== undefined, isComparison) }, flags);
    await writeRecords([...rows, ...evaluation.meansOverSets(rows)], { forPeople: scoresForPeople }, flags);
  },
});

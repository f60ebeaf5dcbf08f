import type { SummarySentence } from "../../summary/summarize.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { analysisOptions } from "../extraction-options.js";
import { numberFlag } from "../flags.js";
import { readInputs } from "../inputs.js";
import { reportProblem } from "../messages.js";
import { analysisFlags, formatOf, inputFlags, outputFlags, workerFlags } from "../shared-flags.js";

interface Summary {
  id: string | number;
  sentences: SummarySentence[];
}

export const summarizeCommand = defineCommand({
  name: "summarize",
  operands: "[INPUT...]",
  describe: "Pick the sentences that sum up each document",
  examples: [
    ["summarize article.md", "The three best sentences, in reading order"],
    ["summarize papers/ --sentences 8 --format jsonl", "A record for each document, with offsets"],
  ],
  flags: {
    sentences: numberFlag("Most sentences a document (default: 3)", wholeNumber(1)),
    ...workerFlags,
    ...inputFlags,
    ...analysisFlags,
    ...outputFlags,
  },
  async run(inputs, flags) {
    const [{ mapDocuments }, { summaryTask }, { writeRecords }] = await Promise.all([
      import("../../batch/map.js"),
      import("../summary-task.js"),
      import("../output/write.js"),
    ]);
    const settings = { ...(await analysisOptions(flags)), sentences: flags.sentences };
    const batch = { workers: flags.workers, onProblem: reportProblem };
    async function* summaries(): AsyncGenerator<Summary> {
      for await (const { document, result } of mapDocuments(readInputs(inputs, flags), summaryTask, settings, batch)) {
        yield { id: document.id, sentences: result };
      }
    }
    await writeRecords(
      summaries(),
      {
        columns: ["id"],
        list: {
          field: "sentences",
          columns: formatOf(flags) === "table" ? ["sentence"] : ["text", "start", "end", "score"],
        },
        forPeople: ({ id, sentences }) => ({
          id,
          sentences: sentences.map(({ text }) => ({ sentence: text.replace(/\s+/g, " ") })),
        }),
      },
      flags,
    );
  },
});

import { defineCommand } from "../command.js";
import { extractionOptions } from "../extraction-options.js";
import { fileFlag, grouped, numberFlag, switchFlag, textFlag } from "../flags.js";
import { withSmallHeap } from "../heap.js";
import { readInputs } from "../inputs.js";
import { reportProblem } from "../messages.js";
import { extractionFlags, inputFlags, outputFlags, workerFlags } from "../shared-flags.js";

export const extractCommand = defineCommand({
  name: "extract",
  operands: "[INPUT...]",
  describe: "Find the key phrases of each document",
  examples: [
    ["extract article.md", "The ten best phrases of one file"],
    ["extract posts/ --top 5 --format jsonl", "A record for each document in a folder"],
    ["extract tickets.csv --keep --out tagged.csv", "Add a column of key phrases to a table"],
    ["extract - --input html --focus pricing < page.html", "Read standard input, and steer towards a topic"],
  ],
  flags: {
    top: numberFlag("Most phrases a document (default: 10)"),
    ...workerFlags,
    ...inputFlags,
    ...grouped("Input:", { title: textFlag("Title for documents that have none") }),
    ...extractionFlags,
    ...grouped("Ranking:", { index: fileFlag("An index of the collection, so that its boilerplate sinks") }),
    ...outputFlags,
    ...grouped("Output:", {
      keep: switchFlag("Carry the input's columns through; CSV then has one row a document"),
      occurrences: switchFlag("Add the offsets of every occurrence"),
      explain: switchFlag("Add what is behind each score"),
    }),
  },
  async run(inputs, flags) {
    const { top, title, explain, occurrences = false, index, workers } = flags;
    const [{ extractDocuments, mapDocuments }, { writeExtractions }] = await Promise.all([
      import("../../batch/index.js"),
      import("../output/extractions.js"),
    ]);
    const settings = { ...(await extractionOptions(flags)), top, title, explain, occurrences };
    const batch = { workers, onProblem: reportProblem };
    const documents = withSmallHeap(readInputs(inputs, flags));
    if (index === undefined) return writeExtractions(extractDocuments(documents, { ...settings, ...batch }), flags);
    const { indexExtractionTask } = await import("../index-extraction.js");
    await writeExtractions(mapDocuments(documents, indexExtractionTask, { ...settings, index }, batch), flags);
  },
});

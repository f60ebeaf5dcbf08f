import { defineCommand } from "../command.js";
import { extractionOptions } from "../extraction-options.js";
import { numberFlag, required, switchFlag, textFlag } from "../flags.js";
import { readInputs } from "../inputs.js";
import { reportProblem } from "../messages.js";
import { extractionFlags, inputFlags, workerFlags } from "../shared-flags.js";

export const reportCommand = defineCommand({
  name: "report",
  operands: "[INPUT...]",
  describe: "Write one offline page with the key phrases, the highlighted text and the word graph",
  examples: [
    ["report article.md --out article.html", "Look at one document"],
    ["report posts/ --top 5 --out posts.html", "Browse a folder by phrase"],
    ["report posts/ --rate --out rate.html", 'Let people rate the phrases, for "evaluate ratings"'],
  ],
  flags: {
    out: required(textFlag("The HTML file to write, whole or not at all; - for standard output")),
    rate: switchFlag("Make a page on which a person rates each phrase and saves the ratings"),
    top: numberFlag("Most phrases a document (default: 10)"),
    ...workerFlags,
    ...inputFlags,
    ...extractionFlags,
  },
  async run(inputs, flags) {
    const { out, rate, top, workers } = flags;
    const [{ reportPage }, { writeText }] = await Promise.all([
      import("../../report/report.js"),
      import("../output/write.js"),
    ]);
    const options = { ...(await extractionOptions(flags)), rate, top, workers, onProblem: reportProblem };
    await writeText(await reportPage(readInputs(inputs, flags), options), out);
  },
});

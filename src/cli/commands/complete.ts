import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { fileFlag, numberFlag, required } from "../flags.js";
import { outputFlags } from "../shared-flags.js";

export const completeCommand = defineCommand({
  name: "complete",
  operands: "PREFIX",
  operandsAreText: true,
  describe: "List the suggestions that have a word starting with PREFIX",
  examples: [["complete choc --from suggestions.jsonl", "Finds chocolate, and dark chocolate too"]],
  flags: {
    from: required(fileFlag('A list written by "suggest" as jsonl, json or csv')),
    top: numberFlag("Most completions (default: 10)", wholeNumber(1)),
    ...outputFlags,
  },
  async run([prefix], flags) {
    const { complete } = await import("../../collection/suggest/complete.js");
    const { readSuggestions } = await import("../phrase-lists.js");
    const { writeRecords } = await import("../output/write.js");
    const completions = complete(prefix, await readSuggestions(flags.from), { top: flags.top });
    await writeRecords(completions, { columns: ["phrase", "weight"] }, flags);
  },
});

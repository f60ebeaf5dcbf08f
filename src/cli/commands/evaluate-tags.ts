import { defineCommand } from "../command.js";
import { indexFlags, withStore } from "../index-flags.js";
import { readInputs } from "../inputs.js";
import { reportProblem } from "../messages.js";
import { writeRecords } from "../output/write.js";
import { taggingFlags } from "../search-flags.js";
import { inputFlags, outputFlags, tagsFlags } from "../shared-flags.js";

export const evaluateTagsCommand = defineCommand({
  name: "tags",
  operands: "[INPUT...]",
  describe: "Score suggested tags against the documents' own",
  examples: [
    ["evaluate tags held-out.jsonl --index posts.idx", "Score on documents that are not in the index"],
    ["evaluate tags posts.jsonl --index posts.idx", "Score each indexed document on the evidence of the others"],
  ],
  flags: { ...taggingFlags, ...indexFlags, ...inputFlags, ...tagsFlags, ...outputFlags },
  async run(inputs, flags) {
    const { evaluateTags } = await import("../../corpus/tags/evaluate-tags.js");
    const { top, minScore, method, neighbours } = flags;
    const options = { top, minScore, method, neighbours, onProblem: reportProblem };
    await withStore(flags, async (store) => {
      const scores = await evaluateTags(store, readInputs(inputs, flags), options);
      await writeRecords([scores], { columns: ["documents", "k", "recall", "allFound", "precisionAt1"] }, flags);
    });
  },
});

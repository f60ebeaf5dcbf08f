import { defineCommand } from "../command.js";
import { indexFlags, withStore } from "../index-flags.js";
import { readInputs } from "../inputs.js";
import { reportProblem } from "../messages.js";
import { rankingFlags, writeHits } from "../search-flags.js";
import { inputFlags, outputFlags } from "../shared-flags.js";

export const similarCommand = defineCommand({
  name: "similar",
  operands: "[INPUT...]",
  describe: "Find the indexed documents most like each given one",
  examples: [
    ["similar draft.md --index posts.idx", "Find posts like a draft"],
    ["similar posts.jsonl --index posts.idx --top 3 --format jsonl", "Find three related posts for every post"],
  ],
  flags: { ...rankingFlags, ...indexFlags, ...inputFlags, ...outputFlags },
  async run(inputs, flags) {
    const { similarDocuments } = await import("../../corpus/search/similar.js");
    const { top, minScore, related, mode } = flags;
    const options = { top, minScore, related, mode, onProblem: reportProblem };
    await withStore(flags, (store) => writeHits(similarDocuments(store, readInputs(inputs, flags), options), flags));
  },
});

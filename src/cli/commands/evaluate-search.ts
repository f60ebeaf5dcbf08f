import { defineCommand } from "../command.js";
import { fileFlag, required } from "../flags.js";
import { indexFlags, withStore } from "../index-flags.js";
import { note, reportProblem } from "../messages.js";
import { writeRecords } from "../output/write.js";
import { feedbackFlags, modeFlags, readQueries } from "../search-flags.js";
import { inputFlags, outputFlags } from "../shared-flags.js";

export const evaluateSearchCommand = defineCommand({
  name: "search",
  describe: "Score search against TREC judgements: nDCG@10 and MAP",
  examples: [["evaluate search --queries queries.jsonl --qrels qrels.txt --index docs.idx", "Score the default mode"]],
  flags: {
    queries: required(fileFlag("File of queries: records with id and text")),
    qrels: required(fileFlag("File of judgements, one a line: query, 0, document, grade")),
    ...modeFlags,
    ...feedbackFlags,
    ...indexFlags,
    ...inputFlags,
    ...outputFlags,
  },
  async run(_, flags) {
    const { evaluateSearch } = await import("../../corpus/search/evaluate-search.js");
    const { readJudgements } = await import("../../corpus/search/judgements.js");
    const judgements = await readJudgements(flags.qrels);
    const options = { mode: flags.mode, feedback: flags.feedback, onProblem: reportProblem };
    await withStore(flags, async (store) => {
      const scores = await evaluateSearch(store, readQueries(flags.queries, flags), judgements, options);
      if (scores.queries < judgements.size) {
        note(
          `scored ${scores.queries} of ${judgements.size} judged queries; the rest have no text or no relevant document`,
        );
      }
      if (scores.map === 0) note("no hit was judged relevant; do the judgements use the ids of the index?");
      await writeRecords([scores], { columns: ["mode", "queries", "ndcg10", "map"] }, flags);
    });
  },
});

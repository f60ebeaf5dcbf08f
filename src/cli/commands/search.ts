import { OptionError } from "../../support/errors.js";
import { defineCommand } from "../command.js";
import { fileFlag } from "../flags.js";
import { indexFlags, withStore } from "../index-flags.js";
import { note, reportProblem } from "../messages.js";
import { feedbackFlags, rankingFlags, readQueries, writeHits } from "../search-flags.js";
import { inputFlags, outputFlags } from "../shared-flags.js";

export const searchCommand = defineCommand({
  name: "search",
  operands: "[QUERY...]",
  operandsAreText: true,
  describe: "Find indexed documents by topic",
  examples: [
    ['search "sourdough starter" --index posts.idx', "Search"],
    ["search --queries queries.jsonl --index posts.idx --format jsonl", "Run a file of {id, text} queries"],
    ['search --index posts.idx -- "-18 degrees"', "Search for text that starts with a dash"],
  ],
  flags: {
    queries: fileFlag("File of queries, in place of QUERY: records with id and text, or one query a line"),
    ...rankingFlags,
    ...feedbackFlags,
    ...indexFlags,
    ...inputFlags,
    ...outputFlags,
  },
  async run(words, flags) {
    if ((flags.queries === undefined) === (words.length === 0)) {
      throw new OptionError("search needs either QUERY or --queries FILE");
    }
    const { searchQueries } = await import("../../corpus/search/search.js");
    const { top, minScore, related, mode, feedback } = flags;
    const text = words.join(" ");
    const queries = flags.queries === undefined ? [{ id: text, text }] : readQueries(flags.queries, flags);
    await withStore(flags, async (store) => {
      async function* results() {
        const options = { top, minScore, related, mode, feedback, onProblem: reportProblem };
        for await (const result of searchQueries(store, queries, options)) {
          if (result.note) note(flags.queries === undefined ? result.note : `query ${result.id}: ${result.note}`);
          yield result;
        }
      }
      await writeHits(results(), flags);
    });
  },
});

import { defineCommand } from "../command.js";
import { byFlag, countDocuments, countingFlags, countsToCombine, fieldsFlag, refuseCountingFlags } from "../counts.js";
import { switchFlag } from "../flags.js";
import { note } from "../messages.js";
import { outputFlags } from "../shared-flags.js";

export const countCommand = defineCommand({
  name: "count",
  operands: "[INPUT...]",
  describe: "Count a collection's phrases, for distinctive and suggest, or merge saved counts",
  examples: [
    ["count posts.jsonl --by tags --out counts.jsonl.gz", "Count once, use many times"],
    ["count --merge part-*", "Add up the counts of shards"],
  ],
  flags: {
    merge: switchFlag("The inputs are saved counts: add them up"),
    by: byFlag,
    fields: fieldsFlag,
    ...countingFlags,
    out: outputFlags.out,
  },
  async run(inputs, flags) {
    const { countsLines } = await import("../../collection/counts/counts-file.js");
    const { writeText } = await import("../output/write.js");
    if (flags.merge) refuseCountingFlags(flags, "--merge");
    // One shard may well lack a field that the others have, so that is only noted.
    const counts = await (flags.merge
      ? countsToCombine(inputs)
      : countDocuments(inputs, flags, (given) => given, note));
    await writeText(countsLines(counts), flags.out);
  },
});

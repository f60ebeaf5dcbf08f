import type { DocumentId, SuggestedTag } from "../../corpus/index.js";
import { defineCommand } from "../command.js";
import { switchFlag } from "../flags.js";
import { indexFlags, withStore } from "../index-flags.js";
import { readInputs } from "../inputs.js";
import { reportProblem } from "../messages.js";
import type { Layout } from "../output/layout.js";
import { writeRecords } from "../output/write.js";
import { shortened, taggingFlags } from "../search-flags.js";
import { inputFlags, outputFlags } from "../shared-flags.js";

export const tagCommand = defineCommand({
  name: "tag",
  operands: "[INPUT...]",
  describe: "Tag documents the way the indexed ones were tagged",
  examples: [
    ["tag draft.md --index posts.idx --explain", "Suggest tags, with the evidence for each"],
    ["tag tickets.csv --index tickets.idx --min-score 0.5 --out tags.csv", "Keep the likely tags only"],
  ],
  flags: {
    ...taggingFlags,
    explain: switchFlag("Show the neighbours that voted for each tag, and what its name counted for"),
    ...indexFlags,
    ...inputFlags,
    ...outputFlags,
  },
  async run(inputs, flags) {
    const { tagDocuments } = await import("../../corpus/tags/tag.js");
    const { top, minScore, method, neighbours, explain } = flags;
    const options = { top, minScore, method, neighbours, explain, onProblem: reportProblem };
    await withStore(flags, (store) =>
      writeRecords(tagDocuments(store, readInputs(inputs, flags), options), layout(explain), flags),
    );
  },
});

function layout(explain = false): Layout<{ id: DocumentId; tags: SuggestedTag[] }> {
  return {
    columns: ["id"],
    list: { field: "tags", columns: ["tag", "score", ...(explain ? ["votes", "name", "neighbours"] : [])] },
    forPeople: ({ id, tags }) => ({
      id,
      tags: tags.map(({ name, neighbours, ...rest }) => ({
        ...rest,
        name: name && `${name.meant} of ${name.named}`,
        neighbours: neighbours?.map(({ id, title }) => (title ? shortened(title) : id)),
      })),
    }),
  };
}

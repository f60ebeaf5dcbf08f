import { resolve } from "node:path";
import { OptionError } from "../../support/errors.js";
import { defineCommand } from "../command.js";
import { fileFlag, numberFlag, repeatedFlag, switchFlag } from "../flags.js";
import { withSmallHeap } from "../heap.js";
import { ownIndexFlags, withStore } from "../index-flags.js";
import { readInputs } from "../inputs.js";
import { hasProblems, note, reportProblem } from "../messages.js";
import { writeRecords } from "../output/write.js";
import { analysisFlags, inputFlags, outputFlags, tagsFlags, workerFlags } from "../shared-flags.js";

export const indexCommand = defineCommand({
  name: "index",
  operands: "[INPUT...]",
  describe: "Build or update an index for search, similar and tag",
  examples: [
    ["index posts.jsonl --index posts.idx", "Add documents, and replace those with the same ids"],
    ["index content/ --index site.idx", "Keep an index in step with a folder"],
    ["index tickets.csv --tags-field Labels --index tickets.idx", "Take the tags from a column"],
    ["index --remove 17 --remove 23 --index posts.idx", "Take two documents out"],
  ],
  flags: {
    remove: repeatedFlag(
      "Id or path of a document to take out; may be repeated. Standard input is then read as for --refit",
    ),
    refit: switchFlag("Fit the LSA space again now. Standard input is then read only as -, or with --input"),
    keepMissing: switchFlag("Keep the files that have gone from a folder since it was indexed"),
    keepDuplicates: switchFlag("Keep a record whose id an earlier one of this run has, under its id and place"),
    dimensions: numberFlag("Size of the LSA space; 0 keeps none (default: up to 150)"),
    vectors: fileFlag("word2vec or GloVe text file, for --mode vectors"),
    ...workerFlags,
    ...ownIndexFlags,
    ...inputFlags,
    ...tagsFlags,
    ...analysisFlags,
    ...outputFlags,
  },
  async run(inputs, flags) {
    if (flags.out !== undefined && resolve(flags.out) === resolve(flags.index)) {
      throw new OptionError("out cannot be the index itself");
    }
    const { indexDocuments } = await import("../../corpus/indexing/index-documents.js");
    const { analysisOptions } = await import("../extraction-options.js");
    const { remove, refit, dimensions, vectors, workers, keepMissing, keepDuplicates } = flags;
    const options = {
      ...(await analysisOptions(flags)),
      remove,
      refit,
      dimensions,
      vectors,
      workers,
      keepMissing,
      keepDuplicates,
    };
    const readsNothing = inputs.length === 0 && flags.input === undefined && (remove || refit);
    const read = readsNothing ? undefined : readInputs(inputs, flags, true);
    const documents = read ? Object.assign(withSmallHeap(read), { reading: read.reading }) : [];
    await withStore(flags, async (store) => {
      const summary = await indexDocuments(store, documents, { ...options, onProblem: reportProblem });
      // A file or folder that has been emptied takes its documents out, which is no failure.
      if (read && !refit && summary.written + summary.removed === 0 && !hasProblems()) {
        reportProblem({ place: inputs.join(", ") || "standard input", cause: "no documents to read" });
      }
      const { unknownIds, missingFiles } = summary;
      if (unknownIds > 0)
        note(`${unknownIds} of the ids to remove ${unknownIds === 1 ? "was" : "were"} not in the index`);
      if (missingFiles > 0) {
        const files =
          missingFiles === 1
            ? "1 file that has gone from its folder"
            : `${missingFiles} files that have gone from their folders`;
        note(`removed ${files}; --keep-missing keeps such files`);
      }
      const columns = ["written", "replaced", "removed", "documents", "language", ...(summary.lsa ? ["lsa"] : [])];
      await writeRecords([summary], { columns }, flags);
    });
  },
});

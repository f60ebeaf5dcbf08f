import type { DocumentId, SuggestedTag } from "../../corpus/index.js";
import type { SourceDocument } from "../../documents/types.js";
import { InputError, OptionError } from "../../support/errors.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { analysisOptions } from "../extraction-options.js";
import {
  type Flags,
  type FlagValues,
  fileFlag,
  flagName,
  grouped,
  numberFlag,
  switchFlag,
  textFlag,
} from "../flags.js";
import { indexFlags, withStore } from "../index-flags.js";
import { readInputs } from "../inputs.js";
import { note, reportProblem } from "../messages.js";
import type { Layout } from "../output/layout.js";
import { writeRecords, writeText } from "../output/write.js";
import { shortTitle, taggingFlags } from "../search-flags.js";
import { analysisFlags, inputFlags, outputFlags, workerFlags } from "../shared-flags.js";

type Answer = { id: DocumentId; tags: SuggestedTag[] };
type Documents = AsyncIterable<SourceDocument>;

/** A list to choose from may be long, but what is written into a file should be right. */
const WRITTEN = { top: 3, minScore: 0.2 };

const { minScore, method, neighbours } = taggingFlags;
const withIndex = {
  ...indexFlags,
  ...grouped("Index:", {
    index: fileFlag("Tag the way the documents of this index were tagged: a file, or a server's URL"),
    method,
    neighbours,
    explain: switchFlag("Show the neighbours that voted for each tag, and what its name counted for"),
  }),
};
const withoutIndex = grouped("Without an index:", {
  vocabulary: fileFlag(
    'The tags to choose from: one a line, or JSON {"tag": ["other name"]} (default: found in the inputs)',
  ),
  saveVocabulary: textFlag("Save the list that was found, to edit it and give it to --vocabulary"),
  ...analysisFlags,
  ...workerFlags,
});
const tagFlags = {
  top: numberFlag("Most tags a document (default: 3, or 10 with --index and no --write)", wholeNumber(1)),
  minScore,
  write: switchFlag("Add the tags to the front matter of each Markdown file"),
  ...withoutIndex,
  ...withIndex,
  ...inputFlags,
  ...outputFlags,
};
type TagFlags = FlagValues<typeof tagFlags>;

export const tagCommand = defineCommand({
  name: "tag",
  operands: "[INPUT...]",
  describe: "Tag documents: from their own words, from your list, or as an index's were tagged",
  examples: [
    ["tag posts/ --save-vocabulary tags.txt", "Find a short list of tags, and tag each post from it"],
    ["tag posts/ --vocabulary tags.txt --write", "Add tags from your list to each post's front matter"],
    ["tag draft.md --index posts.idx --explain", "Follow tagged examples, with the evidence for each tag"],
    ["tag tickets.csv --index tickets.idx --min-score 0.5 --out tags.csv", "Keep the likely tags only"],
  ],
  flags: tagFlags,
  async run(inputs, flags) {
    const { index, top, minScore, method, neighbours, explain, write } = flags;
    refuseIdleFlags(flags);
    async function answer(tag: (documents: Documents) => AsyncIterable<Answer>): Promise<void> {
      const documents = readInputs(inputs, flags);
      const answers = write ? await (await import("../write-tags.js")).writingTags(documents, tag) : tag(documents);
      await writeRecords(answers, layout(explain), flags);
    }
    if (index === undefined) return answer(await vocabularyTagger(inputs, flags));
    const { tagDocuments } = await import("../../corpus/tags/tag.js");
    const limits = write ? { top: top ?? WRITTEN.top, minScore: minScore ?? WRITTEN.minScore } : { top, minScore };
    const options = { ...limits, method, neighbours, explain, onProblem: reportProblem };
    await withStore({ ...flags, index }, (store) => answer((documents) => tagDocuments(store, documents, options)));
  },
});

/** A flag of the other way to tag would silently do nothing. */
function refuseIdleFlags(flags: TagFlags): void {
  const [idle, fault] =
    flags.index === undefined ? [withIndex, "needs --index"] : [withoutIndex, "cannot be used with --index"];
  for (const [key, flag] of Object.entries(idle as Flags)) {
    if (flags[key as keyof TagFlags] !== undefined) throw new OptionError(`--${flagName(key, flag)} ${fault}`);
  }
}

async function vocabularyTagger(
  inputs: string[],
  flags: TagFlags,
): Promise<(documents: Documents) => AsyncIterable<Answer>> {
  const { top, minScore, workers, vocabulary: path, saveVocabulary } = flags;
  const { readVocabulary, tagCollection, vocabularyLines } = await import("../../collection/index.js");
  if (saveVocabulary !== undefined) {
    if (path !== undefined) throw new OptionError("give either --vocabulary or --save-vocabulary, not both");
    await (await import("../second-output.js")).checkSecondOutput("--save-vocabulary", saveVocabulary, inputs, flags);
  }
  // Nothing can be tagged without the list, so its failure is wrong usage.
  const refuse = (error: unknown): never => {
    throw error instanceof InputError ? new OptionError(`--vocabulary ${error.message}`) : error;
  };
  const vocabulary = path === undefined ? undefined : await readVocabulary(path).catch(refuse);
  const options = { ...(await analysisOptions(flags)), vocabulary, top, minScore, workers, onProblem: reportProblem };
  return async function* (documents) {
    const tagged = await tagCollection(documents, options);
    const lines = vocabularyLines(tagged.vocabulary);
    if (lines.length === 0 && tagged.documents.length > 0) note("the documents share no phrase that would make a tag");
    if (saveVocabulary !== undefined && lines.length > 0) {
      await writeText(
        /\.json$/i.test(saveVocabulary) ? `${JSON.stringify(tagged.vocabulary, null, 2)}\n` : lines,
        saveVocabulary,
      );
    }
    yield* tagged.documents;
  };
}

function layout(explain = false): Layout<Answer> {
  return {
    columns: ["id"],
    list: { field: "tags", columns: ["tag", "score", ...(explain ? ["votes", "name", "neighbours"] : [])] },
    forPeople: ({ id, tags }) => ({
      id,
      tags: tags.map(({ name, neighbours, ...rest }) => ({
        ...rest,
        name: name && `${name.meant} of ${name.named}`,
        neighbours: neighbours?.map(({ id, title, snippet }) => shortTitle(title ?? snippet) || id),
      })),
    }),
  };
}

import { OptionError } from "../../support/errors.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { countingFlags, countsFlag, countsOf, fieldsFlag } from "../counts.js";
import { choiceFlag, numberFlag, switchFlag, wordsFlag } from "../flags.js";
import { outputFlags } from "../shared-flags.js";

export const suggestCommand = defineCommand({
  name: "suggest",
  operands: "[INPUT...]",
  describe: "Make an autosuggest list from a collection",
  examples: [
    ["suggest posts.jsonl --field author --out suggestions.jsonl", 'A list for "complete"'],
    ["suggest posts.jsonl --method pmi --min-count 10", "Only collocations"],
    ["suggest posts.jsonl --deny @deny.txt --export lucene --out dictionary.txt", "A dictionary for Solr"],
  ],
  flags: {
    top: numberFlag("Phrases in the list (default: 1000)", wholeNumber(1)),
    method: choiceFlag("How phrases are chosen (default: the first)", [
      "keyphrases",
      "frequency",
      "tfidf",
      "idf",
      "pmi",
      "chunks",
    ]),
    perDocument: numberFlag("Phrases that each document votes for, with tfidf and idf (default: 3)", wholeNumber(1)),
    minCount: numberFlag("Fewest occurrences (default: 5 with pmi, 2 with tfidf and idf, else 1)", wholeNumber(1)),
    minDocuments: numberFlag("Fewest documents that hold a phrase", wholeNumber(1)),
    nounsOnly: switchFlag("Keep only phrases whose words are all nouns"),
    allow: wordsFlag("Phrases to list whenever the documents hold them, separated by commas; @FILE reads one a line"),
    deny: wordsFlag("Words and phrases that no suggestion may hold, given likewise"),
    fields: fieldsFlag,
    sort: choiceFlag("Order of the list (default: the first)", ["weight", "phrase"]),
    export: choiceFlag("Write a suggester dictionary or a completion bulk file", ["lucene", "opensearch"]),
    counts: countsFlag,
    ...countingFlags,
    ...outputFlags,
  },
  async run(inputs, flags) {
    const { top, method, perDocument, minCount, minDocuments, minWords, nounsOnly, sort } = flags;
    if (flags.export && flags.format) throw new OptionError("give either --export or --format, not both");
    const { completionBulkLines, countingFor, luceneDictionaryLines, suggest } = await import(
      "../../collection/index.js"
    );
    const { wordsOf } = await import("../extraction-options.js");
    const { writeRecords, writeText } = await import("../output/write.js");
    const allow = await wordsOf(flags.allow, "--allow");
    const deny = await wordsOf(flags.deny, "--deny");
    const options = { top, method, perDocument, minCount, minDocuments, minWords, nounsOnly, allow, deny, sort };
    const suggestions = suggest(await countsOf(inputs, flags, (given) => countingFor(options, given)), options);
    if (!flags.export) return writeRecords(suggestions, { columns: ["phrase", "weight", "documents"] }, flags);
    await writeText((flags.export === "lucene" ? luceneDictionaryLines : completionBulkLines)(suggestions), flags.out);
  },
});

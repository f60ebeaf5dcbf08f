import type { CountOptions } from "../../collection/counts/count.js";
import type { PhraseCounts } from "../../collection/counts/phrase-counts.js";
import type { DistinctiveGroup } from "../../collection/distinctive/distinctive.js";
import { OptionError } from "../../support/errors.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { byFlag, countingFlags, countsFlag, countsOf, countsToCombine } from "../counts.js";
import { choiceFlag, fileFlag, numberFlag, switchFlag, textFlag } from "../flags.js";
import { note } from "../messages.js";
import { outputFlags } from "../shared-flags.js";

export const distinctiveCommand = defineCommand({
  name: "distinctive",
  operands: "[INPUT...]",
  describe: "Find the phrases that set each document or group apart from the rest",
  examples: [
    ["distinctive books/", "Compare each book with the others"],
    ["distinctive archive.mbox --by from --plot senders.html", "What each sender writes about, with a plot"],
    ["distinctive 2027/ --together --reference 2026.counts.jsonl", "What is new this year"],
  ],
  flags: {
    top: numberFlag("Phrases a document or group (default: 10)", wholeNumber(1)),
    by: byFlag,
    together: switchFlag("Treat all the documents as one group"),
    reference: fileFlag('Compare with counts saved by "count", or with "general" English (default: the other inputs)'),
    measure: choiceFlag("How phrases are ranked (default: the first)", ["log-likelihood", "ratio"]),
    minCount: numberFlag("Fewest occurrences of a phrase in its group (default: 2)", wholeNumber(1)),
    plot: textFlag("Also write an HTML page that plots frequency here against frequency in the reference"),
    counts: countsFlag,
    ...countingFlags,
    ...outputFlags,
  },
  async run(inputs, flags) {
    const { top, by, together, measure, minCount, minWords, plot } = flags;
    if (together && (by ?? flags.counts) !== undefined) {
      throw new OptionError("--together cannot be used with --by or --counts");
    }
    if (plot !== undefined) {
      const { checkSecondOutput } = await import("../second-output.js");
      await checkSecondOutput("--plot", plot, [...inputs, flags.reference ?? [], flags.counts ?? []].flat(), flags);
    }
    const { distinctive } = await import("../../collection/distinctive/distinctive.js");
    const { writeRecords, writeText } = await import("../output/write.js");
    const reference = await referenceOf(flags.reference);
    const matching = await matchingReference(reference);
    const perDocument = by === undefined && !together;
    const counts = await countsOf(inputs, flags, (given) => matching({ ...given, perDocument }));
    const plotted: DistinctiveGroup[] = [];
    let usedGeneral = false;

    function* records(): Generator<object> {
      for (const group of distinctive(counts, {
        top,
        measure,
        minCount,
        minWords,
        reference,
        points: plot !== undefined,
      })) {
        const { id, documents, keyphrases } = group;
        usedGeneral ||= group.reference === "general" && keyphrases.length > 0;
        if (plot !== undefined) plotted.push(group);
        if (group.reference === "general" && reference === undefined && counts.groups.size > 1) {
          note(`no text lies outside "${id}", so that group is compared with general English`);
        }
        yield { id, documents, reference: group.reference, keyphrases };
      }
    }
    const list = { field: "keyphrases", columns: ["phrase", "score", "count"] };
    await writeRecords(records(), { columns: ["id"], list }, flags);
    if (usedGeneral && !counts.languages.has("en")) {
      note("only English has general word statistics; for a real comparison give more documents or --reference");
    }
    if (plot === undefined) return;
    const { plotPage } = await import("../../report/index.js");
    await writeText(plotPage(plotted), plot);
  },
});

async function referenceOf(path: string | undefined): Promise<PhraseCounts | "general" | undefined> {
  return path === undefined || path === "general" ? path : countsToCombine([path]);
}

/** Makes a function that refuses options which differ from the reference's, before any document is read. */
async function matchingReference(reference?: PhraseCounts | "general"): Promise<(given: CountOptions) => CountOptions> {
  if (typeof reference !== "object") return (given) => given;
  const { settingsFor } = await import("../../collection/counts/count.js");
  const { checkReference } = await import("../../collection/counts/settings.js");
  return (given) => {
    // --min-words is also applied to finished counts, so it need not shape them where the reference lacks it.
    const options = reference.settings.analysis?.minWords ? given : { ...given, minWords: undefined };
    checkReference(settingsFor(options), reference.settings);
    return options;
  };
}

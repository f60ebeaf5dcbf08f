import { resolve } from "node:path";
import type { PhraseCounts } from "../../collection/counts/phrase-counts.js";
import type { DistinctiveGroup } from "../../collection/distinctive/distinctive.js";
import { OptionError } from "../../support/errors.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { byFlag, countingFlags, countsFlag, countsOf, savedCounts } from "../counts.js";
import { choiceFlag, fileFlag, numberFlag, switchFlag, textFlag } from "../flags.js";
import { note } from "../messages.js";
import { outputFlags } from "../shared-flags.js";

const REFERENCE_NAMES = { rest: "the other documents", counts: "the reference counts", general: "general English" };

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
    if (plot !== undefined)
      await checkPlotPath(plot, [...inputs, flags.reference ?? [], flags.counts ?? []].flat(), flags);
    const { distinctive } = await import("../../collection/distinctive/distinctive.js");
    const { writeRecords, writeText } = await import("../output/write.js");
    const reference = await referenceOf(flags.reference);
    const counts = await countsOf(inputs, flags, (given) => ({ ...given, perDocument: by === undefined && !together }));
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
        yield { id, documents, keyphrases };
      }
    }
    const list = { field: "keyphrases", columns: ["phrase", "score", "count"] };
    await writeRecords(records(), { columns: ["id"], list }, flags);
    if (usedGeneral && !counts.languages.has("en")) {
      note("only English has general word statistics; for a real comparison give more documents or --reference");
    }
    if (plot === undefined) return;
    const { plotPage } = await import("../../report/index.js");
    const groups = plotted.map(({ id, points = [] }) => ({ id, points }));
    await writeText(plotPage(groups, { reference: REFERENCE_NAMES[plotted[0]?.reference ?? "rest"] }), plot);
  },
});

async function referenceOf(path: string | undefined): Promise<PhraseCounts | "general" | undefined> {
  return path === undefined || path === "general" ? path : savedCounts([path]);
}

async function checkPlotPath(plot: string, inputs: string[], flags: { input?: string; out?: string }): Promise<void> {
  if (resolve(plot) === resolve(flags.out ?? "-")) throw new OptionError("--plot needs a file of its own");
  const { refuseInputAsOutput } = await import("../output/protect-inputs.js");
  await refuseInputAsOutput(plot, inputs, flags).catch((error) => {
    throw error instanceof OptionError ? new OptionError(error.message.replace("--out", "--plot")) : error;
  });
}

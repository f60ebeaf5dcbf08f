import type { RatingsSummary } from "../../evaluation/ratings.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { numberFlag } from "../flags.js";
import { note, reportProblem } from "../messages.js";
import { type Layout, percent } from "../output/layout.js";
import { formatOf, outputFlags } from "../shared-flags.js";

const TABLE: Layout<RatingsSummary> = {
  list: { field: "steps", columns: ["rating", "step", "count", "share"] },
  forPeople: ({ steps }) => ({ steps: steps.map((step) => ({ ...step, share: percent(step.share) })) }),
  footer: ({ raters, documents, phrases, sharedPhrases, agreement, sameStep }) => [
    "",
    `raters: ${raters}, documents: ${documents}, phrases: ${phrases}, with two or more raters: ${sharedPhrases}`,
    sameStep === null
      ? "agreement: needs two raters of one phrase"
      : `agreement (Krippendorff's alpha): ${agreement?.toFixed(3) ?? "undefined, as all chose one step"}, same step: ${percent(sameStep)}`,
  ],
};
const CSV = {
  ...TABLE,
  columns: ["raters", "documents", "phrases", "ratings", "sharedPhrases", "agreement", "sameStep"],
};

export const evaluateRatingsCommand = defineCommand({
  name: "ratings",
  operands: "FILE...",
  describe: 'Sum up the files saved from "report --rate": the share of each step, and the raters\' agreement',
  examples: [
    ["evaluate ratings ratings-*.json", "Pool several people's ratings"],
    ["evaluate ratings ratings/ --top 5", "Count only each document's best five phrases"],
  ],
  flags: {
    top: numberFlag("Count only each document's best N phrases (default: all)", wholeNumber(1)),
    ...outputFlags,
  },
  async run(inputs, flags) {
    const [{ evaluateRatings }, { raterKey }, { readRatings }, { writeRecords }] = await Promise.all([
      import("../../evaluation/ratings.js"),
      import("../../evaluation/ratings-file.js"),
      import("../../evaluation/read-ratings.js"),
      import("../output/write.js"),
    ]);
    const files = await readRatings(inputs, { onProblem: reportProblem });
    if (files.length === 0) return;
    for (const key of new Set(files.map(raterKey))) {
      const own = files.filter((file) => raterKey(file) === key);
      if (own.length > 1)
        note(`${own.length} files are by "${own[0].rater}"; of two ratings of a phrase, the later counts`);
    }
    const summary = evaluateRatings(files, { top: flags.top });
    await writeRecords([summary], formatOf(flags) === "csv" ? CSV : TABLE, flags);
  },
});

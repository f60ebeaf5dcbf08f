import type { SourceDocument } from "../../documents/types.js";
import { InputError } from "../../support/errors.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { analysisOptions } from "../extraction-options.js";
import { choiceFlag, grouped, numberFlag, switchFlag, textFlag } from "../flags.js";
import { readInputs } from "../inputs.js";
import { hasProblems, note, reportProblem } from "../messages.js";
import { analysisFlags, inputFlags, outputFlags, workerFlags } from "../shared-flags.js";

export const themesCommand = defineCommand({
  name: "themes",
  operands: "[INPUT...]",
  describe: "Find what a collection is about, how much of each, and what is rising",
  examples: [
    ["themes tickets.csv", "The themes, largest first, with typical examples"],
    ["themes tickets.csv --date-field created --plot themes.html", "With trends, and a page to share"],
    ["themes tickets.csv --top 12 --keep --out themed.csv", "Add a column of themes to a table"],
  ],
  flags: {
    top: numberFlag("Most themes (default: as the documents suggest, up to 30)", wholeNumber(1, 1000)),
    ...grouped("Trends:", {
      dateField: textFlag("Column or field that holds the date"),
      period: choiceFlag("What to count by (default: as the dates' span suggests)", ["day", "week", "month"]),
      dateOrder: choiceFlag("How to read a date such as 01/02/2027", ["dmy", "mdy", "ymd"]),
    }),
    ...workerFlags,
    ...inputFlags,
    ...analysisFlags,
    ...outputFlags,
    ...grouped("Output:", {
      keep: switchFlag("Write the input's rows instead, each with its theme"),
      plot: textFlag("Also write an HTML page of sizes, trends and examples"),
    }),
  },
  async run(inputs, flags) {
    const { top, dateField, period, dateOrder, workers, keep, plot } = flags;
    if (plot !== undefined)
      await (await import("../second-output.js")).checkSecondOutput("--plot", plot, inputs, flags);
    const [{ findThemes }, { writeThemedRows, writeThemes }] = await Promise.all([
      import("../../collection/index.js"),
      import("../theme-output.js"),
    ]);
    const rows: SourceDocument[] = [];
    async function* documents(): AsyncGenerator<SourceDocument> {
      for await (const document of readInputs(inputs, flags)) {
        if (keep) rows.push(document);
        yield document;
      }
    }
    const options = { ...(await analysisOptions(flags)), top, dateField, period, dateOrder, workers };
    const found = await findThemes(documents(), { ...options, onProblem: reportProblem });
    if (found.membership.length === 0 && hasProblems()) throw new InputError("no document could be read");
    if (plot !== undefined) {
      const [{ themesPage }, { writeText }] = await Promise.all([
        import("../../report/index.js"),
        import("../output/write.js"),
      ]);
      await writeText(themesPage(found), plot);
    }
    await (keep ? writeThemedRows(rows, found, flags) : writeThemes(found, flags));
    if (found.themes.length === 0) note("no themes: the documents have too few words in common");
  },
});

import type { GoldDocument } from "../../evaluation/index.js";
import { wholeNumber } from "../../support/rules.js";
import { defineCommand } from "../command.js";
import { extractionOptions } from "../extraction-options.js";
import { numberFlag, required, textFlag } from "../flags.js";
import { readOptions } from "../inputs.js";
import { percent } from "../output/layout.js";
import { writeRecords, writeText } from "../output/write.js";
import { extractionFlags, goldFlags, outputFlags } from "../shared-flags.js";

const { scorer: _scorer, focus: _focus, ...trainingFlags } = extractionFlags;

export const trainCommand = defineCommand({
  name: "train",
  operands: "GOLD...",
  describe: "Fit the scorer to your own gold phrases",
  examples: [
    ["train gold.jsonl --out scorer.json", "Train, and show held-out F1 before and after"],
    ["extract post.md --model scorer.json", "Use the result"],
  ],
  flags: {
    out: required(textFlag("Write the scorer to this file")),
    top: numberFlag("The k of the reported F1 (default: 10)", wholeNumber(1)),
    seed: numberFlag("Seeds the held-out split and the fit (default: 1)", wholeNumber(0)),
    ...goldFlags,
    ...trainingFlags,
    format: outputFlags.format,
  },
  async run(inputs, flags) {
    const { out, top, seed, goldField, language, format } = flags;
    const options = await extractionOptions(flags);
    const { readGold, requireText } = await import("../../evaluation/index.js");
    const { trainScorer } = await import("../../training/index.js");
    const sets: GoldDocument[][] = [];
    for await (const set of readGold(inputs, { ...readOptions(flags), goldField, language })) {
      requireText(set);
      sets.push(set.documents);
    }
    const { model, ...figures } = trainScorer(sets.flat(), { ...options, top, seed });
    await writeText(`${JSON.stringify(model)}\n`, out);
    const forPeople = ({ documents, heldOut, k, before, after }: typeof figures): object => ({
      documents,
      "held out": heldOut,
      [`F1@${k} before`]: percent(before, 2),
      [`F1@${k} after`]: percent(after, 2),
    });
    await writeRecords(
      [figures],
      format === undefined || format === "table" ? { forPeople } : { columns: Object.keys(figures) },
      { format },
    );
  },
});

import type { SuggestionScores } from "../../collection/suggest/evaluate-suggestions.js";
import { defineCommand } from "../command.js";
import { fileFlag, numberFlag, numbersFlag, required, textFlag } from "../flags.js";
import { percent } from "../output/layout.js";
import { outputFlags } from "../shared-flags.js";

export const evaluateSuggestionsCommand = defineCommand({
  name: "suggestions",
  operands: "LIST",
  describe: 'Score a list written by "suggest" against yes/no labels',
  examples: [["evaluate suggestions list.jsonl --labels labels.csv --at 500,1000", "Compare two lengths of the list"]],
  flags: {
    labels: required(fileFlag('A CSV or JSON Lines file with the columns "phrase" and "label" (yes or no)')),
    at: numbersFlag("Lengths at which to cut the list, separated by commas (default: its whole length)"),
    validation: numberFlag("Share of the labels set aside for choosing settings (default: 0.5)"),
    seed: numberFlag("Seed of the split (default: 1)"),
    language: textFlag("Language of the phrases, which decides what is a plural (default: en)"),
    ...outputFlags,
  },
  async run([list], flags) {
    const { evaluateSuggestions } = await import("../../collection/suggest/evaluate-suggestions.js");
    const { readLabels, readSuggestions } = await import("../phrase-lists.js");
    const { writeRecords } = await import("../output/write.js");
    const { at, validation, seed } = flags;
    const ranked = (await readSuggestions(list)).sort((first, second) => second.weight - first.weight);
    const options = { at, validation, seed, language: flags.language?.toLowerCase() };
    const scores = evaluateSuggestions(
      ranked.map(({ phrase }) => phrase),
      await readLabels(flags.labels),
      options,
    );
    const columns = ["split", "k", "labels", "judged", "precision", "recall", "f1"];
    await writeRecords(scores, { columns, forPeople }, flags);
  },
});

function forPeople(scores: SuggestionScores): object {
  return { ...scores, precision: percent(scores.precision), recall: percent(scores.recall), f1: percent(scores.f1) };
}

#!/usr/bin/env node
import type { Command } from "./command.js";
import { completeCommand } from "./commands/complete.js";
import { countCommand } from "./commands/count.js";
import { distinctiveCommand } from "./commands/distinctive.js";
import { evaluateCommand } from "./commands/evaluate.js";
import { evaluateRatingsCommand } from "./commands/evaluate-ratings.js";
import { evaluateSearchCommand } from "./commands/evaluate-search.js";
import { evaluateSuggestionsCommand } from "./commands/evaluate-suggestions.js";
import { evaluateTagsCommand } from "./commands/evaluate-tags.js";
import { extractCommand } from "./commands/extract.js";
import { graphCommand } from "./commands/graph.js";
import { indexCommand } from "./commands/index.js";
import { reportCommand } from "./commands/report.js";
import { searchCommand } from "./commands/search.js";
import { similarCommand } from "./commands/similar.js";
import { suggestCommand } from "./commands/suggest.js";
import { summarizeCommand } from "./commands/summarize.js";
import { tagCommand } from "./commands/tag.js";
import { themesCommand } from "./commands/themes.js";
import { trainCommand } from "./commands/train.js";
import { endQuietlyOnClosedPipe, reportFailure } from "./messages.js";
import { runCommandLine } from "./run.js";

// biome-ignore format: one a line
const evaluations: Command[] = [
  evaluateSearchCommand,
  evaluateTagsCommand,
  evaluateSuggestionsCommand,
  evaluateRatingsCommand,
];

// biome-ignore format: one a line, in the order of --help
const commands: Command[] = [
  extractCommand,
  summarizeCommand,
  graphCommand,
  reportCommand,
  trainCommand,
  indexCommand,
  searchCommand,
  similarCommand,
  tagCommand,
  themesCommand,
  distinctiveCommand,
  suggestCommand,
  completeCommand,
  countCommand,
  { ...evaluateCommand, subcommands: evaluations },
];

endQuietlyOnClosedPipe();
try {
  await runCommandLine(commands, process.argv.slice(2));
} catch (error) {
  reportFailure(error);
}

#!/usr/bin/env node
import type { Command } from "./command.js";
import { countCommand } from "./commands/count.js";
import { evaluateCommand } from "./commands/evaluate.js";
import { evaluateRatingsCommand } from "./commands/evaluate-ratings.js";
import { extractCommand } from "./commands/extract.js";
import { graphCommand } from "./commands/graph.js";
import { reportCommand } from "./commands/report.js";
import { endQuietlyOnClosedPipe, reportFailure } from "./messages.js";
import { runCommandLine } from "./run.js";

// biome-ignore format: one a line
const evaluations: Command[] = [
  evaluateRatingsCommand,
];

// biome-ignore format: one a line, in the order of --help
const commands: Command[] = [
  extractCommand,
  graphCommand,
  reportCommand,
  countCommand,
  { ...evaluateCommand, subcommands: evaluations },
];

endQuietlyOnClosedPipe();
try {
  await runCommandLine(commands, process.argv.slice(2));
} catch (error) {
  reportFailure(error);
}

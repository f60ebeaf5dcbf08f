// yargs takes longer to load than a short extraction takes to run, so a command loads only its parser.
import yargs from "yargs";
import type { Command } from "./command.js";
import { flagName } from "./flags.js";

// yargs 18 has it; its type package lags behind.
declare module "yargs" {
  interface Argv<T> {
    usageConfiguration(configuration: { "hide-types": boolean }): this;
  }
}

const PROGRAM: Pick<Command, "operands" | "describe" | "flags" | "examples"> = {
  operands: "COMMAND",
  describe: "Find the key phrases of documents, and search, tag and compare collections by them.",
  flags: {},
  examples: [
    ["extract article.md", "The ten best phrases of one file"],
    ["extract tickets.csv --keep --out tagged.csv", "Add a column of key phrases to a table"],
    ["extract --help", "Each command has its own options and examples"],
  ],
};

/** Prints the help of the last command in `path`, or of the program if there is none. */
export async function showHelp(commands: Command[], path: Command[]): Promise<void> {
  const {
    operands,
    describe,
    flags,
    examples,
    subcommands = [],
  } = path.at(-1) ?? { ...PROGRAM, subcommands: commands };
  const name = ["phraserank", ...path.map((command) => command.name)].join(" ");
  const help = yargs([])
    .scriptName(name)
    .locale("en")
    .usage(`${[name, operands, "[options]"].filter(Boolean).join(" ")}\n\n${describe}`)
    .usageConfiguration({ "hide-types": true })
    .wrap(Math.min(process.stdout.columns || 100, 120));
  for (const command of subcommands) help.command(command.name, command.describe);
  for (const [key, flag] of Object.entries(flags)) {
    help.option(flagName(key, flag), { describe: flag.describe, group: flag.group ?? "Options:" });
  }
  // Examples stay unwrapped, so that they can be copied.
  const lines = examples.map(([line, purpose]) => `  # ${purpose}\n  phraserank ${line}\n`);
  process.stdout.write(`${await help.getHelp()}\n\nExamples:\n${lines.join("\n")}`);
}

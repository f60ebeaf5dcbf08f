import { readFileSync } from "node:fs";
import yargs, { type Arguments, type Argv, type CommandModule } from "yargs";
import { OptionError } from "../support/errors.js";
import type { Command } from "./command.js";
import { flagName, inFlagTerms, yargsOptions } from "./flags.js";
import { type HelpPage, withHelp } from "./help.js";
import { noCommandError, usageError } from "./usage-errors.js";

const PROGRAM: HelpPage = {
  operands: "COMMAND",
  describe: "Find the key phrases of documents, and search, tag and compare collections by them.",
  examples: [
    ["extract article.md", "The ten best phrases of one file"],
    ["extract tickets.csv --keep --out tagged.csv", "Add a column of key phrases to a table"],
    ["extract --help", "Each command has its own options and examples"],
  ],
};

/** Words stay as typed: `007` is a file's name, and `--no-top`, `--format.x` and `--minWords` are unknown flags. */
const AS_TYPED = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "short-option-groups": false,
};

/** Lets yargs find the command and check its line, and then runs it. Help, version and completion end the process. */
export async function runCommandLine(commands: Command[], line: string[]): Promise<void> {
  const complaints: string[] = [];
  let chosen: { command: Command; depth: number } | undefined;

  function moduleOf(command: Command, path: string[]): CommandModule {
    return {
      command: command.name,
      describe: command.describe,
      builder(parser) {
        chosen = { command, depth: path.length };
        return withOperands(withHelp(parser, path, command), command)
          .options(yargsOptions(command.flags))
          .command((command.subcommands ?? []).map((inner) => moduleOf(inner, [...path, inner.name])));
      },
      handler() {},
    };
  }

  const parser = yargs(line[0] === "help" ? [...line.slice(1), "--help"] : line)
    .scriptName("phraserank")
    .locale("en")
    .parserConfiguration(AS_TYPED)
    .strictOptions()
    .help(false)
    .option("help", { alias: "h", type: "boolean", nargs: 0, describe: "Show help" })
    .usageConfiguration({ "hide-types": true })
    .wrap(null)
    .version(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version)
    .command(commands.map((command) => moduleOf(command, [command.name])))
    .completion("completion", "Print a script that makes bash or zsh complete commands and flags", offerFlagsOnDash)
    .fail((message) => complaints.push(message));

  let argv: Arguments = { _: [], $0: "" };
  try {
    argv = withHelp(parser, [], PROGRAM).parseSync();
  } catch (error) {
    // yargs goes on checking after a complaint, and trips over an unknown flag such as --constructor.
    if (complaints.length === 0) throw error;
  }
  if (!chosen) throw noCommandError(commands, line);
  const { command, depth } = chosen;
  const operands = argv._.slice(depth).map(String);
  if (complaints.length > 0) throw usageError(complaints, { command, line, operands });
  await run(command, operands, argv);
}

/** Operands are counted and left in `_`, because yargs' named positionals lose a lone `-` and all that follows `--`. */
function withOperands(parser: Argv, { operands = "" }: Command): Argv {
  const slots = operands.split(" ").filter(Boolean);
  const least = slots.filter((slot) => !slot.startsWith("[")).length;
  return parser.demandCommand(least, operands.includes("...") ? Number.POSITIVE_INFINITY : slots.length);
}

/** yargs would offer flags for an empty word too, where the shell should offer files. */
function offerFlagsOnDash(
  current: string,
  _argv: unknown,
  withDefaults: (use: (error: Error | null, words?: string[]) => void) => void,
  done: (words: string[]) => void,
): void {
  withDefaults((_error, words = []) => done(words.filter((word) => current.startsWith("-") || !word.startsWith("-"))));
}

async function run(command: Command, operands: string[], argv: Arguments): Promise<void> {
  const declared = Object.entries(command.flags);
  const flags = Object.fromEntries(declared.map(([key, flag]) => [key, argv[flagName(key, flag)]]));
  try {
    if (typeof flags.out === "string") {
      const { refuseInputAsOutput } = await import("./output/protect-inputs.js");
      const named = declared.flatMap(([key, flag]) => flag.files?.(flags[key]) ?? []);
      await refuseInputAsOutput(flags.out, [...(command.operandsAreText ? [] : operands), ...named], flags);
    }
    await command.run(operands, flags);
  } catch (error) {
    throw error instanceof OptionError ? new OptionError(inFlagTerms(error.message, command.flags)) : error;
  }
}

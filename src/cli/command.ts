import type { Argv } from "yargs";
import { OptionError } from "../errors.js";
import { type Flags, type FlagValues, flagName, inFlagTerms, readFlags } from "./flags.js";

// yargs 18 has both; its type package lags behind.
declare module "yargs" {
  interface Argv<T> {
    usageConfiguration(configuration: { "hide-types": boolean }): this;
    middleware(step: (parsed: Record<string, unknown>) => void, beforeValidation: boolean, global: boolean): this;
  }
}

export interface Command<Declared extends Flags = Flags> {
  name: string;
  describe: string;
  /** As `--help` shows them: "[INPUT...]" (any number), "GOLD..." (one or more), "[QUERY]" (one at most), "PREFIX". */
  operands?: string;
  /** The operands are words, such as a query, and name no files. */
  operandsAreText?: boolean;
  flags: Declared;
  /** Each a command line, less "phraserank", and what it does. */
  examples: [line: string, purpose: string][];
  subcommands?: Command[];
  /** Load the work with `await import()` here: every command's file is loaded at each start. */
  run(operands: string[], flags: FlagValues<Declared>): Promise<void>;
}

export function defineCommand<Declared extends Flags>(command: Command<Declared>): Command {
  return command as Command;
}

/** yargs only splits the line and prints help. It converts nothing, since it lets `--top abc` and the like through. */
export const PARSER_CONFIGURATION = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "short-option-groups": false,
};

export function register(parser: Argv, command: Command, parents: string[] = []): void {
  const path = [...parents, command.name];
  // Operands are not declared to yargs, which would drop a lone "-" and all that follows "--".
  parser.command(
    command.name,
    command.describe,
    (own) => declare(own, command, path),
    async (parsed) => {
      if (parsed.help) parser.showHelp("log");
      else await run(command, parsed._.slice(path.length).map(String), parsed);
    },
  );
}

function declare(parser: Argv, command: Command, path: string[]): void {
  const usage = ["$0", ...path, command.operands, "[options]"].filter(Boolean).join(" ");
  const examples = command.examples.map(([line, purpose]) => `  # ${purpose}\n  $0 ${line}`);
  parser.usage(`${usage}\n\n${command.describe}`).epilogue(`Examples:\n${examples.join("\n\n")}`);
  parser.middleware((parsed) => refuseUnknownFlags(command, parsed), true, false);
  for (const subcommand of command.subcommands ?? []) register(parser, subcommand, path);
  for (const [key, flag] of Object.entries(command.flags)) {
    const { describe, group = "Options:", isSwitch } = flag;
    const type = isSwitch ? "boolean" : "string";
    parser.option(flagName(key, flag), { describe, group, type, global: false, nargs: isSwitch ? 0 : 1 });
  }
}

async function run(command: Command, operands: string[], parsed: Record<string, unknown>): Promise<void> {
  checkOperands(command, operands);
  const flags = readFlags(command.flags, parsed);
  try {
    if (typeof flags.out === "string") {
      const { refuseInputAsOutput } = await import("./output/protect-inputs.js");
      const named = Object.entries(command.flags).flatMap(([key, flag]) => flag.files?.(flags[key]) ?? []);
      await refuseInputAsOutput(flags.out, [...(command.operandsAreText ? [] : operands), ...named], flags);
    }
    await command.run(operands, flags);
  } catch (error) {
    throw error instanceof OptionError ? new OptionError(inFlagTerms(error.message, command.flags)) : error;
  }
}

function refuseUnknownFlags({ name, flags }: Command, parsed: Record<string, unknown>): void {
  const known = Object.entries(flags).map(([key, flag]) => flagName(key, flag));
  const unknown = Object.keys(parsed).find((key) => ![...known, "_", "$0", "help", "h", "version"].includes(key));
  if (unknown === undefined) return;
  const typed = process.argv.find((word) => word === `-${unknown}`) ?? `--${unknown}`;
  const bare = (word: string): string => word.toLowerCase().replaceAll("-", "");
  const meant = known.find((flag) => bare(unknown).startsWith(bare(flag)) || bare(flag).startsWith(bare(unknown)));
  throw new OptionError(`${name} has no flag ${typed}${meant ? `; did you mean --${meant}?` : ""}`);
}

function checkOperands({ name, operands: shape = "" }: Command, operands: string[]): void {
  const slots = shape.split(" ").filter(Boolean);
  const missing = slots.filter((slot) => !slot.startsWith("["))[operands.length];
  if (missing) throw new OptionError(`${name} needs ${missing.replace("...", "")}`);
  if (!shape.includes("...") && operands.length > slots.length) {
    throw new OptionError(
      `unexpected ${JSON.stringify(operands[slots.length])}: ${name} takes ${shape || "only flags"}`,
    );
  }
}

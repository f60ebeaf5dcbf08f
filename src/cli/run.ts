import { readFileSync } from "node:fs";
import parseLine from "yargs-parser";
import { OptionError } from "../support/errors.js";
import type { Command } from "./command.js";
import { flagName, inFlagTerms, readFlags } from "./flags.js";

const COMMON_SWITCHES = ["help", "h", "version"];

/** The parser only splits the line. It converts nothing, since it would let `--top abc` and the like through. */
const CONFIGURATION = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "short-option-groups": false,
};

/** Runs the command that the first words name. */
export async function runCommandLine(commands: Command[], line: string[]): Promise<void> {
  const words = line[0] === "help" ? [...line.slice(1), "--help"] : line;
  const path: Command[] = [];
  for (let choices = commands; ; ) {
    const found = choices.find(({ name }) => name === words[path.length]);
    if (!found) break;
    path.push(found);
    choices = found.subcommands ?? [];
  }
  const command = path.at(-1);
  const { argv: parsed, error } = parse(words.slice(path.length), command);

  if (parsed.help || parsed.h) await (await import("./help.js")).showHelp(commands, path);
  else if (parsed.version) process.stdout.write(`${version()}\n`);
  else if (!command) {
    const fault = words[0]?.match(/^[^-]/) ? `unknown command ${JSON.stringify(words[0])}` : "give a command first";
    throw new OptionError(`${fault}; the commands are ${commands.map(({ name }) => name).join(", ")}`);
  } else if (error) {
    throw new OptionError(
      error.message
        .replace(/^Not enough arguments following: (.*)/, "--$1 needs a value")
        .replace(/^Argument unexpected for: (.*)/, "--$1 takes no value"),
    );
  } else {
    refuseUnknownFlags(command, parsed, words);
    await run(command, parsed._.map(String), parsed);
  }
}

function parse(words: string[], command: Command | undefined): parseLine.DetailedArguments {
  const switches = [...COMMON_SWITCHES];
  const valued: string[] = [];
  for (const [key, flag] of Object.entries(command?.flags ?? {})) {
    (flag.isSwitch ? switches : valued).push(flagName(key, flag));
  }
  return parseLine.detailed(words, {
    configuration: CONFIGURATION,
    boolean: switches,
    string: valued,
    narg: Object.fromEntries([...switches.map((name) => [name, 0]), ...valued.map((name) => [name, 1])]),
  });
}

function version(): string {
  return JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;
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

function refuseUnknownFlags({ name, flags }: Command, parsed: Record<string, unknown>, words: string[]): void {
  const known = Object.entries(flags).map(([key, flag]) => flagName(key, flag));
  const unknown = Object.keys(parsed).find((key) => key !== "_" && !known.includes(key));
  if (unknown === undefined) return;
  const typed = words.find((word) => word === `-${unknown}`) ?? `--${unknown}`;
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

import { OptionError } from "../support/errors.js";
import type { Command } from "./command.js";
import { flagName } from "./flags.js";

/** What was typed, as far as yargs got with it. */
export interface Attempt {
  command: Command;
  line: string[];
  operands: string[];
}

type Wording = (found: string, attempt: Attempt) => string;

/**
 * yargs' complaints in our words, the most telling first: an unknown flag takes the next word as its value, so that
 * an operand seems to be missing too.
 */
const WORDINGS: [complaint: RegExp, wording: Wording][] = [
  [/^Unknown arguments?: (.*?)(?:, |$)/s, unknownFlag],
  [/^Not enough arguments following: (.*)/, (name) => `--${name} needs a value`],
  [/^Argument unexpected for: (.*)/, (name) => `--${name} takes no value`],
  [/^Not enough non-option arguments: got (\d+)/, missingOperand],
  [/^Too many non-option arguments: .* of (\d+)/, extraOperand],
  [/^Missing required arguments?: ([^,]*)/, (name) => `--${name} is required`],
];

/** One error for all that yargs found wrong. Complaints that come from our own `coerce` are passed on as they are. */
export function usageError(complaints: string[], attempt: Attempt): OptionError {
  for (const [pattern, wording] of WORDINGS) {
    const found = complaints.map((complaint) => complaint.match(pattern)).find(Boolean);
    if (found) return new OptionError(wording(found[1], attempt));
  }
  return new OptionError(complaints[0]);
}

export function noCommandError(commands: Command[], [first]: string[]): OptionError {
  const fault = first?.match(/^[^-]/) ? `unknown command ${JSON.stringify(first)}` : "give a command first";
  return new OptionError(`${fault}; the commands are ${commands.map(({ name }) => name).join(", ")}`);
}

function unknownFlag(unknown: string, { command, line }: Attempt): string {
  const typed = line.includes(`-${unknown}`) ? `-${unknown}` : `--${unknown}`;
  const bare = (word: string): string => word.toLowerCase().replaceAll("-", "");
  const meant = Object.entries(command.flags)
    .map(([key, flag]) => flagName(key, flag))
    .find((known) => bare(unknown).startsWith(bare(known)) || bare(known).startsWith(bare(unknown)));
  return `${command.name} has no flag ${typed}${meant ? `; did you mean --${meant}?` : ""}`;
}

function missingOperand(given: string, { command }: Attempt): string {
  return `${command.name} needs ${command.operands?.split(" ")[Number(given)].replace("...", "")}`;
}

function extraOperand(most: string, { command, operands }: Attempt): string {
  return `unexpected ${JSON.stringify(operands[Number(most)])}: ${command.name} takes ${command.operands ?? "only flags"}`;
}

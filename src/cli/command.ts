import type { Flags, FlagValues } from "./flags.js";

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

import type { Arguments, Argv } from "yargs";
import type { Command } from "./command.js";

// yargs 18 has these; its type package lags behind.
declare module "yargs" {
  interface Argv<T> {
    usageConfiguration(configuration: { "hide-types": boolean }): this;
    middleware(callback: (argv: Arguments) => void, applyBeforeValidation: boolean, global: boolean): this;
  }
}

export type HelpPage = Pick<Command, "operands" | "describe" | "examples">;

/**
 * Has `--help` print yargs' page for the command at `path`, and exit. yargs' own `help()` is not used, because it also
 * answers to a last operand "help", as in `search get help`.
 */
export function withHelp(parser: Argv, path: string[], { operands, describe, examples }: HelpPage): Argv {
  function print(reference: string): void {
    // Examples stay unwrapped, so that they can be copied.
    const lines = examples.map(([line, purpose]) => `  # ${purpose}\n  phraserank ${line}\n`);
    process.stdout.write(`${reference}\n\nExamples:\n${lines.join("\n")}`);
  }
  return parser
    .usage(["$0", ...path, operands, "[options]"].filter(Boolean).join(" "))
    .usage("")
    .usage(describe)
    .middleware(
      ({ help }) => {
        if (!help) return;
        parser.wrap(Math.min(process.stdout.columns || 100, 120)).showHelp(print);
        process.exit();
      },
      true,
      false,
    );
}

import type { Problem } from "../documents/types.js";
import { InputError, OptionError } from "../support/errors.js";
import { printable } from "./output/printable.js";
import { clearProgress } from "./progress.js";

const EXIT_INPUT_FAILED = 1;
const EXIT_WRONG_USAGE = 2;

/** One line on stderr that does not change the exit code. */
export function note(message: string): void {
  clearProgress();
  process.stderr.write(`phraserank: ${printable(message)}\n`);
}

/** Reports a file or record that failed. The command goes on, and exits with 1. */
export function reportProblem({ place, cause }: Problem): void {
  note(`${place}: ${cause}`);
  process.exitCode = EXIT_INPUT_FAILED;
}

export function hasProblems(): boolean {
  return process.exitCode === EXIT_INPUT_FAILED;
}

/** Reports the error that ended a command. Only a fault of the program itself gets a stack trace. */
export function reportFailure(error: unknown): void {
  const isUsage = error instanceof OptionError;
  if (isUsage) note(`${error.message} (see --help)`);
  else if (error instanceof InputError || (error instanceof Error && "syscall" in error)) note(error.message);
  else {
    clearProgress();
    console.error(error);
  }
  process.exitCode = isUsage ? EXIT_WRONG_USAGE : EXIT_INPUT_FAILED;
}

/** `phraserank ... | head` is no failure. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(error);
    clearProgress();
    process.exit();
  });
  // Results are still wanted when nobody reads the messages.
  process.stderr.on("error", () => {});
}

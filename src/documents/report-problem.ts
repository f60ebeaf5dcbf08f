import { InputError } from "../support/errors.js";
import type { Problem } from "./types.js";

/** Tells the listener of a problem. Without a listener, the problem is thrown. */
export function reportOrThrow(problem: Problem, onProblem: ((problem: Problem) => void) | undefined): void {
  if (!onProblem) throw new InputError(`${problem.place}: ${problem.cause}`);
  onProblem(problem);
}

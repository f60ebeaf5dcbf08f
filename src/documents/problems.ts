import { InputError, LimitError } from "../support/errors.js";
import type { Problem, Reading, ReadOptions } from "./types.js";

/** Takes the place of a record or document that could not be read, so that problems keep the input's order. */
export class Failure {
  constructor(
    readonly place: string,
    readonly error: unknown,
  ) {}
}

const CAUSES = new Map([
  ["ENOENT", "no such file or folder"],
  ["ENOTDIR", "no such file or folder"],
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["EISDIR", "a folder, where a file is expected"],
  ["ELOOP", "a symbolic link that leads back to itself"],
  ["Z_BUF_ERROR", "the compressed data is cut short"],
  ["Z_DATA_ERROR", "the compressed data is damaged"],
]);

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES.get((error as NodeJS.ErrnoException).code ?? "") ?? error.message.replace(/\s+/g, " ").trim();
}

export function toInputError({ place, error }: Failure): InputError {
  const Kind = error instanceof LimitError ? LimitError : InputError;
  return new Kind(`${place}: ${causeOf(error)}`, { cause: error });
}

export function report(failure: Failure, { onProblem }: Pick<ReadOptions, "onProblem">): void {
  if (!onProblem) throw toInputError(failure);
  onProblem({ place: failure.place, cause: causeOf(failure.error) });
}

/** A listener that first enters each problem in the reading. */
export function noting(reading: Reading, onProblem: (problem: Problem) => void): (problem: Problem) => void {
  return (problem) => {
    reading.failed.add(problem.place);
    onProblem(problem);
  };
}

/** Readers yield many items at a time: a step through an async generator costs as much as parsing a short line. */
export type Batches<Item> = AsyncIterable<(Item | Failure)[]>;

/** Ends the batches with a failure of the whole file instead of throwing. */
export async function* guarded<Item>(path: string, batches: Batches<Item>): Batches<Item> {
  try {
    yield* batches;
  } catch (error) {
    yield [new Failure(path, error)];
  }
}

export async function* deliver<Item>(
  batches: Batches<Item>,
  options: Pick<ReadOptions, "onProblem">,
): AsyncGenerator<Item> {
  for await (const batch of batches) {
    for (const item of batch) {
      if (item instanceof Failure) report(item, options);
      else yield item;
    }
  }
}

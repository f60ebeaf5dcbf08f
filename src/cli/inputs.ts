import { noting } from "../documents/problems.js";
import type { DocumentStream, Problem, ReadOptions, SourceDocument } from "../documents/types.js";
import { InputError } from "../support/errors.js";
import { hasProblems, note, reportProblem } from "./messages.js";
import { withProgress } from "./progress.js";
import type { InputFlags, OutputFlags } from "./shared-flags.js";

type Flags = InputFlags & Pick<OutputFlags, "out">;

export function readOptions(flags: InputFlags): ReadOptions {
  const { input, encoding, headerless, textFields, titleField, idField, tagsField } = flags;
  return {
    input: input?.toLowerCase(),
    encoding,
    headerless,
    textFields,
    titleField,
    idField,
    tagsField,
    onProblem: reportProblem,
  };
}

/**
 * The documents of a command's operands. Problems, skipped files and progress go to stderr. Finding none is a failure,
 * unless `mayBeEmpty`.
 */
export function readInputs(inputs: string[], flags: Flags, mayBeEmpty = false): DocumentStream {
  const reading = { inputs, idField: flags.idField, failed: new Set<string>() };
  return Object.assign(documentsOf(inputs, flags, noting(reading, reportProblem), mayBeEmpty), { reading });
}

async function* documentsOf(
  inputs: string[],
  flags: Flags,
  onProblem: (problem: Problem) => void,
  mayBeEmpty: boolean,
): AsyncGenerator<SourceDocument> {
  const { readDocuments } = await import("../documents/index.js");
  if (process.stderr.isTTY && inputs.length === 0 && process.stdin.isTTY) {
    note("reading standard input; end it with Ctrl-D, or name a file");
  }
  const examples: string[] = [];
  let skipped = 0;
  const onSkip = (path: string): void => {
    if (skipped++ < 3) examples.push(path);
  };
  let isEmpty = true;
  for await (const document of withProgress(readDocuments(inputs, { ...readOptions(flags), onProblem, onSkip }))) {
    isEmpty = false;
    yield document;
  }
  if (skipped > 0) {
    const names = `${examples.join(", ")}${skipped > examples.length ? ", ..." : ""}`;
    note(`skipped ${skipped} ${skipped === 1 ? "file" : "files"}, hidden or of no known format: ${names}`);
  }
  if (!isEmpty || mayBeEmpty) return;
  // A mistyped input must not replace yesterday's results with an empty file.
  if (flags.out !== undefined) throw new InputError(`no documents were read, so ${flags.out} was not written`);
  if (!hasProblems()) onProblem({ place: inputs.join(", ") || "standard input", cause: "no documents to read" });
}

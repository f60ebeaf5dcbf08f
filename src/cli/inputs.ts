import type { ReadOptions, SourceDocument } from "../documents/types.js";
import { note, reportProblem } from "./messages.js";
import { withProgress } from "./progress.js";
import type { InputFlags } from "./shared-flags.js";

export function readOptions({ input, encoding, textFields, titleField, idField, tagsField }: InputFlags): ReadOptions {
  return {
    input: input?.toLowerCase(),
    encoding,
    textFields,
    titleField,
    idField,
    tagsField,
    onProblem: reportProblem,
  };
}

/** The documents of a command's operands. Problems, skipped files and progress go to stderr. */
export async function* readInputs(inputs: string[], flags: InputFlags): AsyncGenerator<SourceDocument> {
  const { readDocuments } = await import("../documents/index.js");
  if (process.stderr.isTTY && inputs.length === 0 && process.stdin.isTTY) {
    note("reading standard input; end it with Ctrl-D, or name a file");
  }
  const examples: string[] = [];
  let skipped = 0;
  const onSkip = (path: string): void => {
    if (skipped++ < 3) examples.push(path);
  };
  yield* withProgress(readDocuments(inputs, { ...readOptions(flags), onSkip }));
  if (skipped > 0) {
    const names = `${examples.join(", ")}${skipped > examples.length ? ", ..." : ""}`;
    note(`skipped ${skipped} ${skipped === 1 ? "file" : "files"}, hidden or of no known format: ${names}`);
  }
}

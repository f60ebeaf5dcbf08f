import type { CountOptions } from "../collection/counts/count.js";
import type { ReadCountsOptions } from "../collection/counts/counts-file.js";
import type { PhraseCounts } from "../collection/counts/phrase-counts.js";
import type { SourceDocument, SourceRecord } from "../documents/types.js";
import { InputError, OptionError } from "../support/errors.js";
import { type Flags, type FlagValues, fileFlag, flagName, repeatedFlag, textFlag } from "./flags.js";
import { withSmallHeap } from "./heap.js";
import { readInputs } from "./inputs.js";
import { hasProblems, note, reportProblem } from "./messages.js";
import { extractionFlags, inputFlags, tagsFlags, workerFlags } from "./shared-flags.js";

export const byFlag = textFlag("Group the documents by this field; a list puts a document in each of its groups");
export const fieldsFlag = repeatedFlag(
  "Also suggest the values of this field, such as author; may be repeated",
  "field",
);

export const countsFlag = fileFlag('Use counts saved by "count" instead of reading documents');

/** What the commands that count phrases share. */
export const countingFlags = {
  pattern: textFlag('Count the matches of a pattern of word classes, such as "A*N+", instead of candidate phrases'),
  ...inputFlags,
  ...tagsFlags,
  ...extractionFlags,
  ...workerFlags,
};

const allFlags = { by: byFlag, fields: fieldsFlag, ...countingFlags };
type CountingFlags = Partial<FlagValues<typeof allFlags>>;

/** Lets a command add what its job needs to the options that the flags give. */
type Adapt = (given: CountOptions) => CountOptions;

export async function countDocuments(
  inputs: string[],
  flags: CountingFlags,
  adapt: Adapt,
  onMissing: (message: string) => void,
): Promise<PhraseCounts> {
  const { countPhrases } = await import("../collection/counts/count.js");
  const { extractionOptions } = await import("./extraction-options.js");
  const { by, fields, pattern, workers } = flags;
  const options = adapt({
    ...(await extractionOptions(flags)),
    by,
    fields,
    pattern,
    workers,
    onProblem: reportProblem,
  });
  const counts = await countPhrases(
    watchingFields(withSmallHeap(readInputs(inputs, flags)), [by ?? [], fields ?? []].flat(), onMissing),
    options,
  );
  if (counts.documents === 0 && hasProblems()) throw new InputError("no document could be read");
  return counts;
}

/** Passes documents on, and at their end tells of a field for which none had a value: most likely it was mistyped. */
async function* watchingFields(
  documents: AsyncIterable<SourceDocument>,
  fields: string[],
  onMissing: (message: string) => void,
): AsyncGenerator<SourceDocument> {
  const { fieldValues } = await import("../collection/counts/field-values.js");
  let unseen = fields;
  let first: SourceDocument | undefined;
  for await (const document of documents) {
    first ??= document;
    if (unseen.length > 0) unseen = unseen.filter((field) => fieldValues(document, field).length === 0);
    yield document;
  }
  if (!first || unseen.length === 0) return;
  const known = Object.keys(first.fields).join(", ") || "no fields";
  onMissing(`no document has a value for "${unseen[0]}"; the first has ${known}`);
}

/** The counts that a command works on: those of `--counts`, or else of its inputs. */
export async function countsOf(
  inputs: string[],
  flags: CountingFlags & { counts?: string },
  adapt: Adapt,
): Promise<PhraseCounts> {
  if (flags.counts === undefined)
    return countDocuments(inputs, flags, adapt, (message) => {
      throw new OptionError(message);
    });
  if (inputs.length > 0) throw new OptionError("give either inputs or --counts, not both");
  refuseCountingFlags({ ...flags, minWords: undefined }, "--counts");
  return savedCounts([flags.counts]);
}

/** Saved counts that will be merged or compared with others. */
export async function countsToCombine(inputs: string[]): Promise<PhraseCounts> {
  let unchecked: string | undefined;
  const counts = await savedCounts(inputs, { onUnchecked: (place) => (unchecked ??= place) });
  if (unchecked) note(`${unchecked}: counts of version 1 do not record their flags, so those were not compared`);
  return counts;
}

/** Adds up files of saved counts. Any bad line ends the command: a sum with a part missing would look right. */
async function savedCounts(inputs: string[], options?: ReadCountsOptions): Promise<PhraseCounts> {
  const { readCounts } = await import("../collection/counts/counts-file.js");
  const { listFiles, readRecords } = await import("../documents/index.js");
  async function* records(): AsyncGenerator<SourceRecord> {
    for (const input of inputs.length > 0 ? inputs : ["-"]) {
      const files = await listFiles([input], { input: "jsonl" });
      for (const path of files.length > 0 ? files : [input]) yield* readRecords(path, { input: "jsonl" });
    }
  }
  return readCounts(records(), options);
}

/** Saved counts cannot be made anew, so a flag that shapes counting would silently do nothing. */
export function refuseCountingFlags(flags: CountingFlags, reason: string): void {
  for (const [key, flag] of Object.entries(allFlags as Flags)) {
    if (key !== "workers" && key !== "input" && flags[key as keyof CountingFlags] !== undefined) {
      throw new OptionError(`--${flagName(key, flag)} applies when documents are counted, not with ${reason}`);
    }
  }
}

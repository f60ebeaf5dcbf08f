import type { CountOptions } from "../collection/count.js";
import type { PhraseCounts } from "../collection/phrase-counts.js";
import type { SourceRecord } from "../documents/types.js";
import { InputError, OptionError } from "../errors.js";
import { extractionOptions } from "./extraction-options.js";
import { type Flags, type FlagValues, flagName, repeatedFlag, textFlag } from "./flags.js";
import { readInputs } from "./inputs.js";
import { hasProblems, reportProblem } from "./messages.js";
import { extractionFlags, inputFlags, tagsFlags, workerFlags } from "./shared-flags.js";

export const byFlag = textFlag("Group the documents by this field; a list puts a document in each of its groups");
export const fieldsFlag = repeatedFlag(
  "Also suggest the values of this field, such as author; may be repeated",
  "field",
);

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

export async function countOptions(flags: CountingFlags): Promise<CountOptions> {
  const { by, fields, pattern, workers } = flags;
  return { ...(await extractionOptions(flags)), by, fields, pattern, workers, onProblem: reportProblem };
}

export async function countDocuments(
  inputs: string[],
  flags: CountingFlags,
  more: CountOptions = {},
): Promise<PhraseCounts> {
  const { countPhrases } = await import("../collection/count.js");
  const counts = await countPhrases(readInputs(inputs, flags), { ...(await countOptions(flags)), ...more });
  if (counts.documents === 0 && hasProblems()) throw new InputError("no document could be read");
  return counts;
}

/** Adds up files of saved counts. Any bad line ends the command: a sum with a part missing would look right. */
export async function savedCounts(inputs: string[]): Promise<PhraseCounts> {
  const { readCounts } = await import("../collection/counts-file.js");
  const { listFiles, readRecords } = await import("../documents/index.js");
  async function* records(): AsyncGenerator<SourceRecord> {
    for (const input of inputs.length > 0 ? inputs : ["-"]) {
      const files = await listFiles([input], { input: "jsonl" });
      for (const path of files.length > 0 ? files : [input]) yield* readRecords(path, { input: "jsonl" });
    }
  }
  return readCounts(records());
}

/** Saved counts cannot be made anew, so a flag that shapes counting would silently do nothing. */
export function refuseCountingFlags(flags: CountingFlags, reason: string): void {
  for (const [key, flag] of Object.entries(allFlags as Flags)) {
    if (key !== "workers" && key !== "input" && flags[key as keyof CountingFlags] !== undefined) {
      throw new OptionError(`--${flagName(key, flag)} applies when documents are counted, not with ${reason}`);
    }
  }
}

import { fstatSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { OptionError } from "../../support/errors.js";
import { readOptions } from "../inputs.js";
import type { InputFlags } from "../shared-flags.js";

/** Refuses an `--out` that is one of the inputs under any name: a link, a member of a folder or glob, standard input. */
export async function refuseInputAsOutput(out: string, inputs: string[], flags: InputFlags = {}): Promise<void> {
  const target = statOf(out);
  if (target?.isDirectory()) throw new OptionError(`--out ${out} is a folder; give a file name`);
  // Better now than after an hour of work.
  if (!statOf(dirname(out))?.isDirectory()) throw new OptionError(`--out ${out}: its folder does not exist`);
  if (!target?.isFile()) return;
  const { listFiles } = await import("../../documents/index.js");
  const files = await listFiles(inputs, { input: readOptions(flags).input });
  const isTarget = (file?: Stats): boolean => file?.ino === target.ino && file.dev === target.dev;
  if (isTarget(fstatSync(0)) || files.some((path) => isTarget(statOf(path)))) {
    throw new OptionError(`--out ${out} is also an input; choose another name`);
  }
}

/** Whatever is wrong with a path is reported by the code that opens it. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

import { resolve } from "node:path";
import { OptionError } from "../support/errors.js";
import { refuseInputAsOutput } from "./output/protect-inputs.js";
import type { InputFlags, OutputFlags } from "./shared-flags.js";

/** Refuses a file that a flag would write beside the results, if it is an input or where the results go. */
export async function checkSecondOutput(
  flag: string,
  path: string,
  inputs: string[],
  flags: InputFlags & OutputFlags,
): Promise<void> {
  if (resolve(path) === resolve(flags.out ?? "-")) throw new OptionError(`${flag} needs a file of its own`);
  await refuseInputAsOutput(path, inputs, flags).catch((error) => {
    throw error instanceof OptionError ? new OptionError(error.message.replace("--out", flag)) : error;
  });
}

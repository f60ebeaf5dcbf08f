import { listFiles, readText } from "../documents/index.js";
import { reportOrThrow } from "../documents/report-problem.js";
import type { ReadOptions } from "../documents/types.js";
import { InputError } from "../support/errors.js";
import { callback, checkOptions, checkValue, strings } from "../support/rules.js";
import { parseRatings, type RatingsFile } from "./ratings-file.js";

/** Reads the named ratings files, and the JSON files in any folder or glob. */
export async function readRatings(
  inputs: string[],
  options: Pick<ReadOptions, "onProblem"> = {},
): Promise<RatingsFile[]> {
  checkValue("inputs", inputs, strings);
  checkOptions(options, { onProblem: callback });
  const files: RatingsFile[] = [];
  for (const input of inputs) {
    const found = (await listFiles([input])).filter((path) => /\.json(\.gz)?$/i.test(path));
    for (const place of found.length > 0 ? found : [input]) {
      try {
        files.push(parseRatings(await readText(place)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const cause = error.message.replace(`${place}: `, "");
        reportOrThrow({ place, cause }, options.onProblem);
      }
    }
  }
  return files;
}

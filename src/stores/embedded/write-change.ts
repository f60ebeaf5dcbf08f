import { access, constants, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { differingSetting } from "../../corpus/settings.js";
import type { Change, ChangeSummary } from "../../corpus/store.js";
import { InputError } from "../../support/errors.js";
import { explainingFailures, updateWhole } from "../../support/write-whole.js";
import { applyChange } from "./apply-change.js";
import { collectBatch } from "./batch.js";
import { homeOf, relativePaths } from "./home.js";
import { indexFileBytes, openIndexFile } from "./index-file.js";

/** Documents are collected before the lock is taken, and merged into whatever the file holds by then. */
export async function writeChange(path: string, change: Change): Promise<ChangeSummary> {
  // A folder that cannot be written should fail now, not after an hour of analysis.
  await explainingFailures(path, async () => {
    await mkdir(dirname(path), { recursive: true });
    await access(dirname(path), constants.W_OK);
  });
  const batch = await collectBatch(change);
  const outdated = await change.outdated?.();
  let summary!: ChangeSummary;
  await updateWhole(path, async () => {
    const file = await openIndexFile(path);
    try {
      const old = file?.contents;
      const unset = { stopWords: undefined, keepWords: undefined, terms: undefined };
      const differing = old && differingSetting({ ...unset, ...change.settings }, old.settings);
      if (differing) {
        throw new InputError(`${path} was built with another setting of ${differing}, so nothing was written to it`);
      }
      const { contents, ...result } = await applyChange(old, batch, change, outdated);
      summary = result.summary;
      const home = relativePaths(contents).length > 0 ? homeOf(path, old) : undefined;
      return indexFileBytes({ ...contents, home });
    } finally {
      file?.close();
    }
  });
  return summary;
}

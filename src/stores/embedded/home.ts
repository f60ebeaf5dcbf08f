import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { real } from "../../corpus/identity/origins.js";
import type { IndexedFile } from "../../corpus/store.js";
import type { Contents } from "./contents.js";
import { countsOf } from "./postings.js";
import type { Stored } from "./stored.js";

export function indexedFiles({ files }: Stored<Contents>): IndexedFile[] {
  return countsOf(files).map(([json]) => JSON.parse(json));
}

export function relativePaths(contents: Stored<Contents>): string[] {
  return indexedFiles(contents)
    .flatMap(({ path, link = path }) => [path, link])
    .filter((path) => !isAbsolute(path));
}

/** The folder to which an index's paths are relative: its own, unless it has moved and left its files behind. */
export function homeOf(path: string, contents: Stored<Contents> | undefined): string {
  const here = dirname(real(path));
  if (contents?.home === undefined || contents.home === here) return here;
  const paths = relativePaths(contents);
  const [foundHere, foundThere] = [here, contents.home].map(
    (folder) => paths.filter((file) => existsSync(join(folder, file))).length,
  );
  // A copy of a project soon differs from the original by a file or two.
  return 2 * foundHere > foundThere ? here : contents.home;
}

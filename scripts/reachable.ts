import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** Any quoted relative path, so that a worker's address counts as an import does. */
const RELATIVE_PATH = /(?<=")\.\.?\/[\w./-]+\.c?js(?=")/g;

/** The built files that the roots lead to, with the roots. A declaration file leads to declaration files. */
export function reachable(roots: string[]): Set<string> {
  const files = new Set(roots.map((root) => posix.normalize(root)));
  for (const file of files) {
    for (const path of readFileSync(file, "utf8").match(RELATIVE_PATH) ?? []) {
      const target = posix.join(
        posix.dirname(file),
        /\.d\.c?ts$/.test(file) ? path.replace(/\.(c?)js$/, ".d.$1ts") : path,
      );
      if (existsSync(target)) files.add(target);
    }
  }
  return files;
}

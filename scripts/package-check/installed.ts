import { equal, ok } from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { firstCommands } from "../../test/support/doc-blocks.js";
import type { Project } from "./project.js";

/** Files whose absence no command would show. Without the worker, a batch stays on one thread. */
const REQUIRED = [
  "dist/batch/worker.js",
  "LICENSE",
  "dist/cli/BUNDLED-LICENSES.txt",
  ...["README.md", "compromise-notice.txt", "eld-notice.txt", "stopword-notice.txt"].map((name) => `dist/data/${name}`),
];

/** Each starts threads or a process from files that nothing imports, which must still be in the package. */
const THREADED = ["extract", "summarize", "count", "themes", "index --index posts.idx", "report --out posts.html"];

/** Checks a project that has installed the package and nothing else, and prints its size. */
export function checkInstalled({ folder, run, write }: Project): void {
  const installed = join(folder, "node_modules/phraserank");
  for (const file of REQUIRED) ok(existsSync(join(installed, file)), `${file} is not in the package`);

  const { commands, output } = firstCommands(readFileSync(join(installed, "README.md"), "utf8"));
  equal(run("bash -eo pipefail", commands), output);
  console.log("the README's first commands print what it shows");

  const post = (id: number): string =>
    JSON.stringify({ id, text: `Wind turbine ${id} stands in deep water. `.repeat(100) });
  write({ "posts.jsonl": Array.from({ length: 800 }, (_, id) => post(id)).join("\n") });
  const pdf = join(process.cwd(), "test/documents/fixtures/tides.pdf");
  for (const command of THREADED)
    run(`phraserank ${command} posts.jsonl "${pdf}" --workers 2 >output.txt 2>&1 || (cat output.txt; false)`);

  console.log(
    `the package takes ${sizeOf(installed)}, and ${sizeOf(join(folder, "node_modules"))} with its dependencies`,
  );
}

function sizeOf(folder: string): string {
  const files = globSync("**", { cwd: folder, dot: true, absolute: true, followSymbolicLinks: false });
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  return `${(bytes / 1e6).toFixed(1)} MB in ${files.length} files`;
}

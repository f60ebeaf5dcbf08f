import type { Dirent } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { InputError } from "../support/errors.js";
import { STANDARD_INPUT } from "./bytes.js";
import { formatOfPath } from "./formats.js";
import { Failure } from "./problems.js";
import type { ReadOptions } from "./types.js";

/** The files that the inputs stand for, in reading order. No inputs means standard input. */
export async function* inputFiles(inputs: string[], options: ReadOptions): AsyncGenerator<string | Failure> {
  for (const input of inputs.length > 0 ? inputs : [STANDARD_INPUT]) {
    if (input === STANDARD_INPUT) {
      yield input;
      continue;
    }
    const found = await stat(input).catch((error: unknown) => new Failure(input, error));
    if (found instanceof Failure) yield* /[*?[{]/.test(input) ? matchGlob(input, options) : [found];
    else if (found.isDirectory()) yield* walk(input, options);
    else yield input;
  }
}

/** Depth first, by code unit: the same order on every system and in every locale. */
async function* walk(folder: string, options: ReadOptions): AsyncGenerator<string | Failure> {
  let entries: Dirent[];
  try {
    entries = await readdir(folder, { withFileTypes: true });
  } catch (error) {
    return yield new Failure(folder, error);
  }
  for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    const hidden = entry.name.startsWith(".");
    if (entry.isDirectory()) {
      if (!hidden && entry.name !== "node_modules") yield* walk(path, options);
    } else if (!hidden && isWanted(path, options) && (entry.isFile() || (await leadsToFile(path)))) yield path;
    else options.onSkip?.(path);
  }
}

/** Links to folders can form circles, and a pipe would wait for ever. A broken link fails when it is read. */
function leadsToFile(path: string): Promise<boolean> {
  return stat(path).then(
    (target) => target.isFile(),
    () => true,
  );
}

async function* matchGlob(pattern: string, options: ReadOptions): AsyncGenerator<string | Failure> {
  const { glob } = await import("tinyglobby");
  const paths = await glob(pattern, {
    absolute: isAbsolute(pattern),
    expandDirectories: false,
    ignore: pattern.includes("node_modules")
      ? []
      : [resolve(pattern.replace(/[^/]*[*?[{].*/, ""), "**/node_modules/**")],
  });
  if (paths.length === 0) yield new Failure(pattern, new InputError("no file matches"));
  for (const path of paths.sort()) {
    if (isWanted(path, options)) yield path;
    else options.onSkip?.(path);
  }
}

function isWanted(path: string, { input }: ReadOptions): boolean {
  // Word keeps a lock file named ~$name.docx beside every open document.
  return (input !== undefined || formatOfPath(path) !== undefined) && !/(^|[\\/])~\$[^\\/]*$/.test(path);
}

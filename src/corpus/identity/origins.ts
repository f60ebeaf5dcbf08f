import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { IndexedFile } from "../store.js";

export type Location = Omit<IndexedFile, "name">;

/** Gives each file one name, however its path is spelt and from whichever folder. */
export class Origins {
  readonly #folder: string | undefined;
  #last?: { path: string; location: Location | undefined };

  /** Paths beneath `folder` are kept relative, so that an index can move together with its files. */
  constructor(folder: string | undefined) {
    this.#folder = folder;
  }

  /** Undefined for standard input and other pipes. A file that has gone is placed by its folder. */
  locate(path: string): Location | undefined {
    if (this.#last?.path !== path) this.#last = { path, location: this.#find(path) };
    return this.#last.location;
  }

  absolute(stored: string): string {
    return resolve(this.#folder ?? "", stored);
  }

  /** Those of `files` that were found in one of these folders, and are certainly there no more. */
  missingFrom(folders: readonly string[], files: IndexedFile[]): IndexedFile[] {
    const readable = folders.filter((folder) => attempt(() => readdirSync(folder))).map(real);
    return files.filter(({ path, link = path }) => {
      const found = this.absolute(link);
      if (!readable.some((folder) => isBeneath(found, folder))) return false;
      try {
        return realpathSync.native(found) !== this.absolute(path) || !statSync(found).isFile();
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        return code === "ENOENT" || code === "ENOTDIR";
      }
    });
  }

  #find(spelt: string): Location | undefined {
    if (spelt === "-" || /^\/(dev|proc\/self)\/(stdin|fd\/)/.test(spelt)) return undefined;
    if (attempt(() => statSync(spelt))?.isFile() === false) return undefined;
    const [path, link] = [real(spelt), join(real(dirname(spelt)), basename(spelt))].map((full) => this.#stored(full));
    return path === link ? { path } : { path, link };
  }

  #stored(path: string): string {
    return this.#folder && isBeneath(path, this.#folder) ? relative(this.#folder, path).replaceAll(sep, "/") : path;
  }
}

/** An absolute path, with the links resolved in as much of it as exists. */
export function real(path: string): string {
  const full = resolve(path);
  const found = attempt(() => realpathSync.native(path));
  return found ?? (dirname(full) === full ? full : join(real(dirname(full)), basename(full)));
}

function isBeneath(path: string, folder: string): boolean {
  const rest = relative(folder, path);
  return rest !== "" && rest.split(sep)[0] !== ".." && !isAbsolute(rest);
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

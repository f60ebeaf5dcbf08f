import { rmSync } from "node:fs";
import { access, constants, open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "./errors.js";

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const WRITE_FAILURES = new Map([
  ["ENOENT", "its folder does not exist"],
  ["ENOTDIR", "its folder does not exist"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission denied"],
  ["EROFS", "the file system is read-only"],
  ["ENOSPC", "the disk is full"],
]);

const drafts = new Set<string>();

function removeDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/**
 * Writes a file whole or not at all: a hidden draft beside it is filled, flushed and renamed. If `content` throws or
 * the process dies, an older file stays as it was. Its permissions are kept, and a link to it stays a link.
 */
export async function writeWhole(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  try {
    // A device or pipe such as /dev/null must be written to, never replaced.
    if (existing && !existing.isFile()) await writeFile(path, content);
    else await replace(existing ? await realpath(path) : path, content, existing?.mode);
  } catch (error) {
    const reason = WRITE_FAILURES.get((error as NodeJS.ErrnoException).code ?? "");
    throw reason ? new InputError(`cannot write ${path}: ${reason}`, { cause: error }) : error;
  }
}

async function replace(path: string, content: Content, mode: number | undefined): Promise<void> {
  // Renaming would succeed even over a file that its owner has made read-only.
  if (mode !== undefined) await access(path, constants.W_OK);
  const draft = join(dirname(path), `.${basename(path).slice(0, 40)}.${Math.random().toString(36).slice(2)}.tmp`);
  const file = await open(draft, "wx", mode);
  if (drafts.size === 0) process.on("exit", removeDrafts);
  drafts.add(draft);
  try {
    try {
      if (mode !== undefined) await file.chmod(mode);
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } finally {
    rmSync(draft, { force: true });
    drafts.delete(draft);
    if (drafts.size === 0) process.off("exit", removeDrafts);
  }
}

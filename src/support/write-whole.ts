import type { Stats } from "node:fs";
import { access, constants, type FileHandle, realpath, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type Draft, openDraft } from "./draft.js";
import { InputError } from "./errors.js";

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const WRITE_FAILURES = new Map([
  ["ENOENT", "its folder does not exist"],
  ["ENOTDIR", "its folder does not exist"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["EROFS", "the file system is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "it is larger than this system allows a file to be"],
]);

/**
 * Writes a file whole or not at all: a hidden draft beside it is filled, flushed and renamed. If `content` throws or
 * the process dies, an older file stays as it was. Its owner and permissions are kept, and a link to it stays a link.
 */
export function writeWhole(path: string, content: Content): Promise<void> {
  return explainingFailures(path, async () => {
    const { target, existing } = await findTarget(path);
    // A device or pipe such as /dev/null must be written to, never replaced.
    if (existing && !existing.isFile()) return writeFile(path, content);
    const name = `.${basename(target).slice(0, 40)}.${Math.random().toString(36).slice(2)}.tmp`;
    await publish(await openDraft(join(dirname(target), name), existing?.mode), target, existing, () => content);
  });
}

/**
 * `writeWhole` for content that is made from the file itself. Such writers take turns, so none undoes another's work.
 * `produce` runs during the turn, and runs again if the turn was lost.
 */
export function updateWhole(path: string, produce: () => Content | Promise<Content>): Promise<void> {
  return explainingFailures(path, async () => {
    const { takeTurn } = await import("./writer-turns.js");
    for (;;) {
      const { target, existing } = await findTarget(path);
      const draft = await takeTurn(target, existing?.mode);
      try {
        return await publish(draft, target, existing, produce);
      } catch (error) {
        const { code, path: missing } = error as NodeJS.ErrnoException;
        if (code !== "ENOENT" || missing !== draft.path) throw error;
      }
    }
  });
}

/** Turns what the system says of a failed write into a message that names the file. */
export async function explainingFailures(path: string, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    const reason = WRITE_FAILURES.get((error as NodeJS.ErrnoException).code ?? "");
    throw reason ? new InputError(`cannot write ${path}: ${reason}`, { cause: error }) : error;
  }
}

async function findTarget(path: string): Promise<{ target: string; existing?: Stats }> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing?.isFile()) return { target: path, existing };
  // Renaming would succeed even over a file that its owner has made read-only.
  await access(path, constants.W_OK);
  return { target: await realpath(path), existing };
}

async function publish(
  draft: Draft,
  target: string,
  existing: Stats | undefined,
  produce: () => Content | Promise<Content>,
): Promise<void> {
  try {
    if (existing) await inheritAccess(draft.file, existing);
    await writeFile(draft.file, await produce());
    await draft.file.sync();
    await draft.file.close();
    await rename(draft.path, target);
  } finally {
    await draft.discard();
  }
}

/** Only root may give a file away. Anyone else can keep its group, if they belong to it. */
async function inheritAccess(file: FileHandle, { uid, gid, mode }: Stats): Promise<void> {
  await file
    .chown(uid, gid)
    .catch(() => file.chown(-1, gid))
    .catch(() => {});
  await file.chmod(mode);
}

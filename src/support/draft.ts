import { rmSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** An unfinished file. It is removed when the process exits or is interrupted. */
export interface Draft {
  path: string;
  file: FileHandle;
  /** Closes it, and removes it unless it has been renamed. */
  discard(): Promise<void>;
}

const paths = new Set<string>();

export async function openDraft(path: string, mode?: number): Promise<Draft> {
  if (paths.size === 0) watchProcess("on");
  paths.add(path);
  function forget(): void {
    paths.delete(path);
    if (paths.size === 0) watchProcess("off");
  }
  try {
    const file = await open(path, "wx", mode);
    async function discard(): Promise<void> {
      try {
        await file.close();
      } finally {
        rmSync(path, { force: true });
        forget();
      }
    }
    return { path, file, discard };
  } catch (error) {
    forget();
    throw error;
  }
}

function watchProcess(action: "on" | "off"): void {
  process[action]("exit", removeDrafts);
  // First in line, so that it still sees a listener that was added with `once`.
  for (const signal of SIGNALS) process[action === "on" ? "prependListener" : action](signal, onSignal);
}

function removeDrafts(): void {
  for (const path of paths) rmSync(path, { force: true });
}

/** Ends the process as the signal would have. A program with its own listener decides for itself. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  removeDrafts();
  watchProcess("off");
  // Windows cannot raise these signals, and a container's first process ignores them.
  if (process.platform !== "win32") process.kill(process.pid, signal);
  process.exit(128 + constants.signals[signal]);
}

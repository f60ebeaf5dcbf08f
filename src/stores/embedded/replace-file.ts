import { createHash, randomBytes } from "node:crypto";
import { chmod, type FileHandle, open, readdir, realpath, rename, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";

/*
 * A writer's unfinished file is also its lock. It creates that draft, then lists the folder, and goes on only if no
 * other live draft is there: of two writers, at least one sees the other. The rename that publishes the draft
 * releases the lock. A stale draft is deleted, so a writer wrongly taken for dead cannot publish, and starts again.
 */

const STALE_AFTER_MS = 15_000;
const DRAFT_SUFFIX = /^\.([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.draft$/;
const HOST = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

// On its own thread, because building an index keeps the main one busy for longer than STALE_AFTER_MS.
const HEARTBEAT = `
  const { utimes } = require("node:fs");
  const { workerData } = require("node:worker_threads");
  setInterval(() => utimes(workerData, new Date(), new Date(), () => {}), 1000);`;

interface Draft {
  path: string;
  file: FileHandle;
}

/** Runs `fill` while no other writer of `path` runs, then puts what it wrote in the place of `path`, atomically. */
export async function replaceFile<Result>(path: string, fill: (file: FileHandle) => Promise<Result>): Promise<Result> {
  const target = (await unlessMissing(realpath(path))) ?? resolve(path);
  for (;;) {
    const draft = await claim(target);
    const heartbeat = new Worker(HEARTBEAT, { eval: true, workerData: draft.path, execArgv: [] });
    try {
      const old = await unlessMissing(stat(target));
      if (old) await unlessMissing(chmod(draft.path, old.mode));
      const result = await fill(draft.file);
      await draft.file.sync();
      await draft.file.close();
      if (await unlessMissing(rename(draft.path, target).then(() => true))) return result;
    } finally {
      await Promise.all([discard(draft), heartbeat.terminate()]);
    }
  }
}

async function claim(target: string): Promise<Draft> {
  for (;;) {
    const path = `${target}.${HOST}-${process.pid}-${randomBytes(4).toString("hex")}.draft`;
    const draft = { path, file: await open(path, "wx") };
    let alone = false;
    try {
      alone = await isAlone(target, draft);
      if (alone) return draft;
    } finally {
      if (!alone) await discard(draft);
    }
    await sleep(20 + Math.random() * 180);
  }
}

async function isAlone(target: string, own: Draft): Promise<boolean> {
  const name = basename(target);
  const now = (await own.file.stat()).mtimeMs;
  for (const entry of await readdir(dirname(target))) {
    const match = entry.startsWith(name) && DRAFT_SUFFIX.exec(entry.slice(name.length));
    if (!match || entry === basename(own.path)) continue;
    const path = join(dirname(target), entry);
    const other = await unlessMissing(stat(path));
    if (!other) continue;
    const dead = match[1] === HOST && !isRunning(Number(match[2]));
    if (!dead && Math.abs(now - other.mtimeMs) < STALE_AFTER_MS) return false;
    await rm(path, { force: true });
  }
  return true;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function discard({ path, file }: Draft): Promise<void> {
  await file.close();
  await rm(path, { force: true });
}

async function unlessMissing<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

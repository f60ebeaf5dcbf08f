import { createHash, randomBytes } from "node:crypto";
import { readdir, readFile, readlink, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Draft, openDraft } from "./draft.js";

/*
 * A writer's draft is also its lock. It creates that draft, then lists the folder, and goes on only if no other live
 * draft is there: of two writers, at least one sees the other. The rename that publishes the draft releases the lock.
 * A stale draft is deleted, so a writer wrongly taken for dead cannot publish, and starts again.
 */

const STALE_AFTER_MS = 15_000;
const DRAFT_SUFFIX = /^\.([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.draft$/;

// On its own thread, because building an index keeps the main one busy for longer than STALE_AFTER_MS.
const HEARTBEAT = `
  const { utimes } = require("node:fs");
  const { workerData } = require("node:worker_threads");
  setInterval(() => utimes(workerData, new Date(), new Date(), () => {}), 1000);`;

/** Waits until no other writer of `target` runs. The turn lasts until the draft is renamed or discarded. */
export async function takeTurn(target: string, mode: number | undefined): Promise<Draft> {
  const space = await processSpace();
  for (;;) {
    const draft = await openDraft(`${target}.${space}-${process.pid}-${randomBytes(4).toString("hex")}.draft`, mode);
    let heartbeat: Worker | undefined;
    try {
      if (await isAlone(target, draft, space)) {
        heartbeat = new Worker(HEARTBEAT, { eval: true, workerData: draft.path, execArgv: [] });
        return { ...draft, discard: async () => void (await Promise.all([draft.discard(), heartbeat?.terminate()])) };
      }
    } finally {
      if (!heartbeat) await draft.discard();
    }
    await sleep(20 + Math.random() * 180);
  }
}

/** Equal for processes that can see each other's ids. A pod's containers share a host name, but not their ids. */
async function processSpace(): Promise<string> {
  const linux = await Promise.all(
    [readFile("/proc/sys/kernel/random/boot_id", "utf8"), readlink("/proc/self/ns/pid")].map((name) =>
      // A Linux that hides these could be any container, so only heartbeats count there.
      name.catch(() => (process.platform === "linux" ? randomBytes(4).toString("hex") : "")),
    ),
  );
  return createHash("sha256")
    .update([hostname(), ...linux].join())
    .digest("hex")
    .slice(0, 8);
}

async function isAlone(target: string, own: Draft, space: string): Promise<boolean> {
  const name = basename(target);
  const now = (await own.file.stat()).mtimeMs;
  for (const entry of await readdir(dirname(target))) {
    const match = entry.startsWith(name) && DRAFT_SUFFIX.exec(entry.slice(name.length));
    if (!match || entry === basename(own.path)) continue;
    const path = join(dirname(target), entry);
    const other = await stat(path).catch(() => undefined);
    if (!other) continue;
    const dead = match[1] === space && !isRunning(Number(match[2]));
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

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** For `node --import`: writes `process.resourceUsage()` to descriptor 3 at exit. */
export const USAGE_HOOK = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  /** Peak resident memory of the whole process, its worker threads included. */
  megabytes: number;
}

/** Runs node with these arguments, discarding its output. A failure throws. */
export function runNode(args: string[]): { seconds: number; report: string } {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit", "pipe"] });
  if (status !== 0) throw new Error(`node ${args.join(" ")} exited with ${status}`);
  return { seconds: (performance.now() - start) / 1000, report: String(output[3]) };
}

/** Runs the built CLI, and tells what it used. */
export function measureCli(args: string[]): Usage {
  const { seconds, report } = runNode(["--import", USAGE_HOOK, CLI, ...args]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

/** A temporary folder that goes when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "phraserank-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

// The process that reads PDFs. A second thread watches the first, which PDF.js may keep busy for good.
import { writeSync } from "node:fs";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { LimitError } from "../../support/errors.js";
import type { Content } from "../formats.js";

export interface Budget {
  /** Of processor time, so that a busy machine refuses no more files than an idle one. */
  seconds: number;
  /** Resident memory, beyond what the process held before. */
  megabytes: number;
}

export interface Request {
  content: Uint8Array;
  budget: Budget;
}

export type Answer = { content: Content } | { message: string; isLimit: boolean };

const WATCH_MILLISECONDS = 20;
/** A reader that waits for something that never comes uses no processor time. */
const PATIENCE = 10;

function usage(): Budget {
  const { user, system } = process.cpuUsage();
  return { seconds: (user + system) / 1e6, megabytes: process.memoryUsage.rss() / 2 ** 20 };
}

function serve(): void {
  const watcher = new Worker(new URL(import.meta.url));
  // A deployment that copies only the files it can trace may lack PDF.js. Each PDF then gets that as its message.
  const reader = import("./pdf-text.js").catch((error: Error) => ({ pdfContent: () => Promise.reject(error) }));
  process.on("disconnect", () => process.exit());
  process.on("message", async ({ content, budget }: Request) => {
    watcher.postMessage({ budget, before: usage() });
    const answer: Answer = await (await reader).pdfContent(content).then(
      (read) => ({ content: read }),
      (error: Error) => ({ message: error.message, isLimit: error instanceof LimitError }),
    );
    watcher.postMessage(undefined);
    process.send?.(answer);
  });
}

function watch(): void {
  let timer: NodeJS.Timeout | undefined;
  parentPort?.on("message", (job?: { budget: Budget; before: Budget }) => {
    clearInterval(timer);
    if (!job) return;
    const { budget, before } = job;
    const deadline = performance.now() + PATIENCE * 1000 * budget.seconds;
    timer = setInterval(() => {
      const now = usage();
      if (now.megabytes - before.megabytes > budget.megabytes) die("megabytes");
      if (now.seconds - before.seconds > budget.seconds || performance.now() > deadline) die("seconds");
    }, WATCH_MILLISECONDS);
  });
}

function die(spent: keyof Budget): void {
  try {
    writeSync(1, spent);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

if (isMainThread) serve();
else watch();

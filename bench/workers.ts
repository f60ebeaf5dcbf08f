// Whether the default number of workers is ever slower than one, on growing numbers of questions.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { runNode, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[MOST_QUESTIONS=80000] [RUNS=3]");
const most = sizeArgument(0, 80_000);
const runs = sizeArgument(1, 3);
const questions = gunzipSync(readFileSync(join(data, "tags/cooking-train.jsonl.gz")))
  .toString()
  .trim()
  .split("\n");
const path = join(scratchFolder(), "questions.jsonl");

const PROBE = `
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  let started = 0;
  process.on("worker", () => started++);
  if (isMainThread) process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    writeSync(3, JSON.stringify({ started, cpu: (user + system) / 1e6, elapsed: process.uptime() }));
  });
`;

function run(flags: string[]): { started: number; cpu: number; elapsed: number } {
  const command = ["dist/cli/main.js", "extract", path, "--format", "jsonl", "--out", "/dev/null", ...flags];
  return JSON.parse(runNode(["--import", `data:text/javascript,${encodeURIComponent(PROBE)}`, ...command]).report);
}

const rows = [];
for (let count = 2500; count <= most; count *= 2) {
  writeFileSync(path, Array.from({ length: count }, (_, at) => `${questions[at % questions.length]}\n`).join(""));
  // Taking turns spreads other load over both.
  const pairs = Array.from({ length: runs }, () => [run(["--workers", "1"]), run([])]);
  const best = (side: number, measure: "cpu" | "elapsed"): string =>
    Math.min(...pairs.map((pair) => pair[side][measure])).toFixed(2);
  const times = [best(0, "elapsed"), best(1, "elapsed"), best(0, "cpu"), best(1, "cpu")];
  rows.push([String(count), String(pairs[0][1].started), ...times]);
}
printTable(
  `Seconds, best of ${runs}`,
  ["questions", "workers started", "one: elapsed", "default: elapsed", "one: CPU", "default: CPU"],
  rows,
);

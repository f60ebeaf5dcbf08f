// The CLI on one short text file, against a bare node. It needs no data folder.
import { fileURLToPath } from "node:url";
import { CLI, runNode } from "./support/process.js";
import { median } from "./support/statistics.js";
import { printTable } from "./support/table.js";

// Node reads these certificates at every start. That adds the same time to both sides, and would flatter the ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const RUNS = 21;
const sample = fileURLToPath(new URL("../examples/wind-power.txt", import.meta.url));
const commands: Record<string, string[]> = {
  "node -e 0": ["-e", "0"],
  "phraserank --version": [CLI, "--version"],
  "phraserank extract wind-power.txt": [CLI, "extract", sample],
};

const rounds = Array.from({ length: RUNS }, () => Object.values(commands).map((args) => runNode(args).seconds));
const medians = Object.keys(commands).map((_, command) => median(rounds.map((round) => round[command])));
printTable(
  `The median of ${RUNS} interleaved runs`,
  ["Command", "Milliseconds", "Times a bare node"],
  Object.keys(commands).map((name, at) => [
    name,
    (medians[at] * 1000).toFixed(0),
    (medians[at] / medians[0]).toFixed(2),
  ]),
);

// What the V8 flag of src/cli/heap.ts saves and costs on a long stream.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { readGold } from "phraserank/evaluation";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { measureCli, scratchFolder } from "./support/process.js";
import { mean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const IGNORE_FLAGS = `--import=data:text/javascript,${encodeURIComponent(`
  import v8 from "node:v8";
  import { syncBuiltinESMExports } from "node:module";
  v8.setFlagsFromString = () => {};
  syncBuiltinESMExports();
`)}`;
const ROUNDS = 2;

const sources = [join(dataFolder("[COPIES]"), "keyphrases/train")];
const copies = sizeArgument(0, 2);
const input = join(scratchFolder(), "documents.jsonl");
for await (const { documents } of readGold(sources)) {
  const lines = documents.map(({ title, text }) => `${JSON.stringify({ title, text })}\n`).join("");
  appendFileSync(input, lines.repeat(copies));
}

const rows = ["1", "2"].flatMap((workers) => {
  const rounds = Array.from({ length: ROUNDS }, () =>
    ["", IGNORE_FLAGS].map((options) => {
      process.env.NODE_OPTIONS = options;
      return measureCli(["extract", input, "--workers", workers, "--format", "jsonl"]);
    }),
  );
  return ["on", "off"].map((flag, at) => [
    workers,
    flag,
    mean(rounds.map((round) => round[at].cpuSeconds)).toFixed(1),
    mean(rounds.map((round) => round[at].megabytes)).toFixed(0),
  ]);
});
printTable(
  `The training sets ${copies} times; the mean of ${ROUNDS} runs`,
  ["Workers", "Flag", "CPU seconds", "Peak MB"],
  rows,
);

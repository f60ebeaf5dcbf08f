// A large JSON Lines file through the CLI, with one worker and with two: time, peak memory and equal output.
import { createHash } from "node:crypto";
import { appendFileSync, createReadStream } from "node:fs";
import { join } from "node:path";
import { type GoldDocument, readGold } from "phraserank/evaluation";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { measureCli, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[MEGABYTES]");
const megabytes = sizeArgument(0, 1000);
const folder = scratchFolder();
const [input, output] = ["documents.jsonl", "phrases.jsonl"].map((name) => join(folder, name));

// The training sets (abstracts, questions, news and full papers), repeated under new ids until the size is reached.
const sources = [join(data, "keyphrases/train")];
const documents: GoldDocument[] = [];
for await (const set of readGold(sources)) documents.push(...set.documents);
let count = 0;
for (let bytes = 0; bytes < megabytes * 1e6; count++) {
  const { title, text } = documents[count % documents.length];
  const line = Buffer.from(`${JSON.stringify({ id: count, title, text })}\n`);
  appendFileSync(input, line);
  bytes += line.length;
}

const runs = [];
for (const workers of [1, 2]) {
  const usage = measureCli(["extract", input, "--workers", String(workers), "--out", output]);
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(output)) hash.update(chunk);
  runs.push({ workers, ...usage, digest: hash.digest("hex") });
}
const [one, two] = runs;
if (one.digest !== two.digest) throw new Error("the output depends on the number of workers");

printTable(
  `${megabytes} MB of JSON Lines, ${count.toLocaleString("en")} documents; the outputs are equal`,
  ["Workers", "Seconds", "CPU seconds", "MB a second", "Speed-up", "Peak MB"],
  runs.map((run) => [
    run.workers,
    run.seconds.toFixed(1),
    run.cpuSeconds.toFixed(1),
    (megabytes / run.seconds).toFixed(1),
    (one.seconds / run.seconds).toFixed(2),
    run.megabytes.toFixed(0),
  ]),
);

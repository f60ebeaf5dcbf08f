// Time and peak memory of the `index` command on a tenth of the documents and on all of them, then of using the index.
// Each document joins halves of two real questions and gains a made-up word, so that the vocabulary keeps growing.
import { closeSync, openSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../dist/support/random.js";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { loadDocuments } from "./support/collections.js";
import { measureCli, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[DOCUMENTS]");
const size = sizeArgument(0, 1_000_000);
const folder = scratchFolder();
const questions = [
  ...(await loadDocuments(join(data, "tags", "cooking-train.jsonl.gz"))),
  ...(await loadDocuments(join(data, "tags", "crypto-train.jsonl.gz"))),
];

function writeDocuments(count: number, seed: number): string {
  const random = seededRandom(seed);
  const pick = () => questions[Math.floor(random() * questions.length)];
  const path = join(folder, `${count}.jsonl`);
  const file = openSync(path, "w");
  for (let number = 0; number < count; number++) {
    const [first, second] = [pick(), pick()];
    const half = (text: string) => text.indexOf(" ", text.length / 2) + 1;
    const rare = `x${Math.floor(random() * count).toString(36)}`;
    const text = `${first.text.slice(0, half(first.text))}${rare} ${second.text.slice(half(second.text))}`;
    writeFileSync(file, `${JSON.stringify({ id: `${seed}-${number}`, title: first.title, text, tags: first.tags })}\n`);
  }
  closeSync(file);
  return path;
}

const rows: string[][] = [];
function measure(job: string, args: string[], index: string): void {
  const { seconds, cpuSeconds, megabytes } = measureCli([...args, "--index", index]);
  rows.push([
    job,
    seconds.toFixed(2),
    cpuSeconds.toFixed(2),
    megabytes.toFixed(0),
    (statSync(index).size / 1e6).toFixed(0),
  ]);
}

const large = join(folder, "large.idx");
const tenth = Math.round(size / 10);
measure(`Index ${tenth}`, ["index", writeDocuments(tenth, 1)], join(folder, "small.idx"));
measure(`Index ${size}`, ["index", writeDocuments(size, 1)], large);
const more = writeDocuments(100, 2);
measure("Then search once", ["search", "sourdough starter smells sour"], large);
measure("Then search once, with a typo", ["search", "sourdouhg starter smells sour"], large);
measure("Then tag 100", ["tag", more], large);
measure("Then add 100", ["index", more], large);
printTable("The embedded index at scale", ["Job", "Seconds", "CPU seconds", "Peak MB", "File MB"], rows);

// Time of distinctive and suggest against extract, and their memory on a collection several times the size.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "phraserank/documents";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { measureCli, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[TIMES=10] [RUNS=3]");
const times = sizeArgument(0, 10);
const runs = sizeArgument(1, 3);
const SITES = ["physics-titles", "cooking-train"];
const COMMANDS = [["extract"], ["distinctive", "--by", "tags"], ["suggest", "--top", "2000"]];

/** Plain copies would add no phrases and flatter memory, so each copy respells its own fifth of the longer words. */
function respelled(text: string, copy: number): string {
  return text.replace(/\b[a-z]{5,}\b/g, (word) => {
    const isChosen = (word.charCodeAt(0) + word.charCodeAt(2) + word.length + copy) % 5 === 0;
    return isChosen ? word.slice(0, 2) + String.fromCharCode(97 + (copy % 26)) + word.slice(2) : word;
  });
}

async function enlarged(path: string): Promise<string> {
  const large = join(scratchFolder(), "large.jsonl");
  const questions = (await readText(path))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (let copy = 0; copy < times; copy++) {
    const lines = questions.map(({ id, title, text, tags }) =>
      JSON.stringify({ id: `${copy}-${id}`, title: respelled(title, copy), text: respelled(text, copy), tags }),
    );
    appendFileSync(large, `${lines.join("\n")}\n`);
  }
  return large;
}

const measure = (command: string[], path: string) => measureCli([...command, path, "--format", "jsonl"]);
const pathOf = (site: string): string => join(data, "tags", `${site}.jsonl.gz`);

const timings = SITES.flatMap((site) => {
  const rounds = Array.from({ length: runs }, () => COMMANDS.map((command) => measure(command, pathOf(site))));
  const best = COMMANDS.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[0]);
  return best.map(({ seconds, cpuSeconds, megabytes }, at) => [
    `${site}: ${COMMANDS[at].join(" ")}`,
    seconds.toFixed(1),
    (seconds / best[0].seconds).toFixed(2),
    (cpuSeconds / best[0].cpuSeconds).toFixed(2),
    megabytes.toFixed(0),
  ]);
});
printTable("Whole commands", ["Run", "Seconds", "Times extract", "CPU, times extract", "Peak MB"], timings);

for (const site of times > 1 ? SITES : []) {
  const large = await enlarged(pathOf(site));
  const rows = COMMANDS.slice(1).map((command) => {
    const { seconds, megabytes } = measure(command, large);
    return [command.join(" "), seconds.toFixed(1), megabytes.toFixed(0)];
  });
  printTable(`${site}, ${times} times the size`, ["Run", "Seconds", "Peak MB"], rows);
}

// `themes` and `tag` beside `index`, on a tenth of the documents and on all of them, for short and for longer texts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { loadDocuments } from "./support/collections.js";
import { measureCli, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[DOCUMENTS]");
const size = sizeArgument(0, 100_000);
const folder = scratchFolder();
const load = (set: string) => loadDocuments(join(data, "tags", `${set}.jsonl.gz`));
const titles = await load("physics-titles");
const questions = [...(await load("cooking-train")), ...(await load("crypto-train"))];

/** There are too few questions, so each later round ends them with the second half of another. */
function question(number: number): { title?: string; text: string } {
  const { title, text } = questions[number % questions.length];
  const other = questions[(number + Math.floor(number / questions.length)) % questions.length].text;
  const half = (whole: string) => whole.indexOf(" ", whole.length / 2) + 1;
  return { title, text: text.slice(0, half(text)) + other.slice(half(other)) };
}

const kinds = { titles: (number: number) => ({ text: titles[number % titles.length].title }), questions: question };
const rows: string[][] = [];
for (const [kind, make] of Object.entries(kinds)) {
  for (const count of [Math.round(size / 10), size]) {
    const path = join(folder, `${kind}-${count}.jsonl`);
    writeFileSync(path, Array.from({ length: count }, (_, id) => `${JSON.stringify({ id, ...make(id) })}\n`).join(""));
    for (const [command, ...flags] of [["index", "--index", `${path}.idx`], ["themes"], ["tag"]]) {
      const { seconds, cpuSeconds, megabytes } = measureCli([command, path, ...flags]);
      rows.push([`${command}, ${count} ${kind}`, seconds.toFixed(1), cpuSeconds.toFixed(1), megabytes.toFixed(0)]);
    }
  }
}
printTable("Collections at scale", ["Job", "Seconds", "CPU seconds", "Peak MB"], rows);

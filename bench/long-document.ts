// One long document through the CLI, against its first tenth: time should grow about tenfold, start-up aside.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "phraserank/documents";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { measureCli, scratchFolder, type Usage } from "./support/process.js";
import { median } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const DISTINCT_WORDS = 400_000;

const book = await readText(join(dataFolder("[RUNS]"), "books/war-and-peace.txt.gz"));
const runs = sizeArgument(0, 3);
const path = join(scratchFolder(), "document.txt");

const syllables = [..."bdfgklmnprtvz"].flatMap((consonant) => [..."aeiou"].map((vowel) => consonant + vowel));
function madeUpWord(number: number): string {
  const places = [0, 1, 2, 3].map((place) => Math.floor(number / syllables.length ** place) % syllables.length);
  return `${places.map((digit) => syllables[digit]).join("")}x`;
}

const documents: Record<string, string> = {
  "War and Peace": book,
  "One endless sentence": book.replace(/[^\p{L}]+/gu, " "),
  "One giant token": book.replace(/[^a-z]+/g, "").repeat(10),
  "All-distinct words": Array.from({ length: DISTINCT_WORDS }, (_, number) => madeUpWord(number)).join(" "),
};

function measure(text: string): Pick<Usage, "seconds" | "megabytes"> {
  writeFileSync(path, text);
  const usages = Array.from({ length: runs }, () => measureCli(["extract", path, "--format", "jsonl"]));
  return {
    seconds: median(usages.map(({ seconds }) => seconds)),
    megabytes: Math.max(...usages.map(({ megabytes }) => megabytes)),
  };
}

const startUp = measure("A short note on the wind turbines of the coast.").seconds;
printTable(
  `Seconds less ${startUp.toFixed(2)} of start-up, the median of ${runs} runs`,
  ["Document", "Million characters", "First tenth", "Whole", "Ratio", "Peak MB"],
  Object.entries(documents).map(([name, text]) => {
    const tenth = measure(text.slice(0, text.length / 10)).seconds - startUp;
    const { seconds, megabytes } = measure(text);
    const whole = seconds - startUp;
    const ratio = tenth > 0.01 ? (whole / tenth).toFixed(1) : "too quick to tell";
    return [name, (text.length / 1e6).toFixed(1), tenth.toFixed(2), whole.toFixed(2), ratio, megabytes.toFixed(0)];
  }),
);

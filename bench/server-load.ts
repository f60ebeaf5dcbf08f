// `index` into OpenSearch, with the server killed halfway, restarted, and the command run again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, statSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { readDocuments, type SourceDocument } from "phraserank/documents";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { rest, startOpenSearch } from "./support/opensearch.js";
import { CLI, scratchFolder, USAGE_HOOK } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[DOCUMENTS] [MOST_CHARACTERS_EACH]");
const total = sizeArgument(0, 1_000_000);
const mostCharacters = sizeArgument(1, Number.POSITIVE_INFINITY);

const questions: SourceDocument[] = [];
const sources = ["cooking", "crypto"].map((name) => join(data, "tags", `${name}-train.jsonl.gz`));
for await (const question of readDocuments(sources)) questions.push(question);

// The questions come round again under new ids. A new word in each keeps the vocabulary growing.
function* lines(): Generator<string> {
  for (let id = 0; id < total; id++) {
    const { title, text, tags } = questions[id % questions.length];
    yield `${JSON.stringify({ id, title, text: `${text.slice(0, mostCharacters)} ref${id.toString(36)}`, tags })}\n`;
  }
}
const input = join(scratchFolder(), "questions.jsonl");
await pipeline(lines, createWriteStream(input));

const server = startOpenSearch();
const url = `${server.url}/questions`;
const stored = async (): Promise<number> => (await rest("GET", `${url}/_count?ignore_unavailable=true`)).count;

async function index() {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", USAGE_HOOK, CLI, "index", input, "--index", url], {
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  const [usage, [status]] = await Promise.all([text(child.stdio[3] as Readable), once(child, "exit")]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  const figures = [(performance.now() - start) / 1000, (userCPUTime + systemCPUTime) / 1e6, (maxRSS * 1024) / 1e6];
  return { status, figures: figures.map((figure) => figure.toFixed(0)) };
}

const running = index();
while ((await stored()) < total / 2) {
  if (await Promise.race([running, sleep(2000)])) throw new Error("the first run ended before the kill");
}
server.kill();
const interrupted = await running;
server.restart();
const survivors = await stored();
const rerun = await index();
const count = await stored();

printTable(
  `${total.toLocaleString("en")} documents of ${Math.round(statSync(input).size / total)} bytes on average`,
  ["Run", "Exit code", "Documents afterwards", "Seconds", "Client CPU seconds", "Client peak MB"],
  [
    ["Server killed halfway", interrupted.status, survivors.toLocaleString("en"), ...interrupted.figures],
    ["Run again", rerun.status, count.toLocaleString("en"), ...rerun.figures],
  ],
);
if (interrupted.status !== 1 || rerun.status !== 0 || count !== total) throw new Error("the load did not end exact");

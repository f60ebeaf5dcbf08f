// How long a report takes to write, to open in Chromium, and to answer a click or a filter.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.js";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { measureCli, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[COPIES_OF_THE_BOOK]");
const copies = sizeArgument(0, 10);
const scratch = scratchFolder();
const out = join(scratch, "report.html");
const book = join(data, "books/war-and-peace.txt.gz");
const longBook = join(scratch, "long.txt");
writeFileSync(longBook, gunzipSync(readFileSync(book)).toString().repeat(copies));
const questions = (...names: string[]) => names.map((name) => join(data, `tags/${name}.jsonl.gz`));

const choose = (page: Page) => page.locator(".row").first().dispatchEvent("click");
const filter = (page: Page) => page.getByLabel("Filter by phrase").fill("c");
const cases: [string, string[], (page: Page) => Promise<void>][] = [
  ["a short article", ["examples/wind-power.txt"], choose],
  ["War and Peace", [book], choose],
  [`the same, ${copies} times over`, [longBook], choose],
  ["cooking-test", questions("cooking-test"), filter],
  ["cooking-train and crypto-train", questions("cooking-train", "crypto-train"), filter],
];

/** Until the browser has drawn the result. */
async function secondsOf(page: Page, action: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await action();
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  return ((performance.now() - start) / 1000).toFixed(2);
}

const browser = await launchChromium();
const rows: string[][] = [];
for (const [name, inputs, act] of cases) {
  const { seconds, megabytes } = measureCli(["report", ...inputs, "--out", out]);
  const extracting = measureCli(["extract", ...inputs, "--format", "jsonl"]);
  const page = await browser.newPage();
  rows.push([
    name,
    extracting.seconds.toFixed(1),
    seconds.toFixed(1),
    megabytes.toFixed(0),
    (statSync(out).size / 1e6).toFixed(2),
    await secondsOf(page, () => page.goto(pathToFileURL(out).href)),
    await secondsOf(page, () => act(page)),
  ]);
  await page.close();
}
await browser.close();
printTable(
  "Reports",
  ["Input", "extract, s", "report, s", "Peak MB", "Page MB", "Open, s", "Choose or filter, s"],
  rows,
);

// Word precision and recall of the HTML reader on web pages whose true text is known, averaged over pages.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readDocuments } from "phraserank/documents";
import { dataFolder } from "./support/arguments.js";
import { scratchFolder } from "./support/process.js";
import { sharedCount } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const folder = scratchFolder();
execFileSync("tar", ["xzf", join(dataFolder(), "files/pages.tar.gz"), "-C", folder]);

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const sums = { text: [0, 0], "title and text": [0, 0] };
let pages = 0;
for await (const { id, title = "", text } of readDocuments([join(folder, "pages/*.html")])) {
  const truth = wordsOf(readFileSync(String(id).replace(/html$/, "truth"), "utf8"));
  pages++;
  for (const [sum, words] of [
    [sums.text, wordsOf(text)],
    [sums["title and text"], wordsOf(`${title} ${text}`)],
  ] as const) {
    sum[0] += sharedCount(words, truth) / (words.length || 1);
    sum[1] += sharedCount(words, truth) / (truth.length || 1);
  }
}
printTable(
  `Words of ${pages} pages`,
  ["scored", "precision", "recall"],
  Object.entries(sums).map(([name, sum]) => [name, ...sum.map((value) => (value / pages).toFixed(3))]),
);

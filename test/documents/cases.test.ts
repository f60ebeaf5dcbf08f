import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { readIn } from "./support.js";

const folder = fileURLToPath(new URL("./fixtures/cases", import.meta.url));
const cases = readFileSync(`${folder}.jsonl`, "utf8").trim().split("\n").map(JSON.parse);

test.each(cases)("$file", async ({ file, has = [], lacks = [], phrases = [], orRefused, ...wanted }) => {
  const { documents, problems } = await readIn(folder, [file]);
  if (orRefused && problems.length > 0) {
    expect(problems[0].slice(file.length)).toMatch(new RegExp(orRefused, "i"));
    expect(documents).toEqual([]);
    return;
  }
  expect(problems).toEqual([]);
  const read = documents.map(({ title = "", text }) => `${title}\n${text}`).join("\n");
  const found = documents
    .flatMap(({ title, text }) => extract({ title, text }))
    .map(({ phrase }) => phrase.toLowerCase());
  for (const part of has) expect(read).toContain(part);
  for (const part of lacks) expect(read).not.toContain(part);
  for (const phrase of phrases) expect(found).toContain(phrase.toLowerCase());
  if (wanted.notPhrase) expect(found.filter((phrase) => new RegExp(wanted.notPhrase, "i").test(phrase))).toEqual([]);
  if (wanted.title) expect(documents[0].title).toBe(wanted.title);
  if (wanted.notTitle) expect(documents[0].title).not.toBe(wanted.notTitle);
  if (wanted.tags) expect(documents[0].tags).toEqual(wanted.tags);
  if (wanted.documents) expect(documents).toHaveLength(wanted.documents);
});

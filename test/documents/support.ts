import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { readDocuments } from "../../src/documents/index.js";

/** A folder of the given files that lasts for one test. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "phraserank-documents-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** Reads inputs within a folder. Paths in the result are relative to it. */
export async function readIn(folder, inputs, options = {}) {
  const relative = (path) => (typeof path === "string" ? path.replace(`${folder}/`, "") : path);
  const problems = [];
  const skipped = [];
  const documents = await all(
    readDocuments(
      inputs.map((input) => join(folder, input)),
      {
        ...options,
        onProblem: ({ place, cause }) => problems.push(`${relative(place)}: ${cause}`),
        onSkip: (path) => skipped.push(relative(path)),
      },
    ),
  );
  const texts = documents.map(({ text }) => text);
  return { documents, ids: documents.map(({ id }) => relative(id)), texts, problems, skipped };
}

export function read(name, content, options = {}) {
  return readIn(folderOf({ [name]: content }), [name], options);
}

/** The only document of a file that has no problem. */
export async function readOne(name, content, options = {}) {
  const { documents, problems } = await read(name, content, options);
  expect(problems).toEqual([]);
  expect(documents).toHaveLength(1);
  return documents[0];
}

export const MEGABYTE = 2 ** 20;

/** The ways in which programs save a text whose only characters beyond ASCII are é, ’ and €. */
export const SAVED_FORMS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92").replaceAll("€", "\x80"), "latin1"),
};

import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { threadId } from "node:worker_threads";
import { describe, expect, test } from "vitest";
// Workers load JavaScript, so these tests use the built package.
import { mapChunks, mapDocuments } from "../../dist/batch/index.js";
import { OptionError } from "../../dist/support/errors.js";
import { all } from "../support/all.js";
import { listIds, shout } from "./fixtures/tasks.js";

const documentsOf = (texts: string[]) => texts.map((text, id) => ({ id, text }));
const shouted = (documents, options) => mapDocuments(documents, shout, { ending: "!" }, options);

describe.each([1, 3])("with %i workers", (workers) => {
  const options = { workers, chunkSize: 1, smallJobSize: 0 };

  test("results keep the input's order when an early chunk is slow", async () => {
    const texts = ["slow", ...Array.from({ length: 50 }, (_, number) => `t${number}`)];
    const results = await all(shouted(documentsOf(texts), options));
    expect(results.map(({ result }) => result.text)).toEqual(texts.map((text) => `${text.toUpperCase()}!`));
    expect(results.every(({ result }) => result.threadId === threadId)).toBe(workers === 1);
  });

  test("a failing document is a problem at its place, and its chunk goes on", async () => {
    const problems = [];
    const documents = documentsOf(["a", "bad", "c"]).map((own) => ({ ...own, place: `file:${own.id + 1}` }));
    const onProblem = (problem) => problems.push(problem);
    const results = await all(shouted(documents, { ...options, chunkSize: 1000, onProblem }));
    expect(results.map(({ document }) => document.id)).toEqual([0, 2]);
    expect(problems).toEqual([{ place: "file:2", cause: "too bad" }]);
  });

  test("without a listener, a failure is thrown", async () => {
    await expect(all(shouted(documentsOf(["a", "bad"]), options))).rejects.toThrow("1: too bad");
  });

  test("a wrong option ends the batch as an OptionError", async () => {
    const results = shouted(documentsOf(["misuse"]), { ...options, onProblem() {} });
    await expect(all(results)).rejects.toBeInstanceOf(OptionError);
  });

  test("an endless input is read only a little ahead, and closed when the reader stops", async () => {
    let read = 0;
    let isClosed = false;
    function* endless() {
      try {
        for (;;) yield { id: read++, text: "a" };
      } finally {
        isClosed = true;
      }
    }
    for await (const { document } of shouted(endless(), options)) {
      expect(read - document.id).toBeLessThanOrEqual(8 * workers);
      if (document.id === 100) break;
    }
    expect(isClosed).toBe(true);
  });

  test("chunks are cut by size alone", async () => {
    const documents = documentsOf(Array(7).fill("x".repeat(1000)));
    const chunks = await all(mapChunks(documents, listIds, {}, { workers, chunkSize: 3000, smallJobSize: 2000 }));
    expect(chunks.map(({ result }) => result)).toEqual([[0, 1, 2], [3, 4, 5], [6]]);
  });
});

test("a small job starts no worker", async () => {
  const results = await all(shouted(documentsOf(Array(2000).fill("short")), { workers: 4 }));
  expect(new Set(results.map(({ result }) => result.threadId))).toEqual(new Set([threadId]));
});

test("heavy fields beside a short text keep chunks small", async () => {
  const documents = documentsOf(["a", "b"]).map((own) => ({ ...own, fields: { files: ["x".repeat(2_000_000)] } }));
  expect((await all(mapChunks(documents, listIds, {}))).map(({ result }) => result)).toEqual([[0], [1]]);
});

test.skipIf(availableParallelism() < 2)("by default, workers start only when much work is left", async () => {
  const threads = async (documents) =>
    new Set((await all(shouted(documents, {}))).map(({ result }) => result.threadId)).size;
  const text = "x".repeat(100_000);
  expect(await threads(documentsOf(Array(24).fill(text)))).toBe(1);
  expect(await threads(documentsOf(Array(400).fill(text)))).toBeGreaterThan(1);
});

test.each([1, 2, 3])("with %i workers, a document that exhausts the heap costs only itself", (workers) => {
  const program = `
    import { mapDocuments } from "./dist/batch/index.js";
    import { shout } from "./test/batch/fixtures/tasks.js";
    const texts = ["a", "b", "greedy".padEnd(1e6), "c", "d", "e"];
    const options = { workers: ${workers}, smallJobSize: 0, chunkSize: 300, onProblem: (p) => console.log(p.place, p.cause) };
    for await (const { result } of mapDocuments(texts.map((text, id) => ({ id, text })), shout, { ending: "" }, options)) {
      console.log(result.text);
    }`;
  const output = execFileSync(process.execPath, ["--max-old-space-size=64", "--input-type=module", "-e", program]);
  const lines = String(output).trim().split("\n").sort();
  expect(lines).toEqual([expect.stringMatching(/^2 the document needs more memory/), "A", "B", "C", "D", "E"]);
});

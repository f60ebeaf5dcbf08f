import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { readDocuments } from "../../src/documents/index.js";
import { read, readOne } from "./support.js";

const lines = (texts) => texts.map((text) => `${JSON.stringify({ text })}\n`).join("");
const textsOf = async (texts) => (await read("a.jsonl", lines(texts))).texts;

afterEach(() => vi.restoreAllMocks());

test.each([
  ["Late &amp;amp; wet &#39;again&#39;", "Late & wet 'again'"],
  ["&lt;p&gt;Late&lt;/p&gt;", "Late"],
  ["See [the **log**](https://example.org).\n```\nlet a;\n```\n<!-- hint -->", "See the log."],
  ["It leaks.<br>Ask <b>Ann</b>.", "It leaks.\n\nAsk Ann."],
  ["`DataView` fails", "DataView fails"],
  ["@acme broke 0a1b2c3d, says a@example.org", "…     broke …       , says a@example.org"],
])("the cell %j reads %j", async (cell, text) => {
  expect(await textsOf([cell])).toEqual([text]);
});

test.each([
  "  a * b < c_d & #1,\r\n    ``so'' `they' say  ",
  "Call 5551234567 about the defaced facade",
  "# of users: 5",
])("the plain cell %j stays as it is", async (cell) => {
  expect(await textsOf([cell])).toEqual([cell]);
});

test("titles are cleaned, and fields stay as they came", async () => {
  const fields = { title: "Salt &amp; `pepper`", text: "**Oil**" };
  expect(await readOne("a.jsonl", JSON.stringify(fields))).toMatchObject({
    title: "Salt & pepper",
    text: "Oil",
    fields,
  });
});

const FAULTS = ["The pump leaks.", "The fan rattles.", "The pump leaks."];
const visit = (at) => `I came on day ${"abcdefghijklmnopqrstuvwxyz"[at % 26].repeat(1 + at / 26)}.`;

test.each([
  ["headings", (fault, at) => `### What happened?\n\n${fault}\n\n### Steps to reproduce\n\n${visit(at)}`],
  ["fields", (fault, at) => `Problem: ${fault}\nSteps taken: ${visit(at)}`],
  ["bare lines", (fault, at) => `Problem\n${fault}\n\nSteps taken\n${visit(at)}`],
  [
    "choices and fixed wording",
    (fault, at) => `**Type**\nBug\n**Fault**\nPlease say what broke.\n${fault}\n**Steps**\n${visit(at)}`,
  ],
])("a form of %s leaves only the answers, from the first row on", async (_, form) => {
  const faults = Array.from({ length: 600 }, (_, at) => FAULTS[at % 3]);
  expect(await textsOf(faults.map(form))).toEqual(faults.map((fault, at) => `${fault}\n\n${visit(at)}`));
});

test("headings that few records share stay, also in a record that is sent again and again", async () => {
  const post = "## Blades\n\nLong.\n\n## Towers\n\nTall.";
  expect(new Set(await textsOf(Array(20).fill(post)))).toEqual(new Set(["Blades\n\nLong.\n\nTowers\n\nTall."]));
});

test("a form on a pipe that stays open is answered", async () => {
  const pipe = new PassThrough();
  vi.spyOn(process, "stdin", "get").mockReturnValue(pipe);
  pipe.write(lines(["Fault: rust\nPlace: mast"]));
  for await (const { text } of readDocuments([], { input: "jsonl" })) {
    expect(text).toBe("Fault: rust\nPlace: mast");
    pipe.end();
  }
  expect.assertions(1);
});

test("one heading goes only when many records have it", async () => {
  const posts = (count) => Array.from({ length: count }, (_, at) => `### Summary\n\n${visit(at)}`);
  expect((await textsOf(posts(5)))[0]).toBe(`Summary\n\n${visit(0)}`);
  expect((await textsOf(posts(30)))[0]).toBe(visit(0));
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../../../src/documents/formats/json-syntax.js";
import { read, SAVED_FORMS } from "../support.js";

test("a bad line is named by its number and the rest is read", async () => {
  const { texts, problems } = await read("a.jsonl", '{"text":"a"}\n\n{"text":\n7\n\ufeff{"text":"b"}');
  expect(texts).toEqual(["a", "b"]);
  expect(problems).toEqual([
    expect.stringMatching(/^a.jsonl:3: not valid JSON/),
    "a.jsonl:4: expected a JSON object, not a number",
  ]);
});

test("line numbers and characters hold across many chunks", async () => {
  const { ids, texts } = await read("a.jsonl", '{"text":"é风😀\u2028"}\r\n'.repeat(30_000));
  expect(ids.at(-1)).toBe("a.jsonl:30000");
  expect(new Set(texts)).toEqual(new Set(["é风😀\u2028"]));
});

test("a line in another encoding does not garble its neighbours", async () => {
  const line = '{"text":"café"}\n';
  const { texts } = await read("a.jsonl", Buffer.concat([Buffer.from(line), SAVED_FORMS["Windows-1252"](line)]));
  expect(texts).toEqual(["café", "café"]);
});

test("integers beyond 2^53 keep every digit", () => {
  expect(
    parseJson('[9007199254740991,9007199254740993,-12345678901234567890,0.12345678901234568,"\\\\",1e21]'),
  ).toEqual([9007199254740991, "9007199254740993", "-12345678901234567890", 0.12345678901234568, "\\", 1e21]);
});

test("all else parses as JSON.parse does", () => {
  const hasNoLargeInteger = (source) => !/(?<![.\d])\d{16}/.test(source);
  fc.assert(
    fc.property(fc.json().filter(hasNoLargeInteger), (source) => {
      expect(parseJson(source)).toEqual(JSON.parse(source));
    }),
  );
});

test("nesting is limited, and brackets in strings do not count", () => {
  expect(() => parseJson("[".repeat(1001))).toThrow(/nested deeper than the limit of 1000/);
  expect(parseJson(`"\\"${"[".repeat(2000)}"`)).toHaveLength(2001);
});

test.each([
  ["a list", '[{"text":"a"},{"text":"b"}]', ["a.json#1", "a.json#2"]],
  ["a list of strings", '["a","b"]', ["a.json#1", "a.json#2"]],
  ["a wrapped list", '{"count":2,"tickets":[{"text":"a"},{"text":"b"}]}', ["a.json#1", "a.json#2"]],
  ["JSON Lines", '{"text":"a"}\n{"text":"b"}\n', ["a.json:1", "a.json:2"]],
])("a .json file may hold %s", async (_, source, ids) => {
  expect(await read("a.json", source)).toMatchObject({ ids, texts: ["a", "b"], problems: [] });
});

test("one record with a list of its own is one document", async () => {
  expect(await read("a.json", '{"body":"a","replies":[{"body":"b"}]}')).toMatchObject({
    ids: ["a.json"],
    texts: ["a"],
  });
});

test("a JSON file under the name of JSON Lines is one problem that says so", async () => {
  const { problems } = await read("a.jsonl", JSON.stringify([{ text: "a" }, { text: "b" }], null, 2));
  expect(problems).toEqual([expect.stringMatching(/^a.jsonl: .*--input json/)]);
});

test("Python's NaN and Infinity are null", () => {
  expect(parseJson('[NaN, -Infinity, Infinity, "NaN", 4.0, -1]')).toEqual([null, null, null, "NaN", 4, -1]);
});

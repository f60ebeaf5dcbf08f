import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { csvFormatter } from "../../../src/cli/output/csv.js";
import { jsonFormatter } from "../../../src/cli/output/json.js";
import { tableFormatter } from "../../../src/cli/output/table.js";

async function written(formatter, records: object[]) {
  let text = records.map((record) => formatter.add(record)).join("");
  for await (const piece of formatter.end()) text += piece;
  return text;
}

const csv = (records, layout = {}) => written(csvFormatter(layout, false), records);
const nested = { columns: ["id"], list: { field: "hits", columns: ["name", "score"] } };
const results = [
  {
    id: "a",
    hits: [
      { name: "风力", score: 1 },
      { name: "wind farm", score: 0.25 },
    ],
  },
  { id: "b", hits: [] },
];

describe("csv", () => {
  test("a list gives a row an entry, and an empty list still gives its record a row", async () => {
    expect(await csv(results, nested)).toBe("id,name,score\na,风力,1\na,wind farm,0.25\nb,,\n");
    expect(await csv([], nested)).toBe("id,name,score\n");
  });

  test.each(["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", "\t=1", " =1"])("%j stays text", async (cell) => {
    expect(Papa.parse((await csv([{ [cell]: cell }])).trimEnd(), { delimiter: "," }).data).toEqual([
      [`'${cell}`],
      [`'${cell}`],
    ]);
  });

  test("a negative number stays a number", async () => {
    expect(await csv([{ a: -2, b: "-3.5" }])).toBe("a,b\n-2,-3.5\n");
  });

  test("any other text comes back from a parser unchanged", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab,;"\n\t é=') }).map((text) => `x${text}`);
    await fc.assert(
      fc.asyncProperty(cell, cell, async (a, b) => {
        expect(Papa.parse(await csv([{ a, b }]), { delimiter: ",", newline: "\n" }).data[1]).toEqual([a, b]);
      }),
    );
  });

  test("a column that only the last of many records has is not lost", async () => {
    const text = "é".repeat(1000);
    const records = [...Array.from({ length: 3000 }, (_, id) => ({ id, text })), JSON.parse('{"__proto__":"late"}')];
    const lines = (await csv(records)).split("\n");
    expect(lines).toEqual([
      "id,text,__proto__",
      ...records.slice(0, -1).map(({ id }) => `${id},${text},`),
      ",,late",
      "",
    ]);
  });
});

test("a table aligns numbers and wide characters", async () => {
  expect(await written(tableFormatter(nested), results)).toBe(
    "a\n  name       score\n  风力       1.000\n  wind farm  0.250\n\nb\n  (none)\n",
  );
});

test.each([
  ["👩‍👩‍👧", 2],
  ["🇩🇪", 2],
  ["ｶﾅ", 2],
  ["e\u0301", 1],
])("a table gives %s %i columns", async (name, width) => {
  const table = await written(tableFormatter({}), [{ name, n: 1 }]);
  expect(table).toBe(`name  n\n${name}${" ".repeat(4 - width)}  1\n`);
});

test("no format hands control characters to a terminal", async () => {
  const text = "a\x1b[2J\x07\x9b\u202e\rb";
  const records = [{ id: text, hits: [{ name: text }] }];
  for (const formatter of [tableFormatter(nested), tableFormatter({}), csvFormatter(nested, true), jsonFormatter()]) {
    expect((await written(formatter, records)).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(JSON.parse(await written(jsonFormatter(), records))).toEqual(records);
});

test("json is one array, even of nothing", async () => {
  expect(JSON.parse(await written(jsonFormatter(), results))).toEqual(results);
  expect(JSON.parse(await written(jsonFormatter(), []))).toEqual([]);
});

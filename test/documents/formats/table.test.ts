import fc from "fast-check";
import { expect, test } from "vitest";
import { read, readOne } from "../support.js";

test.each([
  ["commas", 'id,text\n1,"Wind, sun"\n2,Tide\n'],
  ["semicolons", "ID;Text\n1;Wind, sun\n2;Tide"],
  ["tabs", "id\ttext\n1\tWind, sun\n2\tTide\n"],
  ["bars", "id|text\n1|Wind, sun\n2|Tide\n"],
  ["a sep= line", "sep=;\nid;text\n1;Wind, sun\n2;Tide\n"],
  ["mixed line ends", 'id,text\r1,"Wind, sun"\r\n2,Tide\n'],
  ["empty rows and columns", '\n,,,\n,id,text,\n\n,1,"Wind, sun",\n,,,\n,2,Tide,\n \n'],
  ["a title above the header", 'Tickets, May 2026\n\nid,text\n1,"Wind, sun"\n2,Tide\n'],
  ["notes above the header", "Subject;Export\nBy;Ann\nOn;Monday\nid;text\n1;Wind, sun\n2;Tide\n"],
  ["spaces after commas", 'id, text\n1, "Wind, sun"\n2, Tide\n'],
  ["a repeated header", 'id,text\n1,"Wind, sun"\nid,text\n2,Tide\n'],
  ["last cells left off", 'id,text,note\n1,"Wind, sun"\n2,Tide,x\n'],
])("a table with %s reads like a clean one", async (_, source) => {
  expect(await read("a.csv", source)).toMatchObject({ ids: ["1", "2"], texts: ["Wind, sun", "Tide"], problems: [] });
});

test("a title is passed over when no column has a usual name", async () => {
  const { problems } = await read("a.csv", "Umfrage 2026\nNr;Ort;Antwort\n1;Kiel;Gut, danke\n2;Ulm;Nein\n");
  expect(problems).toEqual([expect.stringMatching(/the columns are "Nr", "Ort", "Antwort"$/)]);
});

test("a value that is a usual name does not make its row the header", async () => {
  const { problems } = await read("a.csv", "kind,words\npraise,Good\ncomment,Fine\nquestion,Why\n");
  expect(problems).toEqual([expect.stringMatching(/the columns are "kind", "words"$/)]);
});

test("one column needs no quotes around commas", async () => {
  expect((await read("a.csv", "text\nWind, sun\nTide, waves\n")).texts).toEqual(["Wind, sun", "Tide, waves"]);
});

test("a file without a header does not lose its first row in silence", async () => {
  const { problems } = await read("a.csv", "The parcel came very late\nThe box was wet\n");
  expect(problems).toEqual([expect.stringMatching(/a header\?.*--headerless/)]);
});

test("rows are placed by the line on which they start", async () => {
  const { ids, texts } = await read("a.csv", 'text\n"One\r\n\r\n""two"""\n\nThree');
  expect(ids).toEqual(["a.csv:2", "a.csv:6"]);
  expect(texts).toEqual(['One\r\n\r\n"two"', "Three"]);
});

test("a damaged row costs only itself", async () => {
  const source =
    'id,text\n1,"Open\n2,Fine\n3,"Also, fine"\n4,Too,many\n5\n6,A 5" disk\n7,"Hi" she said\n8,"Open\n9,Last';
  const { ids, texts, problems } = await read("a.csv", source);
  expect(ids).toEqual(["2", "3", "6", "7", "9"]);
  expect(texts).toEqual(["Fine", "Also, fine", 'A 5" disk', '"Hi" she said', "Last"]);
  expect(problems).toEqual([
    expect.stringMatching(/^a.csv:2: a quote is not closed/),
    'a.csv:5: expected 2 cells, found 3; put quotes around a cell that holds ","',
    "a.csv:6: expected 2 cells, found 1",
    expect.stringMatching(/^a.csv:9: a quote is not closed/),
  ]);
});

test("quotes in a tab-separated file may be plain characters", async () => {
  const { texts } = await read("a.tsv", 'id\ttext\n1\t"Open\n2\t"Hi" she said\n3\t"Two\nlines"\n');
  expect(texts).toEqual(['"Open', '"Hi" she said', "Two\nlines"]);
});

test("every column is kept in order, whatever its name", async () => {
  const document = await readOne("a.csv", ",text,__proto__,2024,Labels,Labels\n0,Wind,p,y,a,b\n");
  expect(document.columns).toEqual(["column 1", "text", "__proto__", "2024", "Labels", "Labels (2)"]);
  expect(document.columns.map((name) => document.fields[name])).toEqual(["0", "Wind", "p", "y", "a", "b"]);
  expect(document.tags).toEqual(["a", "b"]);
});

test("a misspelt column is refused before any row", async () => {
  expect(await read("a.csv", "id,text\n1,a", { titleField: "titel" })).toMatchObject({
    documents: [],
    problems: ['a.csv: no column is named "titel"; the columns are "id", "text"'],
  });
});

test("quoted cells of several lines hold across many chunks", async () => {
  const { ids, texts } = await read("a.csv", `text,n\n${'"é,\n""风""",1\n'.repeat(20_000)}`);
  expect(ids.at(-1)).toBe("a.csv:40000");
  expect(new Set(texts)).toEqual(new Set(['é,\n"风"']));
});

test("whatever a correct writer writes is read back", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", " ", ",", ";", "\t", '"', "\n", "\r\n", "é") });
  const table = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(table, fc.constantFrom(",", ";", "\t"), async (rows, delimiter) => {
      const write = (text) =>
        /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
      const lines = [["id", "text", "note"], ...rows.map((row, at) => [String(at), ...row])];
      const { documents } = await read("a.csv", lines.map((row) => row.map(write).join(delimiter)).join("\r\n"));
      expect(documents.map(({ fields }) => [fields.text, fields.note])).toEqual(rows);
    }),
    { numRuns: 300 },
  );
});

test("an opening quote and a later inch mark do not merge tab-separated rows", async () => {
  const { texts } = await read("a.tsv", 'id\ttext\tstars\n1\t"Best pan\t5\n2\tThe 12"\t3\n');
  expect(texts).toEqual(['"Best pan', 'The 12"']);
});

test.each([
  ["Loud pump, at night\nDusty panel\nLeak\n", ["Loud pump, at night", "Dusty panel", "Leak"]],
  ["1;Loud pump;a\n2;Dusty panel;b\n", ["Loud pump", "Dusty panel"]],
])("%j is refused for its header, and read whole as headerless", async (source, texts) => {
  expect((await read("a.csv", source)).problems).toEqual([expect.stringContaining("--headerless")]);
  expect(await read("a.csv", source, { headerless: true })).toMatchObject({ texts, problems: [] });
});

test.each(["Feedback\nLate\n", "Antwort\nDas Paket kam viel zu spät an\n"])("%j has a header", async (source) => {
  expect((await read("a.csv", source)).texts).toEqual([source.split("\n")[1]]);
});

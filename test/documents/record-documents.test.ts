import { expect, test } from "vitest";
import { read, readOne } from "./support.js";

const lines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");

test("the usual names are found in any letter case, and every field is kept", async () => {
  const fields = { "Ticket ID": 7, SUBJECT: "Late", Body: "The parcel is late.", Labels: "post; delay", agent: "x" };
  expect(await readOne("a.jsonl", lines(fields))).toMatchObject({
    id: 7,
    title: "Late",
    text: "The parcel is late.",
    tags: ["post", "delay"],
    fields,
  });
});

test("ids come out as they went in, and a record without one gets its place", async () => {
  const records = [0, "007", -1.5, "__proto__", null, undefined].map((id) => ({ id, text: "a" }));
  expect((await read("a.jsonl", lines(...records))).ids).toEqual([
    0,
    "007",
    -1.5,
    "__proto__",
    "a.jsonl:5",
    "a.jsonl:6",
  ]);
});

test("named fields win, may be nested, and stay apart as blocks", async () => {
  const record = { id: 1, ref: "T-1", text: "no", q: "Question", more: { Answers: ["One", "Two"] }, h: "Head", k: "a" };
  const options = { idField: "REF", titleField: "h", textFields: ["q", "more.answers"], tagsField: "k" };
  expect(await readOne("a.jsonl", lines(record), options)).toMatchObject({
    id: "T-1",
    title: "Head",
    text: "Question\n\nOne\n\nTwo",
    tags: ["a"],
  });
});

test("a title alone, an empty text and a null text are documents", async () => {
  const result = await read("a.jsonl", lines({ id: 1, title: "Spin", by: "A. B." }, { text: "" }, { text: null }));
  expect(result).toMatchObject({ texts: ["", "", ""], problems: [] });
});

test("a title named as the text is not also the title", async () => {
  const document = await readOne("a.jsonl", lines({ title: "Spin" }), { textFields: ["title"] });
  expect([document.title, document.text]).toEqual([undefined, "Spin"]);
});

test("the only column left is the text", async () => {
  expect((await readOne("a.jsonl", lines({ id: 1, Beschreibung: "Windrad" }))).text).toBe("Windrad");
});

test("an ambiguity is one problem for the file, and lists the columns", async () => {
  const record = { id: 1, body: "a", description: "b" };
  expect((await read("a.jsonl", lines(record, record))).problems).toEqual([
    'a.jsonl: the text could be "body" or "description": choose one or more with --text-field; the columns are "id", "body", "description"',
  ]);
  expect((await readOne("a.jsonl", lines({ ...record, Text: "c" }))).text).toBe("c");
});

test("prose under an unusual name is not passed over for the title", async () => {
  const record = { title: "Late", story: "The parcel that I ordered in May has still not come." };
  expect((await read("a.jsonl", lines(record))).problems).toEqual([expect.stringMatching(/cannot tell.*"story"/)]);
});

test("among good records, each bad one is named", async () => {
  const source = lines({ id: 1 }, { text: "a" }, { text: { en: "b" } }, { id: [], text: "c" }, { id: 5 });
  const { texts, problems } = await read("a.jsonl", source);
  expect(texts).toEqual(["a"]);
  expect(problems).toEqual([
    expect.stringMatching(/^a.jsonl:1: cannot tell/),
    expect.stringMatching(/^a.jsonl:3: "text" holds an object.*text\.en/),
    expect.stringMatching(/^a.jsonl:4: the id must be/),
    expect.stringMatching(/^a.jsonl:5: cannot tell/),
  ]);
});

test("a named field that no record has is reported", async () => {
  const { problems } = await read("a.jsonl", lines({ text: "a" }), { textFields: ["text", "bdoy"] });
  expect(problems).toEqual(['a.jsonl: no column is named "bdoy"; the columns are "text"']);
});

test("a body exported as HTML loses its tags, and prose about tags does not", async () => {
  const source = lines({ body: "<p>Salt &amp; pepper</p><p>Oil</p>" }, { body: "Use <p> if a<b." });
  expect((await read("a.jsonl", source)).texts).toEqual(["Salt & pepper\n\nOil", "Use <p> if a<b."]);
});

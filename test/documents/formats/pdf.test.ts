import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makePdf } from "../make-files.js";
import { folderOf, MEGABYTE, read, readIn, readOne } from "../support.js";

const paragraph = (top, ...lines) => lines.map((text, at) => ({ text, y: top - 12 * at }));
const textOf = async (...pages) => (await readOne("a.pdf", makePdf(pages))).text;

test("the title, headings, paragraphs and cells stay apart, and wrapped lines are joined", async () => {
  const page = [
    { text: "Wind power", y: 740, size: 20 },
    { text: "Blades", y: 712, size: 14 },
    ...paragraph(700, "Long blades catch", "more wind"),
    ...paragraph(664, "Towers are made of", "steel"),
    { text: "hub", y: 620 },
    { text: "rotor", y: 620, x: 200 },
  ];
  expect(await readOne("a.pdf", makePdf([page]))).toMatchObject({
    title: "Wind power",
    text: "Blades\n\nLong blades catch more wind\n\nTowers are made of steel\n\nhub\n\nrotor",
  });
});

test.each([
  ["a wind tur-", "bine turns", "a wind turbine turns"],
  ["long-term and long-", "term", "long-term and long-term"],
  ["state-of-the-", "art", "state-of-the-art"],
  ["the Navier-", "Stokes laws", "the Navier-Stokes laws"],
  ["COVID-", "19", "COVID-19"],
  ["short-", "and long-term", "short- and long-term"],
])("%j at a line end and %j read %j", async (first, second, joined) => {
  expect(await textOf(paragraph(700, first, second))).toBe(joined);
});

test("a word runs over a page end, past the footer and header", async () => {
  const page = (number, ...lines) => [
    { text: "Annual report", y: 760 },
    ...paragraph(700, ...lines),
    { text: `Page ${number}`, y: 40 },
  ];
  expect(await textOf(page(1, "We built", "a tur-"), page(2, "bine at", "sea."))).toBe("We built a turbine at sea.");
});

test("pages that repeat their body keep it", async () => {
  expect(await textOf(paragraph(700, "Wind", "turns."), paragraph(700, "Wind", "turns."))).toBe(
    "Wind turns.\n\nWind turns.",
  );
});

test("a browser's PDF in two columns reads like its source", async () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
  const { title, text } = await readOne("a.html", fixture("tides.html"));
  expect(await readOne("a.pdf", fixture("tides.pdf"))).toMatchObject({ title, text });
});

test("a scan and a damaged file each say so", async () => {
  const problemOf = async (file) => (await read("a.pdf", file)).problems.join();
  expect(await problemOf(makePdf([Buffer.from("0 0 100 100 re f")]))).toMatch(/no text; if it is a scan/);
  expect(await problemOf("%PDF-1.4 and no more")).toMatch(/not a readable PDF/);
});

test("the number of pages is limited", async () => {
  expect((await read("a.pdf", makePdf(Array(10_001).fill([])))).problems.join()).toMatch(/limit of 10,000 pages/);
});

test("a PDF without a telling name is recognised", async () => {
  expect((await readOne("download", makePdf([paragraph(700, "Wind")]))).text).toBe("Wind");
});

test("files that exhaust memory or time are refused, and the next one is read", async () => {
  const shared = Buffer.from("0 0 m ".repeat(MEGABYTE));
  const folder = folderOf({
    "a.pdf": makePdf([Buffer.alloc(700 * MEGABYTE, " ")], { packings: 2 }),
    "b.pdf": makePdf([shared, ...Array(1000).fill([])], { sharesStream: true }),
    "c.pdf": makePdf([paragraph(700, "Wind")]),
  });
  const { texts, problems } = await readIn(folder, ["."]);
  expect(texts).toEqual(["Wind"]);
  expect(problems).toEqual([
    "a.pdf: the PDF needs more than the limit of 600 MB of memory",
    expect.stringMatching(/^b.pdf: the PDF takes longer than the limit of \d+ s/),
  ]);
}, 300_000);

const BODY = ["Offshore turbines stand in shallow water,", "where the wind is steady all year round."];

test("the venue line and the reference list are left out, and an appendix is not", async () => {
  const page = [
    { text: "Wind power", y: 740, size: 20 },
    { text: "Proceedings of the 4th Wind Conference, pages 1-9, 2019", y: 60, size: 8 },
    ...paragraph(700, ...BODY),
    { text: "References", y: 660, size: 12 },
    ...paragraph(640, "A. Rossi. 2011. Blades. In Proceedings of Wind.", "B. Chen. 2014. Towers."),
    { text: "A Proofs", y: 600, size: 12 },
    ...paragraph(580, "The tower stands."),
  ];
  expect(await textOf(page)).toBe(`${BODY.join(" ")}\n\nA Proofs\n\nThe tower stands.`);
});

test("a section named References that cites nothing stays", async () => {
  const page = [...paragraph(700, ...BODY), ...paragraph(660, "References", "A reference points to a value.")];
  expect(await textOf(page)).toContain("A reference points to a value.");
});

test("a word that a footnote cuts is put together", async () => {
  const first = [
    ...paragraph(700, BODY[0], "and each of them drives a large gen-"),
    { text: "1 See below.", y: 60, size: 8 },
  ];
  expect(await textOf(first, paragraph(700, "erator that feeds the grid by cable."))).toBe(
    `${BODY[0]} and each of them drives a large generator that feeds the grid by cable.\n\n1 See below.`,
  );
});

test("an accent that is drawn over its letter joins it, and one used as an apostrophe does not", async () => {
  const stream = "BT /F 10 Tf 72 700 Td [(Sch\xa8) 444 (utze says it\xb4s so)] TJ ET";
  expect(await textOf(Buffer.from(stream, "latin1"))).toBe("Schütze says it´s so");
});

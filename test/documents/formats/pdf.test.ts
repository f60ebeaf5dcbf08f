import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makePdf } from "../make-files.js";
import { MEGABYTE, read, readOne } from "../support.js";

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

test("a scan, a damaged file and a bomb each say so", async () => {
  const problemOf = async (file) => (await read("a.pdf", file)).problems.join();
  expect(await problemOf(makePdf([Buffer.from("0 0 100 100 re f")]))).toMatch(/no text; if it is a scan/);
  expect(await problemOf("%PDF-1.4 and no more")).toMatch(/not a readable PDF/);
  expect(await problemOf(makePdf([Buffer.alloc(51 * MEGABYTE, " ")]))).toMatch(/larger than the limit of 50 MB/);
});

test("the number of pages is limited", async () => {
  expect((await read("a.pdf", makePdf(Array(10_001).fill([])))).problems.join()).toMatch(/limit of 10,000 pages/);
});

test("a PDF without a telling name is recognised", async () => {
  expect((await readOne("download", makePdf([paragraph(700, "Wind")]))).text).toBe("Wind");
});

import { expect, test } from "vitest";
import { makeEpub, makeOdt, makePptx, makeXlsx, makeZip, pptxShape, relations } from "../make-files.js";
import { read, readOne } from "../support.js";

test("an ODT file gives its heading, text and notes, without comments", async () => {
  const file = await makeOdt(`<text:h text:outline-level="1">Pumps</text:h>
    <text:p>Oil<text:s/>the <text:span>fan</text:span><text:note><text:note-citation>1</text:note-citation><text:p>Yearly.</text:p></text:note>.<office:annotation><text:p>Why?</text:p></office:annotation></text:p>`);
  expect(await readOne("a.odt", file)).toMatchObject({ title: "Pumps", text: "Oil the fan.\n\nYearly." });
});

test("slides are read in their order, titles first, with notes and without footers", async () => {
  const file = await makePptx(
    [pptxShape(["Fans"]) + pptxShape(["Pumps"], "ctrTitle") + pptxShape(["Acme"], "ftr"), pptxShape(["Oil", "Air"])],
    {
      "ppt/slides/_rels/slide2.xml.rels": relations(["notesSlide", "../notes/a.xml"]),
      "ppt/notes/a.xml": pptxShape(["Speak slowly."]),
    },
  );
  expect(await readOne("a.pptx", file)).toMatchObject({ title: "Pumps", text: "Fans\n\nSpeak slowly.\n\nOil\n\nAir" });
});

test("a book is read in the order of its spine, and one with DRM is refused", async () => {
  const chapters = ['<nav>Contents</nav><p>One<span epub:type="pagebreak">7</span></p>', "<p>Two</p>"];
  expect(await readOne("a.epub", await makeEpub(chapters))).toMatchObject({ title: "Book", text: "One\n\nTwo" });
  const locked = await makeEpub(chapters, {
    "META-INF/encryption.xml": '<CipherReference URI="book/part%201.xhtml"/>',
  });
  expect((await read("a.epub", locked)).problems).toEqual([expect.stringContaining("DRM")]);
});

test("a workbook gives the rows of each sheet that holds text, with dates and numbers as they are shown", async () => {
  const file = await makeXlsx({
    May: [
      ["Tickets"],
      [],
      ["ID", "Created", "Cost", "Description"],
      ["<c><v>7</v></c>", '<c s="1"><v>46146.5</v></c>', "<c><v>0.30000000000000004</v></c>", "Leak_x000D_"],
      ["8", '<c r="D5" t="inlineStr"><is><r><t>No</t></r><r><t>ise</t></r></is></c>'],
    ],
    Totals: [
      ["Month", "Count"],
      ["May", "2"],
    ],
    June: [["text"], ["Rust"]],
  });
  const { documents, ids, texts, skipped, problems } = await read("a.xlsx", file);
  expect({ ids, texts, skipped, problems }).toEqual({
    ids: ["7", "8", "a.xlsx#June:2"],
    texts: ["Leak\r", "Noise", "Rust"],
    skipped: ["a.xlsx#Totals"],
    problems: [],
  });
  expect(documents[0].fields).toMatchObject({ Created: "2026-05-04T12:00:00", Cost: "0.3" });
});

test("a workbook whose text is unclear lists its columns", async () => {
  const { problems } = await read(
    "a.xlsx",
    await makeXlsx({
      A: [
        ["Ort", "Antwort"],
        ["Kiel", "Gut"],
      ],
    }),
  );
  expect(problems).toEqual([expect.stringMatching(/the columns are "Ort", "Antwort"/)]);
});

test.each(["xlsx", "pptx", "odt", "epub"])("another file under the name .%s is refused", async (extension) => {
  for (const content of ["Wind", await makeZip({ "a.txt": "Wind" })]) {
    expect((await read(`a.${extension}`, content)).problems).toEqual([expect.stringMatching(/: not an? /)]);
  }
});

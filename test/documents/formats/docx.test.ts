import JSZip from "jszip";
import { expect, test } from "vitest";
import { docxParagraph, makeDocx, relations } from "../make-files.js";
import { MEGABYTE, read, readOne } from "../support.js";

const run = (content) => `<w:r>${content}</w:r>`;

test("paragraphs, cells, manual breaks and footnotes are blocks; the title is found in any language", async () => {
  const body = [
    docxParagraph("Wind power", "Titel"),
    docxParagraph("Blades 3", "Verzeichnis1"),
    `<w:p>${run("<w:t>Tur</w:t>")}${run("<w:t>bines &amp; co</w:t><w:noBreakHyphen/><w:t>ops</w:t><w:br/><w:t>Masts</w:t>")}</w:p>`,
    `<w:tbl><w:tr><w:tc>${docxParagraph("hub")}</w:tc><w:tc>${docxParagraph("rotor")}</w:tc></w:tr></w:tbl>`,
  ];
  const file = await makeDocx(body.join(""), {
    "word/styles.xml": `<w:styles><w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
      <w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style></w:styles>`,
    "word/footnotes.xml": `<w:footnotes><w:footnote>${docxParagraph("A note")}</w:footnote></w:footnotes>`,
    "word/header1.xml": `<w:hdr>${docxParagraph("Confidential")}</w:hdr>`,
  });
  const { title, text } = await readOne("a.docx", file);
  expect(title).toBe("Wind power");
  expect(text.split("\n\n")).toEqual(["Turbines & co-ops", "Masts", "hub", "rotor", "A note"]);
});

test("tracked changes are accepted; field codes, hidden text and second copies are left out", async () => {
  const box = `<w:txbxContent>${docxParagraph("Boxed")}</w:txbxContent>`;
  const body = `<w:p><w:del>${run("<w:delText>old</w:delText>")}</w:del><w:ins>${run("<w:t>new</w:t>")}</w:ins>
    <w:moveFrom>${run("<w:t>moved</w:t>")}</w:moveFrom>${run("<w:instrText>PAGE</w:instrText>")}
    ${run("<w:rPr><w:vanish/></w:rPr><w:t>secret</w:t>")}
    ${run(`<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`)}</w:p>`;
  expect((await readOne("a.docx", await makeDocx(body))).text).toBe("Boxed\n\nnew");
});

test("the body is found wherever the archive says it is, under any namespace prefix", async () => {
  const archive = new JSZip();
  archive.file(
    "_rels/.rels",
    '<Relationships><Relationship Type="x/officeDocument" Target="/word/d2.xml"/></Relationships>',
  );
  archive.file(
    "word/d2.xml",
    '<ns0:document xmlns:ns0="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><ns0:body><ns0:p><ns0:r><ns0:t>Wind</ns0:t></ns0:r></ns0:p></ns0:body></ns0:document>',
  );
  expect((await readOne("a.docx", await archive.generateAsync({ type: "nodebuffer" }))).text).toBe("Wind");
});

test("other files under the name say what they are not", async () => {
  expect((await read("a.docx", "plain")).problems).toEqual([expect.stringContaining("not a readable DOCX file")]);
  const zip = await new JSZip().file("a.txt", "a").generateAsync({ type: "nodebuffer" });
  expect((await read("a.docx", zip)).problems).toEqual([expect.stringContaining("not a Word document")]);
});

test("a bomb is refused", async () => {
  const { problems } = await read("a.docx", await makeDocx(docxParagraph("a".repeat(51 * MEGABYTE))));
  expect(problems).toEqual([expect.stringContaining("the unpacked text is larger than the limit of 50 MB")]);
});

test("merged files are read in their place", async () => {
  const file = await makeDocx(
    `${docxParagraph("One")}${[0, 1, 2].map((at) => `<w:altChunk r:id="r${at}"/>`).join("")}`,
    {
      "word/_rels/document.xml.rels": relations(
        ["aFChunk", "a.mht"],
        ["aFChunk", "/word/b.docx"],
        ["aFChunk", "c.txt"],
      ),
      "word/a.mht": "MIME-Version: 1.0\nContent-Type: text/html\n\n<p>Two</p>",
      "word/b.docx": await makeDocx(docxParagraph("Three")),
      "word/c.txt": "Four",
    },
  );
  expect((await readOne("a.docx", file)).text).toBe("One\n\nTwo\n\nThree\n\nFour");
});

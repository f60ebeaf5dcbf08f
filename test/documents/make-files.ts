import { deflateSync } from "node:zlib";
import JSZip from "jszip";

export interface PdfLine {
  text: string;
  y: number;
  x?: number;
  size?: number;
}

/** A PDF in Helvetica. A page is its lines, or a raw content stream. */
export function makePdf(pages: (PdfLine[] | Buffer)[], { packings = 1, sharesStream = false } = {}): Buffer {
  const draw = ({ text, y, x = 72, size = 10 }: PdfLine) =>
    `BT /F ${size} Tf ${x} ${y} Td (${text.replace(/[()\\]/g, "\\$&")}) Tj ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((page, at) => {
      let stream = Buffer.isBuffer(page) ? page : Buffer.from(page.map(draw).join("\n"), "latin1");
      for (let count = 0; count < packings; count++) stream = deflateSync(stream);
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${sharesStream ? 5 : 5 + 2 * at} 0 R >>`,
        `<< /Length ${stream.length} /Filter [${"/FlateDecode ".repeat(packings)}] >>\nstream\n${stream.toString("latin1")}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, "latin1");
}

export function docxParagraph(text: string, styleId?: string): string {
  const style = styleId ? `<w:pPr><w:pStyle w:val="${styleId}"/></w:pPr>` : "";
  return `<w:p>${style}<w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
}

export function makeDocx(body: string, otherParts: Record<string, string | Buffer> = {}): Promise<Buffer> {
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const document = `<?xml version="1.0"?><w:document ${namespace}><w:body>${body}</w:body></w:document>`;
  return makeZip({ "word/document.xml": document, ...otherParts });
}

export function makeZip(parts: Record<string, string | Buffer>): Promise<Buffer> {
  const archive = new JSZip();
  for (const [name, content] of Object.entries(parts)) archive.file(name, content);
  return archive.generateAsync({ type: "nodebuffer", compression: "DEFLATE", compressionOptions: { level: 1 } });
}

/** Each is a kind and a target; their ids are r0, r1 and so on. */
export function relations(...targets: string[][]): string {
  const list = targets.map(([kind, to], at) => `<Relationship Id="r${at}" Type="http://x/${kind}" Target="${to}"/>`);
  return `<Relationships>${list.join("")}</Relationships>`;
}

export function makeOdt(body: string): Promise<Buffer> {
  return makeZip({
    "content.xml": `<office:document-content><office:body>${body}</office:body></office:document-content>`,
  });
}

export function pptxShape(paragraphs: string[], placeholder = "body"): string {
  const text = paragraphs.map((paragraph) => `<a:p><a:r><a:t>${paragraph}</a:t></a:r></a:p>`).join("");
  return `<p:sp><p:nvSpPr><p:ph type="${placeholder}"/></p:nvSpPr><p:txBody>${text}</p:txBody></p:sp>`;
}

/** The slides' files are numbered backwards, so that only the list gives their order. */
export function makePptx(slides: string[], otherParts: Record<string, string> = {}): Promise<Buffer> {
  const nameOf = (at: number) => `slides/slide${slides.length - at}.xml`;
  const list = slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="r${at}"/>`).join("");
  return makeZip({
    "ppt/presentation.xml": `<p:presentation><p:sldIdLst>${list}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relations(...slides.map((_, at) => ["slide", nameOf(at)])),
    ...Object.fromEntries(slides.map((slide, at) => [`ppt/${nameOf(at)}`, `<p:sld>${slide}</p:sld>`])),
    ...otherParts,
  });
}

export function makeEpub(chapters: string[], otherParts: Record<string, string> = {}): Promise<Buffer> {
  const items = chapters.map(
    (_, at) => `<item id="c${at}" href="part%20${at}.xhtml" media-type="application/xhtml+xml"/>`,
  );
  const spine = chapters.map((_, at) => `<itemref idref="c${at}"/>`);
  return makeZip({
    "META-INF/container.xml": '<container><rootfile full-path="book/book.opf"/></container>',
    "book/book.opf": `<package><dc:title>Book</dc:title>${items.toReversed().join("")}<spine>${spine.join("")}</spine></package>`,
    ...Object.fromEntries(chapters.map((body, at) => [`book/part ${at}.xhtml`, `<html><body>${body}</body></html>`])),
    ...otherParts,
  });
}

/** A cell is text, which is shared, or its own `<c>` element. Style 1 is a date. */
export function makeXlsx(sheets: Record<string, string[][]>): Promise<Buffer> {
  const strings: string[] = [];
  const cell = (text: string) =>
    text.startsWith("<c") ? text : `<c t="s"><v>${strings.push(`<si><t>${text}</t></si>`) - 1}</v></c>`;
  const parts = Object.values(sheets).map((rows, at) => [
    `xl/sheet${at}.xml`,
    `<worksheet>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</worksheet>`,
  ]);
  const list = Object.keys(sheets).map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`);
  return makeZip({
    "xl/workbook.xml": `<workbook><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(...parts.map(([name]) => ["worksheet", `/${name}`])),
    "xl/sharedStrings.xml": `<sst>${strings.join("")}</sst>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(parts),
  });
}

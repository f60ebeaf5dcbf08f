import { constants, inflateSync } from "node:zlib";
import { getDocumentProxy } from "unpdf";
import { InputError } from "../../support/errors.js";
import { type Bytes, collect } from "../bytes.js";
import type { Content } from "../formats.js";
import { MAX_BYTES, MAX_CONTAINER_BYTES, tooLarge, tooMany } from "../limits.js";
import { type Line, layOut } from "./pdf-layout.js";
import { collapseSpace, withoutUrls } from "./prose.js";

/** A gap of this many font sizes is wider than any space in justified text. */
const CELL_GAP = 1.5;

/** Where a file lists its pages flat, PDF.js passes over all earlier ones to reach each. */
const MAX_PAGES = 10_000;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type TextContent = Awaited<ReturnType<Awaited<ReturnType<Pdf["getPage"]>>["getTextContent"]>>;

export async function readPdf(bytes: Bytes): Promise<Content> {
  const content = await collect(bytes, MAX_CONTAINER_BYTES);
  checkUnpackedSize(content);
  // At its usual verbosity, PDF.js prints warnings to standard output.
  const pdf = await getDocumentProxy(new Uint8Array(content), { verbosity: 0 }).catch((error: Error) => {
    const isLocked = error.name === "PasswordException";
    throw new InputError(isLocked ? "the PDF is protected by a password" : `not a readable PDF: ${error.message}`);
  });
  try {
    const pages = await readPages(pdf);
    const { title, text } = layOut(pages);
    if (!title && !text) throw new InputError("the PDF has no text; if it is a scan, run it through OCR first");
    return { ...(title && { title }), text: withoutUrls(text), fields: {} };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** PDF.js unpacks without any limit, so the streams are tried first. Pictures are not: it never unpacks them for text. */
function checkUnpackedSize(content: Buffer): void {
  let total = 0;
  for (let start = content.indexOf("stream"); start >= 0; ) {
    const end = content.indexOf("endstream", start);
    const dictionary =
      content
        .toString("latin1", Math.max(0, start - 1000), start)
        .split(" obj")
        .at(-1) ?? "";
    if (/\/FlateDecode/.test(dictionary) && !/\/Image\b|\/EmbeddedFile/.test(dictionary)) {
      const data = start + "stream".length;
      total += unpackedSize(content.subarray(data + (content[data] === 0x0d ? 2 : 1), end < 0 ? undefined : end));
    }
    if (total > MAX_CONTAINER_BYTES) throw tooLarge("the unpacked content", MAX_CONTAINER_BYTES);
    start = end < 0 ? -1 : content.indexOf("stream", end + "endstream".length);
  }
}

function unpackedSize(stream: Buffer): number {
  try {
    return inflateSync(stream, { maxOutputLength: MAX_BYTES, finishFlush: constants.Z_SYNC_FLUSH }).length;
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge("an unpacked page");
    // Encrypted or damaged: for PDF.js to judge.
    return 0;
  }
}

async function readPages(pdf: Pdf): Promise<Line[][]> {
  if (pdf.numPages > MAX_PAGES) throw tooMany("pages", MAX_PAGES);
  const pages: Line[][] = [];
  let length = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const lines = toLines(await page.getTextContent());
    page.cleanup();
    for (const line of lines) length += line.text.length;
    if (length > MAX_BYTES) throw tooLarge("the text");
    pages.push(lines);
  }
  return pages;
}

function toLines({ items }: TextContent): Line[] {
  const lines: Line[] = [];
  let right = 0;
  let longestRun = 0;
  for (const item of items) {
    if (!("str" in item)) continue;
    const line = lines.at(-1);
    if (!item.str.trim()) {
      if (line) line.text += " ";
      continue;
    }
    // Positions are taken along and across the writing direction, so that turned pages read like the others.
    const [a, b, c, d, e, f] = item.transform as number[];
    const scale = Math.hypot(a, b) || 1;
    const [x, y, size] = [
      (e * a + f * b) / scale,
      (f * a - e * b) / scale,
      Math.round(Math.hypot(c, d) * 10) / 10 || 1,
    ];
    const isSameLine = line !== undefined && Math.abs(line.y - y) < 0.6 * Math.max(size, line.size);
    if (isSameLine && x - right < CELL_GAP * size) {
      // A raised footnote mark is no part of the word before it.
      line.text += y - line.y > 0.2 * line.size ? ` ${item.str}` : item.str;
      if (item.str.length > longestRun) Object.assign(line, { y, size });
      longestRun = Math.max(longestRun, item.str.length);
    } else {
      lines.push({ text: item.str, y, size, isCell: isSameLine });
      longestRun = item.str.length;
    }
    right = x + item.width;
  }
  for (const line of lines) line.text = collapseSpace(line.text);
  return lines;
}

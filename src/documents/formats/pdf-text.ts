import { getDocumentProxy } from "unpdf";
import { InputError } from "../../support/errors.js";
import type { Content } from "../formats.js";
import { MAX_BYTES, tooLarge, tooMany } from "../limits.js";
import { type Line, layOut } from "./pdf-layout.js";
import { collapseSpace, withoutUrls } from "./prose.js";

/** A gap of this many font sizes is wider than any space in justified text. */
const CELL_GAP = 1.5;

/** Where a file lists its pages flat, PDF.js passes over all earlier ones to reach each. */
const MAX_PAGES = 10_000;

/** Accents as glyphs of their own, and the combining marks that they stand for. */
const ACCENTS = new Map(
  [..."`´ˆ˜¯˘˙¨˚˝ˇ¸˛^~"].map((glyph, at) => [
    glyph,
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0302\u0303"[at],
  ]),
);

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type TextContent = Awaited<ReturnType<Awaited<ReturnType<Pdf["getPage"]>>["getTextContent"]>>;

export async function pdfContent(content: Uint8Array): Promise<Content> {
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
      const accented = x < right - 0.1 * size ? withAccent(line.text, item.str) : undefined;
      // A raised footnote mark is no part of the word before it. A drop capital or an accent is.
      const isRaised = y - line.y > 0.2 * line.size && !/^\p{Lu}$/u.test(line.text) && !ACCENTS.has(item.str[0]);
      line.text = accented ?? line.text + (isRaised ? " " : "") + item.str;
      if (item.str.length > longestRun) Object.assign(line, { y, size });
      longestRun = Math.max(longestRun, item.str.length);
    } else {
      lines.push({ text: item.str, y, size, isCell: isSameLine });
      longestRun = item.str.length;
    }
    right = x + item.width;
  }
  for (const line of lines) line.text = collapseSpace(line.text.replace(/\p{Cc}/gu, " "));
  return lines;
}

/** TeX draws an accent and its letter at one place, in either order. Joins two runs that overlap in that way. */
function withAccent(before: string, after: string): string | undefined {
  const isAccentFirst = ACCENTS.has(before.slice(-1));
  const [glyph, letter] = isAccentFirst ? [before.slice(-1), after[0]] : [after[0], before.slice(-1)];
  if (!ACCENTS.has(glyph) || !/\p{L}/u.test(letter)) return undefined;
  return before.slice(0, -1) + (letter.replace("ı", "i") + ACCENTS.get(glyph)).normalize() + after.slice(1);
}

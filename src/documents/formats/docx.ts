import { InputError } from "../../support/errors.js";
import type { Bytes } from "../bytes.js";
import type { Content } from "../formats.js";
import { tooDeep } from "../limits.js";
import { Archive } from "./archive.js";
import { elements, relationId, visitMarkup } from "./markup.js";
import { type Paragraph, paragraphsContent } from "./prose.js";

// The XML is streamed. A converter that builds its tree (mammoth) needs over 100 times its size in memory.

/** Old places of moved text, second copies of text boxes, former formatting, tab stops and phonetic guides. */
const LEFT_OUT = new Set(["w:moveFrom", "mc:Fallback", "w:pPrChange", "w:rPrChange", "w:tabs", "w:rt"]);
const CHARACTERS = new Map([
  ["w:br", "\n"],
  ["w:cr", "\n"],
  ["w:tab", "\n"],
  ["w:ptab", "\n"],
  ["w:noBreakHyphen", "-"],
]);
const MAX_EMBEDDING = 5;

/** A paragraph, or the place of another file that Word merges in when it opens the document. */
type Piece = { text: string; styleId: string } | { chunkId: string | undefined };

export async function readDocx(bytes: Bytes): Promise<Content> {
  return paragraphsContent(await documentParagraphs(await Archive.open(bytes, "DOCX"), 0));
}

async function documentParagraphs(archive: Archive, depth: number): Promise<Paragraph[]> {
  if (depth > MAX_EMBEDDING) throw tooDeep("DOCX", MAX_EMBEDDING);
  const readPart = async (name: string): Promise<string> => withUsualPrefix(await archive.text(name));
  const main = await archive.mainPart("word/document.xml");
  const body = await readPart(main);
  if (!body.includes("<w:body")) throw new InputError("not a Word document: the archive has no document body");
  const styles = styleNames(await readPart("word/styles.xml"));
  const relations = await archive.relations(main);
  const parts = [body, await readPart("word/footnotes.xml"), await readPart("word/endnotes.xml")];
  const paragraphs: Paragraph[] = [];
  for (const piece of parts.flatMap(readPieces)) {
    if ("chunkId" in piece) {
      const part = relations.get(piece.chunkId)?.part ?? "";
      for (const paragraph of await chunkParagraphs(archive, part, depth)) paragraphs.push(paragraph);
      continue;
    }
    const style = styles.get(piece.styleId) ?? piece.styleId;
    if (/^toc ?(?:\d|heading)/i.test(style)) continue;
    paragraphs.push({ text: piece.text, isTitle: /^(?:title|heading ?1)$/i.test(style) });
  }
  return paragraphs;
}

/** A merged file is another DOCX, HTML (bare or in a MIME message) or plain text. */
async function chunkParagraphs(archive: Archive, part: string, depth: number): Promise<Paragraph[]> {
  const content = await archive.bytes(part);
  const start = content.toString("latin1", 0, 1024);
  if (start.startsWith("PK")) return archive.withInner(content, (inner) => documentParagraphs(inner, depth + 1));
  if (start.startsWith("{\\rtf")) throw new InputError("the document embeds RTF; open it in Word and save it again");
  const [{ htmlBlocks }, { decodeHtml }] = await Promise.all([import("./html-blocks.js"), import("./html.js")]);
  const source = /^MIME-Version:/im.test(start)
    ? await (await import("./mail.js")).htmlOfMessage(content)
    : await decodeHtml(content);
  if (/\.txt$/i.test(part)) return [{ text: source, isTitle: false }];
  if (source.includes("<w:body")) return readPieces(source).flatMap((piece) => ("text" in piece ? piece : []));
  return htmlBlocks(source).map(({ text, heading }) => ({ text, isTitle: heading === 1 }));
}

/** Word calls its namespace `w`; an XML library that rewrote the file may have renamed it. */
function withUsualPrefix(xml: string): string {
  const prefix = /xmlns:(\w+)="[^"]{1,60}\/wordprocessingml\/(?:2006\/)?main"/.exec(xml)?.[1] ?? "w";
  return prefix === "w" ? xml : xml.replace(new RegExp(`(?<=[</\\s])${prefix}:`, "g"), "w:");
}

/** Style ids are in the author's language; the names of built-in styles are always English. */
function styleNames(xml: string): Map<string | undefined, string | undefined> {
  const found = elements(xml, "style", "name");
  return new Map(found.map((style, at) => [style["w:styleId"], found[at + 1]?.["w:val"]]));
}

function readPieces(xml: string): Piece[] {
  const pieces: Piece[] = [];
  // A text box's paragraphs lie inside another paragraph.
  const open: { text: string; styleId: string }[] = [];
  let inText = false;
  let isHidden = false;
  let showsPlaceholder = false;
  visitMarkup(xml, "XML", {
    open(name, attributes) {
      const paragraph = open.at(-1);
      const isOn = (): boolean => !/^(?:0|false|off)$/.test(attributes["w:val"] ?? "");
      if (name === "w:p") open.push({ text: "", styleId: "" });
      else if (name === "w:t") inText = true;
      else if (name === "w:r") isHidden = false;
      else if (name === "w:vanish") isHidden = isOn();
      else if (name === "w:altChunk") pieces.push({ chunkId: relationId(attributes) });
      else if (name === "w:sdt") showsPlaceholder = false;
      else if (name === "w:showingPlcHdr") showsPlaceholder = isOn();
      // A form field that nobody filled in says "Click or tap here".
      else if (name === "w:sdtContent") return !showsPlaceholder;
      else if (paragraph && name === "w:pStyle") paragraph.styleId = attributes["w:val"] ?? "";
      else if (paragraph) paragraph.text += CHARACTERS.get(name) ?? "";
      return !LEFT_OUT.has(name);
    },
    text(text) {
      const paragraph = open.at(-1);
      if (paragraph && inText && !isHidden) paragraph.text += text.replaceAll("\n", " ");
    },
    close(name) {
      if (name === "w:t") inText = false;
      const paragraph = name === "w:p" ? open.pop() : undefined;
      if (paragraph?.text.trim()) pieces.push(paragraph);
    },
  });
  return pieces;
}

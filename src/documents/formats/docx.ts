import JSZip from "jszip";
import { InputError } from "../../support/errors.js";
import { type Bytes, collect, decode } from "../bytes.js";
import type { Content } from "../formats.js";
import { MAX_BYTES, MAX_CONTAINER_BYTES, tooLarge } from "../limits.js";
import { type Attributes, visitMarkup } from "./markup.js";
import { collapseSpace, withoutUrls } from "./prose.js";

// The XML is streamed. A converter that builds its tree (mammoth) needs over 100 times its size in memory.

/** Old places of moved text, second copies of text boxes, former formatting, tab stops and phonetic guides. */
const LEFT_OUT = new Set(["w:moveFrom", "mc:Fallback", "w:pPrChange", "w:rPrChange", "w:tabs", "w:rt"]);
const CHARACTERS = new Map([
  ["w:br", "\n"],
  ["w:cr", "\n"],
  ["w:tab", "\n"],
  ["w:noBreakHyphen", "-"],
]);

interface Paragraph {
  /** A line feed marks a manual break or a tab. */
  text: string;
  styleId: string;
}

export async function readDocx(bytes: Bytes): Promise<Content> {
  const readPart = await openArchive(await collect(bytes, MAX_CONTAINER_BYTES));
  const relations = elements(await readPart("_rels/.rels"), "Relationship");
  const main = relations.find(({ Type }) => Type?.endsWith("/officeDocument"))?.Target ?? "word/document.xml";
  const body = await readPart(main.replace(/^\//, ""));
  if (!body.includes("<w:body")) throw new InputError("not a Word document: the archive has no document body");
  const styles = styleNames(await readPart("word/styles.xml"));
  const styleOf = ({ styleId }: Paragraph): string => styles.get(styleId) ?? styleId;
  const paragraphs = [body, await readPart("word/footnotes.xml"), await readPart("word/endnotes.xml")]
    .flatMap(readParagraphs)
    .filter((paragraph) => !/^toc ?(?:\d|heading)/i.test(styleOf(paragraph)));
  const isTitled = paragraphs.length > 0 && /^(?:title|heading ?1)$/i.test(styleOf(paragraphs[0]));
  const lines = paragraphs.slice(isTitled ? 1 : 0).flatMap(({ text }) => withoutUrls(text).split("\n"));
  return {
    ...(isTitled && { title: collapseSpace(paragraphs[0].text) }),
    text: lines.map(collapseSpace).filter(Boolean).join("\n\n"),
    fields: {},
  };
}

/** Gives a reader of the archive's parts. A missing part is "". Sizes are counted, since the stated ones can lie. */
async function openArchive(content: Buffer): Promise<(name: string) => Promise<string>> {
  const archive = await JSZip.loadAsync(content).catch(() => {
    throw new InputError("not a readable DOCX file: it is damaged, protected by a password or in the old .doc format");
  });
  let size = 0;
  return (name) =>
    new Promise((resolve, reject) => {
      const stream = archive.file(name)?.nodeStream();
      if (!stream) return resolve("");
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size <= MAX_BYTES) chunks.push(chunk);
        else {
          stream.pause();
          reject(tooLarge("the unpacked text"));
        }
      });
      stream.on("error", () => reject(new InputError("the DOCX file is damaged")));
      stream.on("end", () => resolve(withUsualPrefix(decode(Buffer.concat(chunks)))));
    });
}

/** Word calls its namespace `w`; an XML library that rewrote the file may have renamed it. */
function withUsualPrefix(xml: string): string {
  const prefix = /xmlns:(\w+)="[^"]{1,60}\/wordprocessingml\/(?:2006\/)?main"/.exec(xml)?.[1] ?? "w";
  return prefix === "w" ? xml : xml.replace(new RegExp(`(?<=[</\\s])${prefix}:`, "g"), "w:");
}

function elements(xml: string, ...names: string[]): Attributes[] {
  const found: Attributes[] = [];
  visitMarkup(xml, "XML", {
    open(name, attributes) {
      if (names.includes(name)) found.push(attributes);
      return true;
    },
    text() {},
    close() {},
  });
  return found;
}

/** Style ids are in the author's language; the names of built-in styles are always English. */
function styleNames(xml: string): Map<string | undefined, string | undefined> {
  const found = elements(xml, "w:style", "w:name");
  return new Map(found.map((style, at) => [style["w:styleId"], found[at + 1]?.["w:val"]]));
}

function readParagraphs(xml: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  // A text box's paragraphs lie inside another paragraph.
  const open: Paragraph[] = [];
  let inText = false;
  let isHidden = false;
  visitMarkup(xml, "XML", {
    open(name, attributes) {
      const paragraph = open.at(-1);
      if (name === "w:p") open.push({ text: "", styleId: "" });
      else if (name === "w:t") inText = true;
      else if (name === "w:r") isHidden = false;
      else if (name === "w:vanish") isHidden = !/^(?:0|false|off)$/.test(attributes["w:val"] ?? "");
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
      if (paragraph?.text.trim()) paragraphs.push(paragraph);
    },
  });
  return paragraphs;
}

import { InputError } from "../../support/errors.js";
import type { Bytes } from "../bytes.js";
import type { Content } from "../formats.js";
import { Archive } from "./archive.js";
import { localName, visitMarkup } from "./markup.js";
import { type Paragraph, paragraphsContent } from "./prose.js";

/** Comments, deleted text, generated lists, note marks, formulas, and the names and descriptions of pictures. */
const LEFT_OUT = new Set(
  (
    "annotation tracked-changes table-of-content alphabetical-index illustration-index table-index note-citation " +
    "ruby-text placeholder hidden-text object binary-data desc"
  ).split(" "),
);
const CHARACTERS = new Map([
  ["s", " "],
  ["tab", "\n"],
  ["line-break", "\n"],
]);

export async function readOdt(bytes: Bytes): Promise<Content> {
  const xml = await (await Archive.open(bytes, "ODT")).text("content.xml");
  if (!/<\w+:body\b/.test(xml)) throw new InputError("not a readable ODT file: it has no text, or has a password");
  const paragraphs: Paragraph[] = [];
  const titleStyles = new Set<string | undefined>(["Title"]);
  // A note's or frame's paragraphs lie inside another paragraph.
  const open: Paragraph[] = [];
  visitMarkup(xml, "XML", {
    open(fullName, attributes) {
      const name = localName(fullName);
      if (attributes["style:parent-style-name"] === "Title") titleStyles.add(attributes["style:name"]);
      if (name === "p" || name === "h") {
        const isTopHeading = name === "h" && (attributes["text:outline-level"] ?? "1") === "1";
        open.push({ text: "", isTitle: isTopHeading || titleStyles.has(attributes["text:style-name"]) });
        paragraphs.push(open[open.length - 1]);
      } else if (open.length > 0) open[open.length - 1].text += CHARACTERS.get(name) ?? "";
      return !LEFT_OUT.has(name) && fullName !== "svg:title";
    },
    text(text) {
      if (open.length > 0) open[open.length - 1].text += text.replace(/[\r\n]/g, " ");
    },
    close(name) {
      if (/^[ph]$/.test(localName(name))) open.pop();
    },
  });
  return paragraphsContent(paragraphs);
}

import { InputError } from "../../support/errors.js";
import type { Bytes } from "../bytes.js";
import type { Content } from "../formats.js";
import { Archive } from "./archive.js";
import { elements, localName, relationId, visitMarkup } from "./markup.js";
import { type Paragraph, paragraphsContent } from "./prose.js";

/** The placeholders that repeat on every slide. */
const FURNITURE = new Set(["sldNum", "dt", "ftr", "hdr"]);
/** Parts that hold more of a slide's text: SmartArt, and the speaker's notes. */
const MORE_TEXT = ["diagramData", "notesSlide"];

export async function readPptx(bytes: Bytes): Promise<Content> {
  const archive = await Archive.open(bytes, "PPTX");
  const main = await archive.mainPart("ppt/presentation.xml");
  const presentation = await archive.text(main);
  if (!/<(?:\w+:)?presentation\b/.test(presentation)) throw new InputError("not a PowerPoint presentation");
  const relations = await archive.relations(main);
  const parts: Paragraph[][] = [];
  for (const slide of elements(presentation, "sldId")) {
    const part = relations.get(relationId(slide))?.part;
    if (part === undefined) continue;
    parts.push(slideParagraphs(await archive.text(part)));
    for (const related of (await archive.relations(part)).values()) {
      if (MORE_TEXT.includes(related.kind)) parts.push(slideParagraphs(await archive.text(related.part)));
    }
  }
  return paragraphsContent(parts.flat());
}

/** The title comes first, wherever its shape lies in the drawing order. */
function slideParagraphs(xml: string): Paragraph[] {
  const title: Paragraph = { text: "", isTitle: true };
  const paragraphs = [title];
  let paragraph = title;
  let placeholder = "";
  let inText = false;
  visitMarkup(xml, "XML", {
    open(fullName, attributes) {
      const name = localName(fullName);
      if (name === "sp" || name === "graphicFrame") placeholder = "";
      else if (name === "ph") placeholder = attributes.type ?? "";
      else if (name === "t") inText = true;
      // A raised footnote mark is no part of the word before it.
      else if (name === "rPr" && Number(attributes.baseline) > 0) paragraph.text += " ";
      else if (name === "br") paragraph.text += paragraph === title ? " " : "\n";
      else if (name === "p") {
        paragraph = /^(?:ctrT|t)itle$/.test(placeholder) ? title : { text: "" };
        if (paragraph === title) title.text += " ";
        else paragraphs.push(paragraph);
      }
      return !(name === "Fallback" || name === "fld" || (name === "txBody" && FURNITURE.has(placeholder)));
    },
    text(text) {
      if (inText) paragraph.text += text.replaceAll("\t", "\n");
    },
    close() {
      inText = false;
    },
  });
  return paragraphs;
}

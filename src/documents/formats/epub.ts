import { InputError } from "../../support/errors.js";
import type { Bytes } from "../bytes.js";
import { joinBlocks } from "../fields.js";
import type { Content } from "../formats.js";
import { Archive, resolvePart } from "./archive.js";
import { decodeHtml } from "./html.js";
import { type Filter, htmlText } from "./html-blocks.js";
import { elements, firstText } from "./markup.js";
import { collapseSpace } from "./prose.js";

const NO_PROSE = /\b(?:toc|landmarks|page-list|pagebreak|noteref|index|copyright-page|colophon|imprint)\b/;

const isApparatus: Filter = (name, attributes) =>
  name === "nav" || NO_PROSE.test(attributes["epub:type"] ?? "") || /\bpg-boilerplate\b/.test(attributes.class ?? "");

export async function readEpub(bytes: Bytes): Promise<Content> {
  const archive = await Archive.open(bytes, "EPUB");
  const root = elements(await archive.text("META-INF/container.xml"), "rootfile")[0]?.["full-path"] ?? "";
  const book = await archive.text(root);
  const items = new Map(elements(book, "item").map((item) => [item.id, item]));
  const spine = elements(book, "itemref")
    .map(({ idref }) => items.get(idref))
    .filter((item) => item !== undefined);
  if (spine.length === 0) throw new InputError("not an EPUB book: the archive lists no chapters");
  const locked = elements(await archive.text("META-INF/encryption.xml"), "CipherReference");
  const lockedParts = new Set(locked.map(({ URI = "" }) => resolvePart("", URI)));
  const chapters: string[] = [];
  for (const { href = "", properties = "", "media-type": type = "html" } of spine) {
    if (/\bnav\b/.test(properties) || !type.includes("html")) continue;
    const part = resolvePart(root, href);
    if (lockedParts.has(part)) throw new InputError("the EPUB is encrypted (DRM)");
    const content = await archive.bytes(part);
    if (content.length === 0) throw new InputError(`the EPUB file is damaged: it lacks ${part}`);
    chapters.push(htmlText(await decodeHtml(content), isApparatus));
  }
  const title = collapseSpace(firstText(book, "title"));
  return { ...(title && { title }), text: joinBlocks(chapters), fields: {} };
}

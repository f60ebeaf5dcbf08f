import { type Attributes, visitMarkup } from "./markup.js";
import { codeAsWords, collapseSpace, GAP, withoutUrls } from "./prose.js";

const words = (list: string): Set<string> => new Set(list.split(" "));

const BLOCKS = words(
  "address article aside blockquote body br button caption center dd details div dl dt fieldset figcaption figure " +
    "footer form h1 h2 h3 h4 h5 h6 header hr label legend li main nav ol p pre section summary table td th tr ul",
);
const CODE = words("code kbd samp tt");
const PERMALINK_MARKS = words("# ¶ § 🔗");
const UNSEEN = words("script style noscript template title svg canvas iframe object audio video select textarea rt rp");

export interface Block {
  text: string;
  /** 1 to 6, or 0 for any other block. */
  heading: number;
  /** How many quotations it lies in. */
  quoteDepth: number;
  /** Whether nearly all of it is a link. */
  isLink: boolean;
}

/** Says whether to leave out an element with all that it holds. */
export type Filter = (name: string, attributes: Attributes) => boolean;

export function isUnseen(name: string, attributes: Attributes): boolean {
  return UNSEEN.has(name) || isHidden(attributes);
}

export function isHidden({ hidden, style = "" }: Attributes): boolean {
  return (hidden !== undefined && hidden !== "until-found") || /display:\s*none/i.test(style);
}

/** Whether such an element's content is left out, or is code. */
export function hidesContent(name: string): boolean {
  return UNSEEN.has(name) || CODE.has(name) || name === "pre" || name === "math";
}

/** The prose of some HTML, block by block, without code but for short names. */
export function htmlBlocks(html: string, leaveOut?: Filter): Block[] {
  const blocks: (Block & { preformatted: boolean })[] = [];
  let text = "";
  let heading = 0;
  let preDepth = 0;
  let inLink = false;
  let linkLength = 0;
  let quoteDepth = 0;
  let codeDepth = 0;
  let code = "";
  function endBlock(): void {
    if (text === "") return;
    for (const part of preDepth > 0 ? text.split(/\n[^\S\n]*\n/) : [text]) {
      const clean = collapseSpace(withoutUrls(part));
      const isLink = linkLength > 0.8 * clean.length;
      if (clean && clean !== GAP) blocks.push({ text: clean, heading, quoteDepth, isLink, preformatted: preDepth > 0 });
    }
    text = "";
    linkLength = 0;
  }
  visitMarkup(html, "HTML", {
    open(name, attributes) {
      // A line break in a heading is only layout.
      if (name === "br" && heading > 0) text += " ";
      else if (BLOCKS.has(name)) endBlock();
      if (name === "math") text += GAP;
      if (name === "math" || (name === "code" && preDepth > 0)) return false;
      if (isUnseen(name, attributes) || leaveOut?.(name, attributes)) return false;
      if (CODE.has(name)) codeDepth++;
      else if (name === "blockquote") quoteDepth++;
      else if (name === "a") inLink = true;
      else if (name === "pre") preDepth++;
      else if (/^h[1-6]$/.test(name)) heading = Number(name[1]);
      // A footnote mark is no part of the word before it.
      else if (name === "sup") text += " ";
      return true;
    },
    text(part) {
      if (inLink) linkLength += part.trim().length;
      if (codeDepth > 0) code += part;
      else if (!inLink || !PERMALINK_MARKS.has(part)) text += part;
    },
    close(name) {
      if (BLOCKS.has(name) && name !== "br") endBlock();
      if (CODE.has(name) && --codeDepth === 0) {
        text += codeAsWords(code);
        code = "";
      } else if (name === "blockquote") quoteDepth--;
      else if (name === "a") inLink = false;
      else if (name === "pre") preDepth--;
      else if (/^h[1-6]$/.test(name)) heading = 0;
    },
  });
  endBlock();
  // Preformatted text is code, except on a page that has little else, such as an archived message.
  const prose = blocks.filter((block) => !block.preformatted);
  return textLength(prose) * 4 < textLength(blocks) ? blocks : prose;
}

export function textLength(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + block.text.length, 0);
}

export function blocksText(blocks: Block[]): string {
  return blocks.map((block) => block.text).join("\n\n");
}

export function htmlText(html: string, leaveOut?: Filter): string {
  return blocksText(htmlBlocks(html, leaveOut));
}

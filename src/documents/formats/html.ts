import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { type Bytes, collect, decode, refuseBinary } from "../bytes.js";
import type { Content } from "../formats.js";
import { type Block, blocksText, htmlBlocks, textLength } from "./html-blocks.js";
import { type Page, scanPage } from "./html-page.js";

// Readability's time grows with size times depth squared. Past these, a page is taken whole, less its furniture.
const READABILITY_NODES = 30_000;
const READABILITY_DEPTH = 32;
const READABILITY_LENGTH = 1_000_000;

const TITLE_SEPARATOR = / (?:[|\-–—·•»/]|::) /;

export async function readHtml(bytes: Bytes): Promise<Content> {
  const content = await collect(bytes);
  const page = scanPage(refuseBinary(decode(content, declaredEncoding(content))));
  const whole = htmlBlocks(page.body);
  const blocks = await mainContent(page, whole);
  const title = chooseTitle(page.title, blocks, whole);
  const text = blocksText(blocks.filter((block) => block.heading === 0 || block.text !== title));
  return { ...(title && { title }), text, fields: {} };
}

/** Only consulted for bytes that are not UTF-8, so a declaration of UTF-8 or UTF-16 is known to be wrong. */
function declaredEncoding(content: Buffer): string | undefined {
  const label = /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(content.toString("latin1", 0, 4096))?.[1];
  const encoding = normalizeEncoding(label ?? "");
  return encoding && !/^utf-|^replacement$/.test(encoding) ? encoding : undefined;
}

async function mainContent(page: Page, whole: Block[]): Promise<Block[]> {
  // A lone teaser card can be marked as an article too.
  const marked = htmlBlocks(page.marked ?? "");
  if (textLength(marked) * 5 > textLength(whole)) return marked;
  const isAffordable =
    page.nodes <= READABILITY_NODES && page.depth <= READABILITY_DEPTH && page.body.length <= READABILITY_LENGTH;
  if (page.isFragment || whole.length === 0 || !isAffordable) return whole;
  const [{ Readability }, { parseHTML }] = await Promise.all([
    import("@mozilla/readability"),
    import("linkedom/worker"),
  ]);
  const { document } = parseHTML(`<html><head></head><body>${page.body}</body></html>`);
  const article = htmlBlocks(new Readability(document).parse()?.content ?? "");
  // Of a page that is all links, such as an index, Readability leaves only headings.
  return article.some((block) => block.heading === 0) ? article : whole;
}

/** The heading that opens the content, else the stated title less the site's name, which is usually its shorter part. */
function chooseTitle(stated: string, content: Block[], whole: Block[]): string | undefined {
  const parts = stated.split(TITLE_SEPARATOR);
  const isStated = ({ heading, text }: Block): boolean => heading > 0 && (text === stated || parts.includes(text));
  const isTopLevel = ({ heading }: Block): boolean => heading === 1;
  const opening = content.slice(0, 4);
  // Where the site's name is a heading too, it comes first.
  const heading = opening.findLast(isStated) ?? opening.find(isTopLevel);
  const longestPart = parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
  return heading?.text ?? (longestPart || whole.find(isTopLevel)?.text);
}

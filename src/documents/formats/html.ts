import { type Bytes, collect, refuseBinary } from "../bytes.js";
import { Decoder, standardName } from "../encoding.js";
import type { Content } from "../formats.js";
import { type Block, blocksText, htmlBlocks, textLength } from "./html-blocks.js";
import { type Page, scanPage } from "./html-page.js";

// Readability's time grows with size times depth squared. Past these, a page is taken whole, less its furniture.
const READABILITY_NODES = 30_000;
const READABILITY_DEPTH = 32;
const READABILITY_LENGTH = 1_000_000;

/** Readability itself gives up on an article of fewer characters. */
const SHORT_PAGE = 500;
const MANUAL_SIGNS = 3;
/** Shorter blocks, such as cells, may well be alike. */
const REPEATED_BLOCK = 40;

const TITLE_SEPARATOR = / (?:[|\-–—·•»/]|::) /;

export async function readHtml(bytes: Bytes): Promise<Content> {
  const page = scanPage(await decodeHtml(await collect(bytes), bytes.encoding));
  const whole = htmlBlocks(page.body);
  const blocks = await mainContent(page, whole);
  const title = chooseTitle(page.title, blocks, whole);
  const text = blocksText(blocks.filter((block) => block.heading === 0 || block.text !== title));
  return { ...(title && { title }), text, fields: {} };
}

export function decodeHtml(content: Buffer, named?: string): Promise<string> {
  return new Decoder(named ?? declaredEncoding(content)).decode(refuseBinary(content, named));
}

/** Only consulted for bytes that are not UTF-8, so a declaration of UTF-8 or UTF-16 is known to be wrong. */
function declaredEncoding(content: Buffer): string | undefined {
  const label = /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(content.toString("latin1", 0, 4096))?.[1];
  const encoding = standardName(label ?? "");
  return encoding && !encoding.startsWith("utf-") ? encoding : undefined;
}

async function mainContent(page: Page, whole: Block[]): Promise<Block[]> {
  // A lone teaser card can be marked as an article too.
  const marked = htmlBlocks(page.marked ?? "");
  const isMarked = textLength(marked) * 5 > textLength(whole);
  const fallback = isMarked ? marked : whole;
  const isAffordable =
    page.nodes <= READABILITY_NODES && page.depth <= READABILITY_DEPTH && page.body.length <= READABILITY_LENGTH;
  // Readability looks for one article, and drops the short sections that a manual or a menu is made of.
  const isArticle = textLength(marked) >= SHORT_PAGE && !isManual(page.marked ?? "");
  const isList = 3 * page.listedLength > textLength(fallback);
  if (page.isFragment || whole.length === 0 || (isMarked && !isArticle) || isList || !isAffordable) return fallback;
  const [{ Readability }, { parseHTML }] = await Promise.all([
    import("@mozilla/readability"),
    import("linkedom/worker"),
  ]);
  // Any button that is left is the question of an accordion.
  const body = ((isMarked && page.marked) || page.body).replace(/(?<=<\/?)button\b/g, "span");
  const { document } = parseHTML(`<html><head></head><body>${body}</body></html>`);
  const article = htmlBlocks(new Readability(document).parse()?.content ?? "");
  // Of a page that is all links, such as an index, Readability leaves only headings.
  if (article.every((block) => block.heading > 0)) return fallback;
  return isManual(body) ? article : withoutTeasers(article);
}

/** Links to other articles stand between an article's paragraphs, and a gallery gives each caption twice. */
function withoutTeasers(article: Block[]): Block[] {
  const isRepeat = (text: string, at: number): boolean =>
    text.length > REPEATED_BLOCK && article.slice(Math.max(0, at - 2), at).some((before) => before.text === text);
  const own = article.filter(({ text, heading, isLink }, at) => heading > 0 || !(isLink || isRepeat(text, at)));
  return 2 * textLength(own) > textLength(article) ? own : article;
}

/** Code, headings that can be linked to, definitions, or answers that unfold. */
function isManual(html: string): boolean {
  const signs = html.match(/<(?:code|pre|kbd|dt|details|button)\b|<(?:h[2-4]|section)\b[^<>]* id=/g) ?? [];
  return signs.length >= MANUAL_SIGNS;
}

/**
 * The heading that opens the content, else the stated title less the site's name, which is usually its shorter
 * part.
 */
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

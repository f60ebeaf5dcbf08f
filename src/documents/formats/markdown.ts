import { getDefaults, Lexer, Parser, type Token, type TokenizerExtensionFunction, type TokensList } from "marked";
import { type Bytes, collectText } from "../bytes.js";
import { fieldValue, parseTags } from "../fields.js";
import type { Content } from "../formats.js";
import { limitMatches, MAX_ELEMENTS, tooDeep, tooMany } from "../limits.js";
import { splitFrontMatter } from "./front-matter.js";
import { type Block, blocksText, htmlBlocks } from "./html-blocks.js";
import { CONTAINER, toCommonMark } from "./markdown-dialects.js";
import { withoutFences } from "./markdown-fences.js";
import { codeAsWords } from "./prose.js";

const MAX_NESTING = 50;

/** Other dialects continue a list at four spaces, and people indent paragraphs. */
const INDENTED_SENTENCE = /^(?: {4,40}|\t)(?:[-*+] |\d{1,3}\. )?[*_]{0,2}\p{Lu}\p{Ll}*[*_:,]{0,3}(?: [\p{L}'’,-]+){7}/u;
const INDENTED_LINES = /(?:(?:[ \t]*\n)*(?: {4}| {0,3}\t)[^\n]*(?:\n|$)){1,5000}/y;

export async function readMarkdown(bytes: Bytes): Promise<Content> {
  const { fields, body } = await splitFrontMatter((await collectText(bytes)).replace(/\r\n?/g, "\n"));
  const blocks = markdownBlocks(withoutFences(body));
  const stated = fieldValue(fields, "title");
  const heading = blocks[0]?.heading > 0 ? blocks[0] : undefined;
  const title = (typeof stated === "string" || typeof stated === "number" ? plainTitle(stated) : "") || heading?.text;
  const tags = fieldValue(fields, "tags");
  return {
    ...(title && { title }),
    text: blocksText(blocks.filter((block) => block !== heading || block.text !== title)),
    ...(tags !== undefined && { tags: parseTags(tags) }),
    fields,
  };
}

function plainTitle(title: string | number): string {
  return String(title)
    .replace(/`([^`]+)`/g, (_, code) => codeAsWords(code))
    .trim();
}

/** The prose of Markdown that has no code fences. With `breaks`, as in a ticket, each line end is a break. */
export function markdownBlocks(markdown: string, breaks = false): Block[] {
  limitMatches(markdown, /\n+|[*_~`[<|\\]/g, "lines and formatting marks");
  const { source, indentsProse } = toCommonMark(markdown);
  const extensions = { renderers: {}, childTokens: {}, block: [containers(indentsProse)] };
  return htmlBlocks(Parser.parse(new LimitedLexer({ ...getDefaults(), breaks, extensions }).lex(source)));
}

/** What is indented under a call-out, tab, note or definition is prose, where CommonMark would see code. */
function containers(indentsProse: boolean): TokenizerExtensionFunction {
  return function (source) {
    const [opening = "", firstLine = ""] = CONTAINER.exec(source) ?? [];
    if (!opening && !indentsProse && !INDENTED_SENTENCE.test(source)) return undefined;
    INDENTED_LINES.lastIndex = opening.length;
    const [indented = ""] = INDENTED_LINES.exec(source) ?? [];
    if (!opening && !indented) return undefined;
    const content = `${firstLine}\n${indented.replace(/^(?: {4}| {0,3}\t)/gm, "")}`;
    return { type: "blockquote", raw: opening + indented, tokens: this.lexer.blockTokens(content, []) };
  };
}

/** The lexer reads its input once more for each level of quotes, lists or emphasis. */
class LimitedLexer extends Lexer {
  #depth = 0;
  #blocks = 0;

  /** A table's short rows are filled up with cells, so it can have far more of them than characters. */
  override inline(source: string, tokens?: Token[]): Token[] {
    if (++this.#blocks > MAX_ELEMENTS) throw tooMany("paragraphs and cells");
    return super.inline(source, tokens);
  }

  override blockTokens(source: string, tokens?: Token[], lastParagraphClipped?: boolean): TokensList {
    return this.#descend(() => super.blockTokens(source, tokens, lastParagraphClipped) as TokensList);
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    return this.#descend(() => super.inlineTokens(source, tokens));
  }

  #descend<Result>(read: () => Result): Result {
    if (this.#depth++ > MAX_NESTING) throw tooDeep("Markdown", MAX_NESTING);
    const result = read();
    this.#depth--;
    return result;
  }
}

import { Lexer, Parser, type Token, type TokensList } from "marked";
import { type Bytes, collectText } from "../bytes.js";
import { fieldValue, parseTags } from "../fields.js";
import type { Content } from "../formats.js";
import { limitMatches, MAX_ELEMENTS, tooDeep, tooMany } from "../limits.js";
import { splitFrontMatter } from "./front-matter.js";
import { blocksText, htmlBlocks } from "./html-blocks.js";
import { GAP } from "./prose.js";

const MAX_NESTING = 50;

/** What site generators add to Markdown, and what each becomes. */
const EXTENSIONS: [RegExp, string][] = [
  // Jekyll's and Hugo's code blocks, then their other template tags.
  [/^(?:\{%-?|\{\{<) ?\/?(?:end)?highlight\b[^\n]{0,200}$/gm, "```"],
  [/\{\{[^{}\n]{1,300}\}\}|\{%[^{}\n]{1,300}%\}/g, GAP],
  // Attribute lists, footnote marks and the markers of call-out boxes.
  [/\{(?::|#|\.)[^{}\n]{1,200}\}|\[\^[\w-]{1,40}\]:?|\[![A-Za-z]{1,20}\]|^:::.{0,100}$/gm, ""],
  // MDX imports and exports.
  [/^import [^\n]{0,300}["'];?$|^export (?:const|default) [^\n]*/gm, ""],
];

export async function readMarkdown(bytes: Bytes): Promise<Content> {
  const { fields, body } = await splitFrontMatter((await collectText(bytes)).replace(/\r\n?/g, "\n"));
  const blocks = htmlBlocks(toHtml(body));
  const stated = fieldValue(fields, "title");
  const heading = blocks.find((block) => block.heading > 0);
  const title =
    (typeof stated === "string" || typeof stated === "number" ? String(stated).trim() : "") || heading?.text;
  const tags = fieldValue(fields, "tags");
  return {
    ...(title && { title }),
    text: blocksText(blocks.filter((block) => block !== heading || block.text !== title)),
    ...(tags !== undefined && { tags: parseTags(tags) }),
    fields,
  };
}

function toHtml(markdown: string): string {
  limitMatches(markdown, /\n+|[*_~`[<|\\]/g, "lines and formatting marks");
  const plain = EXTENSIONS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), markdown);
  return Parser.parse(new LimitedLexer().lex(plain));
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

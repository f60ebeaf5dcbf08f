import { codeAsWords, GAP } from "./formats/prose.js";

/** Blogs, forums and help desks export their bodies as HTML. A tag merely mentioned in prose does not match. */
const HTML_START = /^\s*<(?:p|div|h[1-6]|[ou]l|blockquote|pre|table|html|span|!doctype|\?xml)[\s>]/i;
const HTML_TAGS =
  /<\/(?:a|b|i|u|p|em|strong|span|div|li|td|h\d|code|pre|sub|sup|font|details|summary)>|<br ?\/?>|<img\s|<!--/i;
const MARKDOWN_BLOCKS = /^ {0,3}(?:```|~~~\w*\s*$|#{2,6} +\S|# \S.*\r?\n\r?\n|[-*] \[[ xX]\] |\|? ?:?-{3,}:? ?\|)/m;
const MARKDOWN_SPANS = /\]\((?:https?:|[/#.])|!\[[^\]\n]{0,200}\]\(|(?<![\w*])\*\*[^*\s][^*\n]{0,300}\*\*(?![\w*])/;
const CODE_SPAN = /(?<![`\w])`([^`'\n]{1,200})`(?!`)/g;
const ENTITY = /&(?:amp;)?(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});/gi;

const HANDLE = /(?<![\p{L}\p{N}_.@/+-])@\w(?:[\w-]|[./@](?=\w)){0,80}/gu;
/** Commit hashes, UUIDs and addresses in memory. A short one in capitals, such as AF123456, is a part number. */
const HASH =
  /\b(?:0x[\da-fA-F]{6,}|[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,}|(?=\d*[A-F])[\dA-F]{16,})\b/g;
/** Every hash has a digit beside such a letter, which is far quicker to look for. */
const HASH_HINT = /\d(?:[a-fA-Fx]|(?<=[a-fA-F]\d))/;

/** Each sign of markup, after the characters that it needs. Looking for those first is many times faster. */
const MARKUP: [marks: string[], sign: RegExp][] = [
  [["<"], HTML_START],
  [["<"], HTML_TAGS],
  [["#", "```", "~~~", "] ", "|"], MARKDOWN_BLOCKS],
  [["](", "**"], MARKDOWN_SPANS],
];

/** A cell that is ready for the removal of a form's lines, and how to finish it afterwards. */
export interface Cell {
  text: string;
  finish(text: string): string;
}

/** The text of a ticket or post. Plain text stays as it is, and no library is loaded for it. */
export function openCell(text: string): Cell | Promise<Cell> {
  if (MARKUP.some(([marks, sign]) => marks.some((mark) => text.includes(mark)) && sign.test(text)))
    return openMarkup(text);
  if (!hasEntities(text)) return { text, finish: plainWords };
  return withoutEntities(text).then((decoded) =>
    HTML_START.test(decoded) && HTML_TAGS.test(decoded) ? openMarkup(decoded) : { text: decoded, finish: plainWords },
  );
}

/** A title's `<dialog>` is a word; only a pair of marks is formatting. */
export function cleanTitle(written: string): string | Promise<string> {
  const title = written.replace(/<(b|i|u|em|strong|span|code)>([^<]*)<\/\1>|\*\*(\w[^*]*)\*\*/gi, "$2$3");
  return hasEntities(title) ? withoutEntities(title).then(plainWords) : plainWords(title);
}

function hasEntities(text: string): boolean {
  return text.includes("&") && text.search(ENTITY) >= 0;
}

async function openMarkup(text: string): Promise<Cell> {
  const { blocksText, htmlText } = await import("./formats/html-blocks.js");
  if (HTML_START.test(text) && (/<\/\w+>\s*$/.test(text.slice(-40)) || !MARKDOWN_BLOCKS.test(text))) {
    return { text: htmlText(text), finish: (rest) => withoutNames(rest, false) };
  }
  const [{ markdownBlocks }, { withoutFences }] = await Promise.all([
    import("./formats/markdown.js"),
    import("./formats/markdown-fences.js"),
  ]);
  let source = withoutFences(text.replace(/\r\n?/g, "\n")).replace(/<!--(?:(?!<!--).){0,10000}?-->/gs, "");
  // Whoever writes no Markdown blocks does not mean code by indenting.
  if (!MARKDOWN_BLOCKS.test(text)) source = source.replace(/^[ \t]+/gm, "");
  // In a ticket a line end is a break, unless a sentence was wrapped there.
  const unwrapped = (lines: string): string => lines.replace(/(?<=[^\n]{30}[\p{L},]) ?\n(?=\p{Ll})/gu, " ");
  return { text: source, finish: (rest) => withoutNames(blocksText(markdownBlocks(unwrapped(rest), true)), false) };
}

async function withoutEntities(text: string): Promise<string> {
  const { decodeHTMLStrict } = await import("entities/decode");
  // Exports often escape twice.
  return text.replace(ENTITY, (entity) => decodeHTMLStrict(decodeHTMLStrict(entity)));
}

function plainWords(text: string): string {
  return withoutNames(text.includes("`") ? text.replace(CODE_SPAN, (_, code) => codeAsWords(code)) : text, true);
}

/** With `keepsLength`, gaps are as long as what they replace, so that offsets stay offsets into the cell. */
function withoutNames(text: string, keepsLength: boolean): string {
  const gap = (name: string): string => (keepsLength ? GAP.padEnd(name.length) : GAP);
  const rest = text.includes("@") ? text.replace(HANDLE, gap) : text;
  return HASH_HINT.test(rest) ? rest.replace(HASH, gap) : rest;
}

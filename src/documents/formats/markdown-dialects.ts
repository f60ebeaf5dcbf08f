import { hidesContent } from "./html-blocks.js";
import { withoutJsx } from "./markdown-jsx.js";
import { codeAsWords, GAP } from "./prose.js";

/** Opens indented prose: a definition, a footnote, or a call-out or tab as `toCommonMark` rewrites it. */
export const CONTAINER = /^ {0,3}(?::[ \t]+|\[\^[^\]\n]{1,40}\]:[ \t]*)([^\n]*)(?:\n|$)/;

const CODE_SPAN = /(?<![`\\])(`{1,3})(?!`)((?:[^\n]|\n(?![ \t]*\n)){1,2000}?)(?<!`)\1(?!`)/g;
const TAG = /<(\/?)([a-z][\w.]{0,40})(?:\s[^<>]{0,2000})?>|<!--|-->/gi;

type Replacement = string | ((match: string, ...groups: string[]) => string);

/** What site generators add to Markdown, and what each becomes. */
const EXTENSIONS: [RegExp, Replacement][] = [
  // Maths. An amount of money has a space before the next dollar sign, or a digit after it.
  [/\$\$(?:[^$\n]|\n(?!\n\n)){1,5000}\$\$|\\begin\{([a-z]{1,20}\*?)\}(?:(?!\\begin\{\1).){1,5000}?\\end\{\1\}/gs, GAP],
  [/(?<![\w$\\])\$(?![\s$]|[\d.,]+\w? \p{L}{2})[^$\n]{1,300}(?<![\s\\])\$(?!\w)/gu, GAP],
  [
    /\\\((?:(?!\\\().){1,300}?\\\)|\\\[(?:(?!\\\[).){1,2000}?\\\]/gs,
    (maths) => (/[\\^_=]/.test(maths.slice(2, -2)) ? GAP : maths),
  ],
  // Template tags, then attribute lists.
  [/\{\{[^{}\n]{1,300}\}\}|\{%[^{}]{1,300}%\}|\{\{[<%][^{}]{1,1000}\}\}/g, GAP],
  [/\{(?::| ?[#.][a-z]| ?[\w-]{1,30}=)[^{}\n]{0,200}\}/gi, ""],
  // Call-outs and tabs keep their titles.
  [/^([ \t]{0,40})(?:!!!|\?\?\?\+?|===[!+]{0,2}) +(?:[\w-]+(?: [\w-]+){0,3} *)?(?:"(.*)")?[ \t]*$/gm, "\n$1: $2\n"],
  [/^([ \t]{0,40})(?::{3,}|\/{3,}(?= |$)) ?[\w-]*(?: ?\|)?(?:\[(.*)\]|([^{\n]*)).*$/gm, "\n$1$2$3\n"],
  [/\[![A-Za-z]{1,20}\][+-]?(.*)/g, "$1<br>"],
  // Footnote marks, abbreviations, includes, a table of contents and Obsidian's comments.
  [
    /(?<!^ {0,3})\[\^[\w-]{1,40}\]|^\*\[[^\]\n]{1,80}\]:.*|^[ \t]{0,40}-+8<-+.*|^\[\[?_?TOC_?\]\]?$|%%[^%]{1,2000}%%/gm,
    "",
  ],
  [/^(?= {0,3}(?:\[\^[\w-]{1,40}\]:|:[ \t]))/gm, "\n"],
  // A link's label may be defined in another file, or by a plug-in.
  [/(?<![\w\]\\])(!?)\[([^[\]]{1,300})\]\[[^[\]\n]{0,100}\]/g, (_, image, text) => (image ? "" : text)],
  // Wiki links and embeds.
  [/!\[\[[^[\]\n]{1,300}\]\]/g, ""],
  [/\[\[(?:[^[\]|\n]{1,200}\|)?([^[\]|\n]{1,200})\]\](?![([])/g, (_, name) => name.replace(/#\^?/, ": ")],
  // Icon and emoji codes, keys, and highlights.
  [/(?<![\p{L}\p{N}:/]):(?:[a-z][\w+-]{0,60}|[+-]1):(?:[a-z][\w+-]{0,60}:|:(?=[a-z]))*(?![\p{L}\p{N}])/gu, " "],
  [/(?<![\w+])\+\+[\w+-]{1,40}\+\+(?![\w+])/g, GAP],
  [/(?<![\w=])(==|\^\^)(?=\w)([^=^\n]{1,200})(?<=\S)\1(?![\w=])/g, "$2"],
  // Markdown goes on inside an element that says so.
  [/^[ \t]{0,40}<\w+ [^<>\n]{0,200}\bmarkdown\b[^<>\n]{0,200}>[ \t]*$/gm, "$&\n"],
];

/**
 * Rewrites the dialects of site generators and note-takers, which no one parser reads together. `indentsProse` says that
 * the source is MDX, in which indentation is only layout.
 */
export function toCommonMark(markdown: string): { source: string; indentsProse: boolean } {
  const spelled = markdown.replace(CODE_SPAN, (span, _, code: string) =>
    // Old texts quote `like this' or ``like this''.
    /\w[.,!?]?'(?:'|\s)/.test(code) && !/(?:^|\W)'\w/.test(code) ? literal(span) : literal(codeAsWords(code)),
  );
  const { source, isMdx } = withoutJsx(withoutLoneTags(spelled));
  return {
    source: EXTENSIONS.reduce((text, [pattern, by]) => text.replace(pattern, by as string), source),
    indentsProse: isMdx,
  };
}

/** Text that no later step takes for markup. */
function literal(text: string): string {
  return text.replace(/[_#`+]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A `<title>` or `<Suspense>` that nothing closes is a word. As a tag, it could hide the rest of the document. */
function withoutLoneTags(markdown: string): string {
  const lone = new Set<number>();
  const open = new Map<string, number[]>();
  for (const { 0: tag, 1: slash, 2: name = "!--", index } of markdown.matchAll(TAG)) {
    const isComponent = /^[A-Z][a-z]/.test(name);
    if (!(name === "!--" || hidesContent(name.toLowerCase()) || (isComponent && tag === `<${slash}${name}>`))) continue;
    if (!open.has(name)) open.set(name, []);
    if (slash || tag === "-->") lone.delete(open.get(name)?.pop() ?? -1);
    else if (!tag.endsWith("/>")) {
      open.get(name)?.push(index);
      lone.add(index);
    }
  }
  if (lone.size === 0) return markdown;
  return markdown.replace(TAG, (tag, _, name = "", index: number) => (lone.has(index) ? ` ${name} ` : tag));
}

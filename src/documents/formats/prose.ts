import type { Content } from "../formats.js";

/** Stands where code or an address was. It is punctuation, so no phrase forms across it. */
export const GAP = "…";

const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

const LONGEST_CODE_WORD = 48;
/** One name, perhaps dotted, with the marks of a flag, tag, selector or call around it. */
const CODE_NAME =
  /^(?:--?|[<@$#%:]{1,2})?([._]{0,2}\p{L}(?:[.#-]?[\p{L}\p{M}\p{N}_])*(?:\+\+|#)?)(?:\([^()]*\)|%| ?\/?>)?$/u;
const CODE_WORDS = /^\p{L}[\p{L}\p{M}\p{N}-]*(?: \p{L}[\p{L}\p{M}\p{N}-]*){1,2}$/u;

export interface Paragraph {
  /** A line feed marks a manual break or a tab. */
  text: string;
  /** Whether it is styled as one. Only the first paragraph becomes the title. */
  isTitle?: boolean;
}

export function withoutUrls(text: string): string {
  return text.replace(/<?\b(?:https?:\/\/|mailto:)[^\s<>]*[^\s<>.,;:!?)\]]>?/g, GAP);
}

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** What stands between two lines of one sentence: a space, except in scripts that have none. */
export function lineJoint(line: string, next: string): string {
  return UNSPACED_SCRIPT.test(line.slice(-1)) && UNSPACED_SCRIPT.test(next.slice(0, 1)) ? "" : " ";
}

/** Inline code as it reads in a sentence. A name such as `DataView` is often the topic; an expression is a gap. */
export function codeAsWords(code: string): string {
  const text = collapseSpace(code);
  if (text.length > LONGEST_CODE_WORD) return GAP;
  return CODE_NAME.exec(text)?.[1] ?? (CODE_WORDS.test(text) ? text : GAP);
}

/** The content of an office document. */
export function paragraphsContent(all: Paragraph[]): Content {
  const paragraphs = all.filter(({ text }) => text.trim());
  const title = paragraphs[0]?.isTitle ? collapseSpace(paragraphs[0].text) : "";
  const lines = paragraphs.slice(title ? 1 : 0).flatMap(({ text }) => withoutUrls(text).split("\n"));
  return { ...(title && { title }), text: lines.map(collapseSpace).filter(Boolean).join("\n\n"), fields: {} };
}

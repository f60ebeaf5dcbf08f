import { GAP } from "./prose.js";

const STATEMENT =
  /^(?:import (?:["'][^"'\n]+["']|(?:type )?[\w$*, ]{0,100}(?:\{[^{}]{0,2000}\})?\s?from ["'][^"'\n]+["']);?[ \t]*$|export (?:(?:const|let|var) [\w${[][^=\n]{0,200}=|default [\w({]\w*(?:[ (;]|$)|(?:async )?function |\{))/m;
const COMPONENT_LINE = /^[ \t]{0,40}<[A-Z][a-z][\w.]*(?:\s+[\w-]+=|\s*\/?>[ \t]*$|[ \t]*$)/m;
const START = new RegExp(`${STATEMENT.source}|</?[A-Za-z][\\w.]*(?=[\\s/>])|</?>|(?<!\\\\)\\{`, "gm");

/** No tag or expression is longer, which keeps the time linear when one is never closed. */
const LONGEST = 20_000;
const MAX_UNCLOSED = 100;

/** Leaves the prose of MDX: no imports, exports, expressions or component tags, but what stands between the tags. */
export function withoutJsx(markdown: string): { source: string; isMdx: boolean } {
  const isMdx = STATEMENT.test(markdown) || COMPONENT_LINE.test(markdown) || markdown.includes("{/*");
  if (!isMdx && !/<[A-Z][a-z]/.test(markdown)) return { source: markdown, isMdx };
  const parts: string[] = [];
  let copied = 0;
  let unclosed = 0;
  START.lastIndex = 0;
  for (let match = START.exec(markdown); match && unclosed < MAX_UNCLOSED; match = START.exec(markdown)) {
    const { 0: start, index } = match;
    const kind = start[0] === "<" ? "tag" : start === "{" ? "expression" : "statement";
    const isComponent = /^<\/?(?:[A-Z]\w*[a-z]|>)/.test(start);
    if (!isMdx && !isComponent) continue;
    const end = endOf(markdown, index, kind);
    if (end < 0) {
      unclosed++;
      continue;
    }
    const found = markdown.slice(index, end);
    START.lastIndex = end;
    // HTML, and the braces of attribute lists and templates, are for later steps.
    if (kind === "tag" ? !isComponent && !found.includes("={") : /^\{[{%:#.]/.test(found)) continue;
    const standsAlone = /(?:^|\n)[ \t]*$/.test(markdown.slice(Math.max(0, index - 40), index));
    const isVoid = kind === "expression" ? !found.startsWith("{/*") : found.endsWith("/>");
    let standIn = isVoid && !standsAlone ? GAP : "";
    if (kind === "tag" && !isComponent) standIn = `${start}${isVoid ? " /" : ""}>`;
    else if (standsAlone || markdown[end] === "\n") standIn += "\n\n";
    parts.push(markdown.slice(copied, index), standIn);
    copied = end;
  }
  return { source: parts.join("") + markdown.slice(copied), isMdx };
}

/** Where a tag, expression or statement ends, past the brackets and strings in it; -1 if it does not. */
function endOf(source: string, start: number, kind: "tag" | "expression" | "statement"): number {
  const limit = Math.min(source.length, start + LONGEST);
  let depth = 0;
  for (let at = start; at < limit; at++) {
    const character = source[at];
    if (source.startsWith("/*", at) && depth > 0) at = Math.max(at, source.slice(at, limit).indexOf("*/") + at + 1);
    else if ("\"'`".includes(character) && !/\w/.test(source[at - 1])) {
      at += source.slice(at + 1, limit).indexOf(character) + 1;
    } else if ("{[(".includes(character)) depth++;
    else if ("}])".includes(character)) {
      if (--depth === 0 && kind === "expression") return at + 1;
    } else if (depth > 0) continue;
    else if (kind === "tag" && character === ">") return at + 1;
    else if (character === "\n" && kind === "statement" && !/[ \t]/.test(source[at + 1] ?? "")) return at;
    else if (kind === "tag" && (source.startsWith("\n\n", at) || (character === "<" && at > start))) return -1;
  }
  return kind === "statement" && limit === source.length && depth === 0 ? limit : -1;
}

const OPENING = /^([ \t>]{0,80}(?:[-*+] +|\d{1,9}[.)] +)?)(`{3,}(?!.*`)|~{3,})(.*)$/;
const CLOSING = /^([ \t>]{0,80})(`{3,}|~{3,})[ \t]*$/;
/** Jekyll's and Hugo's code blocks. */
const HIGHLIGHT = /^(?:\{%-?|\{\{<) ?\/?(?:end)?highlight\b[^\n]{0,200}$/gm;
/** MyST and Obsidian put call-outs in fences. */
const CALL_OUT =
  /^\s*(?:\{(?:note|tip|hint|warning|caution|attention|danger|important|admonition|seealso)\}|ad-\w+)(.*)/;

/** Empties the lines of fenced code, so that no later step takes code for markup. */
export function withoutFences(markdown: string): string {
  const source = markdown.replace(HIGHLIGHT, "```");
  if (!source.includes("```") && !source.includes("~~~")) return source;
  const lines = source.split("\n");
  // Looking for the ends of ever more fences that have none would take quadratic time.
  let unclosed = 0;
  for (let at = 0; at < lines.length; at++) {
    const [, indent, fence, info] = OPENING.exec(lines[at]) ?? [];
    if (fence === undefined) continue;
    let end = unclosed > 10 ? lines.length : at + 1;
    while (end < lines.length && !closes(lines[end], fence, indent)) end++;
    const callOut = CALL_OUT.exec(info);
    lines[at] = callOut ? `${callOut[1]}\n` : "";
    // A fence that nobody closed costs one paragraph, not the rest of the document.
    if (end === lines.length) {
      unclosed++;
      for (end = at; lines[end + 1]?.trim(); ) end++;
    }
    lines.fill("", callOut ? end : at, end + 1);
    if (!callOut) at = end;
  }
  return lines.join("\n");
}

function closes(line: string, fence: string, indent: string): boolean {
  const closing = CLOSING.exec(line);
  return closing?.[2].startsWith(fence) === true && closing[1].length < indent.length + 4;
}

const SNIPPET_LENGTH = 120;

/** The start of a text on one line, cut after a word where it can be. */
export function snippetOf(text: string): string | undefined {
  const start = text.trimStart().slice(0, 10 * SNIPPET_LENGTH);
  const line = start.replace(/\s+/g, " ").trimEnd();
  if (line.length <= SNIPPET_LENGTH) return line || undefined;
  const space = line.lastIndexOf(" ", SNIPPET_LENGTH - 1);
  const cut = line.slice(0, space > SNIPPET_LENGTH / 2 ? space : SNIPPET_LENGTH - 1);
  return `${cut.replace(/[\ud800-\udbff]$/, "")}…`;
}

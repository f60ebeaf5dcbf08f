export function codeBlocks(markdown: string): { kind: string; code: string }[] {
  return [...markdown.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, kind, code]) => ({ kind, code }));
}

/** The README's first block that runs phraserank, without its npm lines, and the first output that it shows after that. */
export function firstCommands(readme: string): { commands: string; output: string } {
  const blocks = codeBlocks(readme);
  const first = blocks.findIndex(({ code }) => /(?:^|npx |\| )phraserank /m.test(code));
  const output = blocks.slice(first).find(({ kind }) => kind === "text");
  if (first < 0 || !output) throw new Error("the README shows no command with its output");
  return { commands: blocks[first].code.replace(/^npm .*\n/gm, ""), output: output.code.trim() };
}

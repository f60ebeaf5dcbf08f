import { isBlank, isLetter, Kind, kindAt, startsWord } from "./characters.js";

export interface TermMatch {
  start: number;
  end: number;
  /** The spelling whose variant this is. */
  main: string;
}

interface Node {
  next?: Map<string, Node>;
  main?: string;
}

const PLURAL = /^e?s/i;
const LONGEST_GAP = 24;

/** Finds the user's terms in a text: in any letter case, over a wrapped line, with hyphens for spaces, or as plurals. */
export class TermFinder {
  private readonly root: Node = {};

  add(term: string, main: string): void {
    const text = term.trim();
    let node = this.root;
    for (let at = 0; at < text.length; at = stepEnd(text, at)) {
      const step = stepAt(text, at);
      const child = node.next?.get(step) ?? {};
      node.next = (node.next ?? new Map()).set(step, child);
      node = child;
    }
    if (node !== this.root) node.main = main;
  }

  /** The longest match at each place, from left to right. `accepts` may turn one down. */
  *matches(text: string, accepts: (match: TermMatch) => boolean): Generator<TermMatch> {
    for (let start = 0; this.root.next && start < text.length; start++) {
      const match = isInsideWord(text, start) ? undefined : this.longestAt(text, start);
      if (match === undefined || !accepts(match)) continue;
      yield match;
      start = match.end - 1;
    }
  }

  private longestAt(text: string, start: number): TermMatch | undefined {
    let match: TermMatch | undefined;
    let node = this.root.next?.get(stepAt(text, start));
    for (let at = start; node; node = at < text.length ? node.next?.get(stepAt(text, at)) : undefined) {
      at = stepEnd(text, at);
      if (node.main === undefined) continue;
      const takesPlural = at - start > 2 && isLetter(kindAt(text, at - 1));
      const end = at + ((takesPlural && text.slice(at, at + 2).match(PLURAL)?.[0].length) || 0);
      if (!isInsideWord(text, end)) match = { start, end, main: node.main };
    }
    return match;
  }
}

/** What the trie reads at an offset: a character in lower case, or one space for whatever parts two words. */
function stepAt(text: string, at: number): string {
  if (isBlank(kindAt(text, at))) return isBlank(kindAt(text, stepEnd(text, at))) ? "\n" : " ";
  if (text[at] === "-" && startsWord(kindAt(text, at - 1)) && startsWord(kindAt(text, at + 1))) return " ";
  return text[at] === "’" ? "'" : text[at].toLowerCase();
}

/** A run of blanks is one step, up to a second line break. */
function stepEnd(text: string, at: number): number {
  let end = at;
  for (let breaks = 0; end < text.length && end - at < LONGEST_GAP && isBlank(kindAt(text, end)); end++) {
    if (text[end] === "\n" && ++breaks > 1) break;
  }
  return Math.max(end, at + 1);
}

function isInsideWord(text: string, at: number): boolean {
  if (!startsWord(kindAt(text, at - 1))) return false;
  return kindAt(text, at) <= Kind.Mark || text.startsWith("++", at) || text[at] === "#";
}

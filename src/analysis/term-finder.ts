import { isBlank, isLetter, Kind, kindAt, runEnd, startsWord } from "./characters.js";

export interface TermMatch {
  start: number;
  end: number;
  /** The spelling whose variant this is. */
  main: string;
}

interface Node {
  next?: Map<number, Node>;
  main?: string;
}

const PLURAL = /^e?s/i;
const LONGEST_GAP = 24;
const SPACE = 32;
const BLANK_LINE = 10;

/** Matches the user's terms: in any letter case, over a wrapped line, with hyphens for spaces, or as plurals. */
export class TermTrie {
  private readonly root: Node = { next: undefined, main: undefined };

  constructor(terms: readonly (readonly string[])[]) {
    for (const [term, main] of terms) this.add(term.trim(), main.trim());
  }

  get isEmpty(): boolean {
    return this.root.next === undefined;
  }

  longestAt(text: string, start: number): TermMatch | undefined {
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

  private add(term: string, main: string): void {
    let node = this.root;
    for (let at = 0; at < term.length; at = stepEnd(term, at)) {
      const step = stepAt(term, at);
      const child = node.next?.get(step) ?? { next: undefined, main: undefined };
      node.next = (node.next ?? new Map()).set(step, child);
      node = child;
    }
    if (node !== this.root) node.main = main;
  }
}

/** The longest match at each place, from left to right. `accepts` may turn one down. */
export function findTerms(
  tries: readonly TermTrie[],
  text: string,
  accepts: (match: TermMatch) => boolean,
): TermMatch[] {
  const matches: TermMatch[] = [];
  for (let start = 0; tries.length > 0 && start < text.length; ) {
    let best: TermMatch | undefined;
    for (let at = 0; at < tries.length && text.charCodeAt(start) !== SPACE && !isInsideWord(text, start); at++) {
      const match = tries[at].longestAt(text, start);
      if (match && match.end > (best?.end ?? 0)) best = match;
    }
    if (best && accepts(best)) start = matches[matches.push(best) - 1].end;
    else start = startsWord(kindAt(text, start)) ? runEnd(text, start) : start + 1;
  }
  return matches;
}

/** What the trie reads at an offset: a character in lower case, or one space for whatever parts two words. */
function stepAt(text: string, at: number): number {
  const kind = kindAt(text, at);
  if (kind === Kind.Upper) return text[at].toLowerCase().charCodeAt(0);
  if (isBlank(kind)) return isBlank(kindAt(text, stepEnd(text, at))) ? BLANK_LINE : SPACE;
  if (text[at] === "-" && startsWord(kindAt(text, at - 1)) && startsWord(kindAt(text, at + 1))) return SPACE;
  return text[at] === "’" ? 39 : text.charCodeAt(at);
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

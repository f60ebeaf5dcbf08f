import type { Span } from "../../page-data.js";
import { html } from "../dom.js";
import { unwrapped } from "./unwrap.js";

/** One occurrence of a phrase. Its marks are several only where another phrase ends inside it. */
export interface Marked {
  phrase: number;
  start: number;
  end: number;
  marks: HTMLElement[];
}

/** The browser lays out only the blocks in view, which is what lets a whole book open at once. */
const BLOCK_LENGTH = 6_000;
const CHARACTERS_A_LINE = 70;

export function toMarked(spans: Span[], phrase: number): Marked[] {
  return spans.map(([start, end]) => ({ phrase, start, end, marks: [] }));
}

/** The text in blocks, with a `mark` around each occurrence. Fills in the occurrences' `marks`. */
export function markedBlocks(source: string, occurrences: Marked[]): HTMLElement[] {
  const text = unwrapped(source);
  const waiting = occurrences.toSorted((a, b) => b.start - a.start || a.end - b.end);
  const blocks: HTMLElement[] = [];
  let open: Marked[] = [];
  for (let at = 0; at < text.length; ) {
    const end = blockEnd(text, at);
    const block = html("div");
    if (at > 0) {
      block.className = "far";
      block.style.setProperty("--lines", String(likelyLines(text.slice(at, end))));
    }
    blocks.push(block);
    // The block, then the mark of each open occurrence, outermost first.
    const parents = [block as HTMLElement];
    while (at < end) {
      while (waiting.at(-1)?.start === at) open.push(waiting.pop() as Marked);
      for (const occurrence of open.slice(parents.length - 1)) {
        const mark = html("mark", { "data-phrase": occurrence.phrase });
        occurrence.marks.push(mark);
        parents.push(parents[parents.length - 1].appendChild(mark));
      }
      const next = Math.min(end, waiting.at(-1)?.start ?? end, ...open.map((occurrence) => occurrence.end));
      parents[parents.length - 1].append(text.slice(at, next));
      at = next;
      const ended = open.findIndex((occurrence) => occurrence.end === next);
      if (ended >= 0) parents.length = ended + 1;
      open = open.filter((occurrence) => occurrence.end > next);
    }
  }
  return blocks;
}

function likelyLines(text: string): number {
  return text.split("\n").reduce((lines, { length }) => lines + Math.max(1, Math.ceil(length / CHARACTERS_A_LINE)), 0);
}

/** After a line if one ends soon, else after a word, else anywhere but inside a surrogate pair. */
function blockEnd(text: string, start: number): number {
  const least = start + BLOCK_LENGTH;
  if (least + BLOCK_LENGTH >= text.length) return text.length;
  const ahead = text.slice(least, least + BLOCK_LENGTH);
  return least + (ahead.indexOf("\n") + 1 || ahead.indexOf(" ") + 1 || ahead.search(/[^\udc00-\udfff]|$/));
}

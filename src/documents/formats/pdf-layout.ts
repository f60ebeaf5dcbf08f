import { type Block, REFERENCES_HEADING, textOf, withoutApparatus } from "./pdf-apparatus.js";
import { lineJoint } from "./prose.js";

/** A run of text on one baseline, in points from the page's lower left corner. */
export interface Line {
  text: string;
  y: number;
  size: number;
  /** Set apart from the text before it on the same baseline, as a table's cell is. */
  isCell: boolean;
}

const SENTENCE_END = /[.!?:。]["'”’)]?$/;
const LIST_MARKER = /^(?:[•◦▪‣●■–*-]|\d{1,2}[.)])\s/;
const HYPHEN_AT_END = /[\p{L}\p{N}][-‐\u00ad]$/u;
const WORD = /[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+){0,9}/gu;
const CAPTION = /^(?:fig(?:ure|\.)|table|algorithm|listing) ?[\dIVX]/i;

/** So many footnotes, captions and cells may stand between the halves of a sentence. */
const MOST_INTERRUPTIONS = 400;
/** A line of running text has more characters than this, and a cell or label fewer. */
const RUNNING_LINE = 25;

/** Rebuilds the title and paragraphs, of which a PDF knows nothing, from the sizes and positions of its lines. */
export function layOut(pages: Line[][]): { title?: string; text: string } {
  const lines = withoutRunningLines(pages).flatMap((kept, page) => kept.map((line) => ({ ...line, page })));
  const bodySize = commonest(
    lines,
    (line) => line.size,
    (line) => line.text.length,
  );
  const steps = lines
    .slice(1)
    .map((line, at) => (lines[at].y - line.y) / line.size)
    .filter((step) => step > 0.8);
  // Double spacing is the widest that still belongs to one paragraph.
  const usualStep = Math.min(
    commonest(
      steps,
      (step) => Math.round(step * 10) / 10,
      () => 1,
    ),
    2.4,
  );
  const words = new Set(lines.flatMap((line) => line.text.toLowerCase().match(WORD) ?? []));
  const drawn: Block[] = [];
  for (const [at, line] of lines.entries()) {
    const parts = drawn.at(-1)?.parts;
    if (!parts || startsBlock(lines[at - 1], line, usualStep))
      drawn.push({ parts: [line.text], size: line.size, page: line.page });
    else parts.push(continued(parts.pop() as string, line.text, words), line.text);
  }
  const blocks = rejoined(withoutApparatus(drawn, bodySize), words);
  const opening = blocks.slice(0, 4);
  const largest = opening.find((block) => opening.every(({ size }) => size <= block.size));
  const title = largest && largest.size > 1.15 * bodySize && largest.parts.length <= 4 ? largest : undefined;
  const text = blocks
    .filter((block) => block !== title)
    .map(textOf)
    .join("\n\n");
  return { ...(title && { title: textOf(title) }), text };
}

function startsBlock(previous: Line, line: Line, usualStep: number): boolean {
  if (line.isCell || previous.isCell || Math.abs(line.size - previous.size) > 0.1 * line.size) return true;
  if (HYPHEN_AT_END.test(previous.text.slice(-3)) && /^\p{Ll}/u.test(line.text)) return false;
  if ([previous, line].some(({ text }) => REFERENCES_HEADING.test(text) && !/^\p{Ll}/u.test(text))) return true;
  if (LIST_MARKER.test(line.text)) return true;
  const step = (previous.y - line.y) / line.size;
  // Going up means a new column or page, which a sentence may run over.
  if (step < 0) return SENTENCE_END.test(previous.text.slice(-2)) || !/^\p{Ll}/u.test(line.text);
  return step > 1.25 * usualStep;
}

/** Puts a paragraph back together that footnotes, a table or a figure cut in two. Those then follow it. */
function rejoined(blocks: Block[], words: Set<string>): Block[] {
  const moved = new Set<Block>();
  for (const [at, block] of blocks.entries()) {
    if (moved.has(block)) continue;
    for (let end = findRest(blocks, at, moved); end > 0; end = findRest(blocks, end, moved)) {
      const { parts } = blocks[end];
      block.parts.push(continued(block.parts.pop() as string, parts[0], words));
      for (const part of parts) block.parts.push(part);
      moved.add(blocks[end]);
    }
  }
  return blocks.filter((block) => !moved.has(block));
}

/**
 * The block that goes on with an unfinished one, or -1. Only smaller type may cut a sentence; anything may cut a
 * word.
 */
function findRest(blocks: Block[], start: number, moved: Set<Block>): number {
  const { parts, size, page } = blocks[start];
  const last = parts[parts.length - 1];
  if (last.length < RUNNING_LINE || !/[\p{Ll},\u00ad‐-]$/u.test(last.slice(-1))) return -1;
  const cutsWord = HYPHEN_AT_END.test(last.slice(-3));
  for (let at = start + 1; at < Math.min(blocks.length, start + MOST_INTERRUPTIONS); at++) {
    const block = blocks[at];
    if (block.page > page + 2) break;
    if (moved.has(block) || block.size < 0.95 * size) continue;
    const [first] = block.parts;
    const isRunning = block.size < 1.05 * size && (first.length > RUNNING_LINE || /\p{L}\.$/u.test(first));
    if (isRunning && /^\p{Ll}{2}|^a /u.test(first)) return cutsWord || at > start + 1 ? at : -1;
    if (!CAPTION.test(first) && (!cutsWord || (isRunning && block.parts.length > 3))) break;
  }
  return -1;
}

/** A line as it reads when the next one follows it directly. */
function continued(text: string, next: string, words: Set<string>): string {
  if (!HYPHEN_AT_END.test(text.slice(-3))) return text + lineJoint(text, next);
  const before = text.slice(-60, -1).match(WORD)?.at(-1) ?? "";
  const after = next.slice(0, 60).match(WORD)?.[0] ?? "";
  // The document's own spelling elsewhere is the best witness of whether the hyphen belongs to the word.
  if (text.endsWith("\u00ad") || words.has((before + after).toLowerCase())) return text.slice(0, -1);
  if (/^(?:and|or)$/.test(after)) return `${text} `;
  const isCompound = words.has(`${before}-${after}`.toLowerCase()) || /[-\d]/.test(before + after);
  return isCompound || !/\p{Ll}$/u.test(before) || !/^\p{Ll}/u.test(next) ? text : text.slice(0, -1);
}

/** Drops page numbers, headers and footers: a page's top and bottom lines, when others have them at the same height. */
function withoutRunningLines(pages: Line[][]): Line[][] {
  const keyOf = ({ text, y }: Line): string => `${Math.round(y)} ${text.replace(/\d+/g, "0")}`;
  const edges = pages.map((lines) => new Set([...outermost(lines, 1), ...outermost(lines, -1)]));
  const counts = new Map<string, number>();
  for (const key of edges.flatMap((edge) => [...new Set([...edge].map(keyOf))]))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  const isRunning = (line: Line): boolean => /^\d+$/.test(line.text) || (counts.get(keyOf(line)) ?? 0) > 1;
  const numbers = pageNumbers(pages);
  return pages.map((lines, page) =>
    lines.filter((line) => !numbers.has(line) && !(edges[page].has(line) && isRunning(line))),
  );
}

/** Numbers that stand at one height and count up with the pages, however close they are to other text. */
function pageNumbers(pages: Line[][]): Set<Line> {
  const series = new Map<string, Set<Line>>();
  for (const [page, lines] of pages.entries()) {
    const numbers = lines.filter(({ text, isCell }) => /^\d{1,5}$/.test(text) && !isCell);
    for (const line of numbers) {
      const key = `${Math.round(line.y)} ${Number(line.text) - page}`;
      series.set(key, (series.get(key) ?? new Set<Line>()).add(line));
    }
  }
  const isLong = (lines: Set<Line>): boolean => lines.size >= Math.max(2, pages.length / 3);
  return new Set([...series.values()].filter(isLong).flatMap((lines) => [...lines]));
}

/** The lines at the very top (direction 1) or bottom (-1) of a page, if they stand apart from the rest. */
function outermost(lines: Line[], direction: number): Line[] {
  const sorted = lines.toSorted((one, other) => direction * (other.y - one.y));
  const inner = sorted.findIndex(({ y }) => Math.abs(y - sorted[0].y) > 2);
  return inner > 0 && Math.abs(sorted[inner].y - sorted[0].y) > 1.6 * sorted[0].size ? sorted.slice(0, inner) : [];
}

/** The least value wins a tie. */
function commonest<Item>(items: Item[], measure: (item: Item) => number, weigh: (item: Item) => number): number {
  const weights = new Map<number, number>();
  for (const item of items) weights.set(measure(item), (weights.get(measure(item)) ?? 0) + weigh(item));
  return [...weights].sort((one, other) => other[1] - one[1] || one[0] - other[0])[0]?.[0] ?? 0;
}

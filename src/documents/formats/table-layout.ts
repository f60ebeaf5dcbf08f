import { isUsualName, namedFields, repeatedName } from "../columns.js";
import { foldName } from "../fields.js";
import type { ReadOptions } from "../types.js";
import { filledWidth, RowParser } from "./table-rows.js";

const DELIMITERS = [",", ";", "\t", "|"];

/** How many rows of titles and notes may stand above the header. */
const MAX_PREAMBLE = 20;

export interface Layout {
  delimiter: string;
  headerLine: number;
  names: string[];
  /** Whether the writer puts a space after each delimiter. */
  isSpaced: boolean;
}

/** Finds the delimiter and the header row from a table's first lines. Undefined when they hold no row. */
export function findLayout(lines: (string | Error)[], usual: string, options: ReadOptions): Layout | undefined {
  const named = new Set(namedFields(options).map(foldName));
  const isName = (cell: string): boolean =>
    cell.length < 200 && (isUsualName(unpad(cell)) || named.has(foldName(unpad(cell))));
  let best: { merit: number[]; delimiter: string; line: number; cells: string[] } | undefined;
  for (const delimiter of new Set([usual, ...DELIMITERS])) {
    const rows = sampleRows(lines, delimiter);
    const widths = rows.map(({ cells }) => filledWidth(cells));
    for (const [at, { line, cells }] of rows.slice(0, MAX_PREAMBLE + 1).entries()) {
      const below = rows.slice(at + 1);
      const names = at > 0 && looksLikeData(cells, below, isName) ? [] : cells.filter(isName);
      const fitting = widths.slice(at + 1).filter((width) => width > 1 && width <= widths[at]).length;
      const spansRows = widths[at] > 1 && fitting >= below.length / 2;
      const followsRows = widths.slice(0, at).filter((width) => width > 1 && width >= widths[at]).length > 1;
      // In order of weight. A row below others of its own width is data, unless it has two names.
      const merit = [
        followsRows && names.length < 2 ? -1 : names.length,
        spansRows && fitting > 0 ? 1 : 0,
        -line,
        fitting,
      ];
      if (!best || isBetter(merit, best.merit)) best = { merit, delimiter, line, cells };
    }
  }
  if (!best) return undefined;
  const isSpaced = best.cells.length > 1 && best.cells.slice(1).every((cell) => cell.startsWith(" "));
  return { delimiter: best.delimiter, headerLine: best.line, names: columnNames(best.cells), isSpaced };
}

/** A lone "comment" or "review" is a value, not a name, if it stands beside a number or occurs again below. */
function looksLikeData(cells: string[], below: { cells: string[] }[], isName: (cell: string) => boolean): boolean {
  const column = cells.findIndex(isName);
  if (column < 0 || column !== cells.findLastIndex(isName)) return false;
  return cells.some((cell) => /^\d{1,3}$/.test(cell)) || below.some((row) => row.cells[column] === cells[column]);
}

function sampleRows(lines: (string | Error)[], delimiter: string): { line: number; cells: string[] }[] {
  const parser = new RowParser(delimiter);
  for (const line of lines) parser.push(line);
  // Excel's `sep=;` line is no row.
  return parser
    .take()
    .filter((row) => "cells" in row)
    .filter(({ cells }) => !/^sep=.?$/i.test(cells[0]));
}

function isBetter(merit: number[], other: number[]): boolean {
  const at = merit.findIndex((value, place) => value !== other[place]);
  return at >= 0 && merit[at] > other[at];
}

/** After a space, the parser takes quotes for part of the cell. */
export function unpad(cell: string): string {
  return cell.trim().replace(/^"([^"]*)"$/, "$1");
}

/** Every column gets a name of its own, so that no cell is lost. */
function columnNames(header: string[]): string[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return header.slice(0, filledWidth(header)).map((cell, at) => {
    const name = unpad(cell) || `column ${at + 1}`;
    let count = (counts.get(name) ?? 0) + 1;
    while (taken.has(repeatedName(name, count))) count++;
    counts.set(name, count);
    taken.add(repeatedName(name, count));
    return repeatedName(name, count);
  });
}

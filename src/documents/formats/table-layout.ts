import { isUsualName, namedFields, repeatedName } from "../columns.js";
import { foldName } from "../fields.js";
import type { ReadOptions } from "../types.js";
import { filledWidth, RowParser } from "./table-rows.js";

const DELIMITERS = [",", ";", "\t", "|"];

/** How many rows of titles and notes may stand above the header. */
const MAX_PREAMBLE = 20;

/** The layout is judged on this many lines, however the bytes arrive. */
export const SAMPLE_LINES = 200;

interface SampleRow {
  line: number;
  cells: string[];
}

export interface Header {
  /** 0 for a table without one. */
  line: number;
  names: string[];
  /** Whether the writer puts a space after each delimiter. */
  isSpaced: boolean;
  /** The evidence that this is the header, in order of weight. */
  merit: number[];
}

export interface Layout extends Header {
  delimiter: string;
}

/** Finds the delimiter and the header row from a table's first lines. Undefined when they hold no row. */
export function findLayout(lines: (string | Error)[], usual: string, options: ReadOptions): Layout | undefined {
  let best: Layout | undefined;
  for (const delimiter of new Set([usual, ...DELIMITERS])) {
    const header = findHeader(sampleRows(lines, delimiter), options);
    if (header && (!best || isBetter(header.merit, best.merit))) best = { ...header, delimiter };
  }
  return best;
}

export function findHeader(rows: SampleRow[], options: ReadOptions): Header | undefined {
  if (options.headerless) return rows.length > 0 ? madeUpHeader(rows, options) : undefined;
  const named = new Set(namedFields(options).map(foldName));
  const isName = (cell: string): boolean =>
    cell.length < 200 && (isUsualName(unpad(cell)) || named.has(foldName(unpad(cell))));
  const widths = rows.map(({ cells }) => filledWidth(cells));
  let best: (SampleRow & { merit: number[] }) | undefined;
  for (const [at, { line, cells }] of rows.slice(0, MAX_PREAMBLE + 1).entries()) {
    const below = rows.slice(at + 1);
    const names = at > 0 && looksLikeData(cells, below, isName) ? [] : cells.filter(isName);
    const fitting = widths.slice(at + 1).filter((width) => width > 1 && width <= widths[at]).length;
    const spansRows = widths[at] > 1 && fitting >= below.length / 2;
    // A row below others of its own width is data, unless it has two names.
    const followsRows = widths.slice(0, at).filter((width) => width > 1 && width >= widths[at]).length > 1;
    const merit = [
      followsRows && names.length < 2 ? -1 : names.length,
      spansRows && fitting > 0 ? 1 : 0,
      -line,
      fitting,
    ];
    if (!best || isBetter(merit, best.merit)) best = { merit, line, cells };
  }
  if (!best) return undefined;
  const isSpaced = best.cells.length > 1 && best.cells.slice(1).every((cell) => cell.startsWith(" "));
  return { line: best.line, names: columnNames(best.cells), isSpaced, merit: best.merit };
}

/** Columns are numbered. Unless the text is named, the fullest one is called `text`. */
function madeUpHeader(rows: SampleRow[], { textFields = [] }: ReadOptions): Header {
  const counts = rows.map(({ cells }) => cells.length);
  // A list of sentences has commas here and there; a table has them in nearly every row.
  const isTable = counts.filter((count) => count > 1 && count === counts[0]).length >= 0.9 * rows.length;
  const lengths = Array.from({ length: isTable ? counts[0] : 1 }, (_, column) =>
    rows.reduce((sum, { cells }) => sum + (cells[column]?.replace(/\P{L}/gu, "").length ?? 0), 0),
  );
  const fullest = textFields.length > 0 ? -1 : lengths.indexOf(lengths.reduce((most, sum) => Math.max(most, sum)));
  const names = lengths.map((_, column) => (column === fullest ? "text" : `column ${column + 1}`));
  return { line: 0, names, isSpaced: false, merit: [Number(isTable)] };
}

/** Gives the fields of a row's cells. Missing cells are empty. */
export function rowFields(names: string[]): (cells: string[]) => Record<string, string> {
  // Copies of this object own every name, so assigning to "__proto__" sets a cell and not the prototype.
  const blankRow = Object.fromEntries(names.map((name) => [name, ""]));
  return (cells) => {
    const fields = { ...blankRow };
    for (let at = 0; at < Math.min(cells.length, names.length); at++) fields[names[at]] = cells[at];
    return fields;
  };
}

/** A lone "comment" or "review" is a value, not a name, if it stands beside a number or occurs again below. */
function looksLikeData(cells: string[], below: { cells: string[] }[], isName: (cell: string) => boolean): boolean {
  const column = cells.findIndex(isName);
  if (column < 0 || column !== cells.findLastIndex(isName)) return false;
  return cells.some((cell) => /^\d{1,3}$/.test(cell)) || below.some((row) => row.cells[column] === cells[column]);
}

function sampleRows(lines: (string | Error)[], delimiter: string): SampleRow[] {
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

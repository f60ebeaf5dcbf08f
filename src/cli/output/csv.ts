import { restoreNumbers } from "./json-numbers.js";
import { cellsOf, cellText, columnsOf, type Formatter, type Layout } from "./layout.js";
import { printable } from "./printable.js";
import { Spool } from "./spool.js";

const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
const SIGNED_NUMBER = /^[+-][\d.,]*(e[+-]?\d+)?%?$/i;

function csvCell(value: unknown, delimiter: string, onTerminal: boolean): string {
  let text = restoreNumbers(cellText(value));
  if (onTerminal) text = printable(text);
  // A leading apostrophe makes a spreadsheet show the cell instead of running it.
  if (FORMULA.test(text) && !SIGNED_NUMBER.test(text)) text = `'${text}`;
  // Many spreadsheets also split at semicolons and tabs, which could start a formula in mid-cell.
  const needsQuotes = delimiter === "\t" ? /["\t\r\n]|[,;]\s*[=+\-@]/ : /[",;\t\r\n]/;
  return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvFormatter<Item extends object>(
  layout: Layout<Item>,
  onTerminal: boolean,
  delimiter = ",",
): Formatter<Item> {
  const line = (cells: unknown[]): string => cells.map((cell) => csvCell(cell, delimiter, onTerminal)).join(delimiter);
  const { columns, list } = layout;
  if (!columns) return openColumnsFormatter(line, delimiter);

  let header = `${line([...columns, ...(list?.columns ?? [])])}\n`;
  return {
    add(record) {
      let text = header;
      header = "";
      const own = cellsOf(record, columns);
      if (!list) return `${text}${line(own)}\n`;
      const entries = Reflect.get(record, list.field) as object[];
      for (const entry of entries.length > 0 ? entries : [{}]) {
        text += `${line([...own, ...cellsOf(entry, list.columns)])}\n`;
      }
      return text;
    },
    end: () => [header],
  };
}

/** The last record may bring a new column, so the rows wait in a spool until the header is known. */
function openColumnsFormatter(line: (cells: unknown[]) => string, delimiter: string): Formatter<object> {
  const columns = new Set<string>();
  const spool = new Spool<[row: string, cells: number]>();
  return {
    add(record) {
      for (const column of columnsOf(record)) columns.add(column);
      spool.push([line(cellsOf(record, [...columns])), columns.size]);
      return "";
    },
    async *end() {
      if (columns.size > 0) yield `${line([...columns])}\n`;
      for await (const [row, cells] of spool.drain()) yield `${row}${delimiter.repeat(columns.size - cells)}\n`;
    },
  };
}

import stringWidth from "string-width";
import { cellsOf, cellText, columnsOf, type Formatter, type Layout } from "./layout.js";
import { printable } from "./printable.js";

/** A long flat table is aligned a page at a time, so that it streams. */
const PAGE_ROWS = 5000;
/** A longer cell pushes its own row out of line instead of widening every row. */
const WIDEST_COLUMN = 60;
/** A cell of more UTF-16 units is too wide without measuring, which takes quadratic time on Node 20. */
const LONGEST_MEASURED = 10 * WIDEST_COLUMN;
/** A percentage, a decimal or nothing. Whole numbers as text are ids. */
const FORMATTED_NUMBER = /^([+-]?[\d.]+%|\d+\.\d+)?$/;

export function tableFormatter<Item extends object>(layout: Layout<Item>): Formatter<Item> {
  const { list, forPeople = (record) => record, footer } = layout;
  if (!list) return flatFormatter(layout.columns, forPeople);

  let count = 0;
  return {
    add(record) {
      const shown = forPeople(record);
      const heading = cellsOf(shown, layout.columns ?? []).map(cellText);
      const entries = Reflect.get(shown, list.field) as object[];
      const body = entries.length > 0 ? aligned(entries, list.columns) : ["(none)"];
      const lines = [...body, ...(footer?.(record) ?? []).map(printable)];
      const block = heading.length > 0 ? [printable(heading.join("  ")), ...lines.map((line) => `  ${line}`)] : lines;
      return `${count++ === 0 ? "" : "\n"}${block.join("\n")}\n`;
    },
    end: () => [],
  };
}

function flatFormatter<Item>(columns: string[] | undefined, forPeople: (record: Item) => object): Formatter<Item> {
  let page: object[] = [];
  const flush = (): string => {
    const lines = aligned(page, columns ?? [...new Set(page.flatMap(columnsOf))]);
    page = [];
    return `${lines.join("\n")}\n`;
  };
  return {
    add: (record) => (page.push(forPeople(record)) < PAGE_ROWS ? "" : flush()),
    end: () => (page.length > 0 ? [flush()] : []),
  };
}

/** A header and one line a record. Numbers stand to the right, with three decimals if any in the column has some. */
function aligned(records: object[], names: string[]): string[] {
  const rows = records.map((record) => cellsOf(record, names));
  const columns = names.map((name, index) => {
    const values = rows.map((row) => row[index]);
    const decimals = values.some((value) => typeof value === "number" && !Number.isInteger(value)) ? 3 : 0;
    const texts = values.map((value) => (typeof value === "number" ? value.toFixed(decimals) : cellText(value)));
    const isNumeric = values.every((value, row) => typeof value === "number" || FORMATTED_NUMBER.test(texts[row]));
    const cells = [name, ...texts].map(printable);
    const widths = cells.map((cell) => (cell.length > LONGEST_MEASURED ? cell.length : stringWidth(cell)));
    const width = widths.reduce((widest, own) => (own > WIDEST_COLUMN ? widest : Math.max(widest, own)), 0);
    return cells.map((cell, row) => {
      const padding = " ".repeat(Math.max(0, width - widths[row]));
      return isNumeric ? padding + cell : cell + padding;
    });
  });
  const lineAt = (row: number): string => columns.map((cells) => cells[row]).join("  ");
  return Array.from({ length: rows.length + 1 }, (_, row) => lineAt(row).trimEnd());
}

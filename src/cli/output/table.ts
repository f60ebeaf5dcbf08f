import { cellsOf, cellText, columnsOf, type Formatter, type Layout } from "./layout.js";
import { printable } from "./printable.js";

/** A long flat table is aligned a page at a time, so that it streams. */
const PAGE_ROWS = 5000;
/** A longer cell pushes its own row out of line instead of widening every row. */
const WIDEST_COLUMN = 60;
const DOUBLE_WIDTH = /[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/gu;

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
    const isNumeric = values.every((value, row) => typeof value === "number" || /^([\d.]+%)?$/.test(texts[row]));
    const cells = [name, ...texts].map(printable);
    const widths = cells.map(displayWidth);
    const width = widths.reduce((widest, own) => (own > WIDEST_COLUMN ? widest : Math.max(widest, own)), 0);
    return cells.map((cell, row) => {
      const padding = " ".repeat(Math.max(0, width - widths[row]));
      return isNumeric ? padding + cell : cell + padding;
    });
  });
  const lineAt = (row: number): string => columns.map((cells) => cells[row]).join("  ");
  return Array.from({ length: rows.length + 1 }, (_, row) => lineAt(row).trimEnd());
}

function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return [...text.replace(/\p{Mn}/gu, "")].length + (text.match(DOUBLE_WIDTH)?.length ?? 0);
}

import type { Theme, Themes } from "../collection/index.js";
import type { SourceDocument } from "../documents/types.js";
import { withKeptFields } from "./output/kept-fields.js";
import { percent } from "./output/layout.js";
import { printable, shortened } from "./output/printable.js";
import { writeRecords, writeText } from "./output/write.js";
import { formatOf, type OutputFlags } from "./shared-flags.js";

const EXAMPLE_WIDTH = 110;
const BARS = "▁▂▃▄▅▆▇█";
const MOST_BARS = 62;

export function writeThemes(found: Themes, flags: OutputFlags): Promise<void> {
  const format = formatOf(flags);
  if (format === "table") return writeText(forPeople(found), flags.out);
  return format === "csv" ? writeRecords(found.themes.map(csvRow), {}, flags) : writeRecords(found.themes, {}, flags);
}

/** A table's rows come out as they went in, with one more column. Any other document needs its id too. */
export function writeThemedRows(
  documents: SourceDocument[],
  { themes, membership }: Themes,
  flags: OutputFlags,
): Promise<void> {
  const isJson = formatOf(flags).startsWith("json");
  function* rows(): Generator<object> {
    for (const [position, document] of documents.entries()) {
      const { id, columns } = document;
      const theme = themes[membership[position] - 1]?.label ?? null;
      if (columns && !isJson) yield withKeptFields(document, { theme });
      else {
        const row = new Map([["id", id], ...withKeptFields(document, { id, theme })]);
        yield isJson ? Object.fromEntries(row) : row;
      }
    }
  }
  return writeRecords(rows(), {}, flags);
}

/** Each period is a column, ready for a spreadsheet's chart. */
function csvRow({ id, label, documents, phrases, rising, periods = [], examples }: Theme): object {
  return new Map<string, unknown>([
    ...Object.entries({
      id,
      label,
      documents,
      phrases,
      example: examples[0].text,
      ...(rising !== undefined && { rising }),
    }),
    ...periods.map(({ period, documents }) => [period, documents] as const),
  ]);
}

function forPeople({ themes, membership, period }: Themes): string {
  const size = (count: number): string =>
    `${count.toLocaleString("en")} document${count === 1 ? "" : "s"}, ${percent(count / membership.length)}`;
  const blocks = themes.map(({ id, label, documents, phrases, examples, periods, growth }) => [
    `${id}. ${label} (${size(documents)})${growth ? `, rising: ${growth.factor}x since ${growth.since}` : ""}`,
    ...(phrases.length > 1 ? [`   also: ${phrases.slice(1).join("; ")}`] : []),
    ...(periods ? [`   by ${period}: ${sparkline(periods.slice(-MOST_BARS))}`] : []),
    ...examples.map(({ title, text }) => `   > ${oneLine(title && title !== text ? `${title}: ${text}` : text)}`),
  ]);
  const left = membership.filter((theme) => theme === 0).length;
  if (left > 0 && blocks.length > 0) blocks.push([`No theme (${size(left)})`]);
  return blocks.map((lines) => `${lines.map(printable).join("\n")}\n`).join("\n");
}

function sparkline(periods: NonNullable<Theme["periods"]>): string {
  const most = Math.max(1, ...periods.map(({ documents }) => documents));
  const bars = periods.map(({ documents }) => BARS[Math.ceil(((BARS.length - 1) * documents) / most)]);
  return `${periods[0].period} ${bars.join("")} ${periods.at(-1)?.period}`;
}

function oneLine(text: string): string {
  return shortened(text.replace(/\s+/g, " "), EXAMPLE_WIDTH);
}

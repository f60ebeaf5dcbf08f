import { InputError } from "../../support/errors.js";
import type { Bytes } from "../bytes.js";
import { isTextName, missingColumn, namedFields } from "../columns.js";
import { findField } from "../fields.js";
import { splitLines, textBlocks } from "../lines.js";
import { type Batches, Failure } from "../problems.js";
import type { ReadOptions, SourceRecord } from "../types.js";
import { findLayout, type Layout, rowFields, SAMPLE_LINES, unpad } from "./table-layout.js";
import { filledWidth, type Row, RowParser } from "./table-rows.js";

type Lines = (string | Error)[];

/** A reader of delimited text. `usualDelimiter` wins where the content favours none. */
export function tableReader(usualDelimiter: string) {
  return async function* (path: string, bytes: Bytes, options: ReadOptions): Batches<SourceRecord> {
    let table: ReturnType<typeof openTable> | undefined;
    for await (const lines of lineBatches(bytes)) {
      if (!table) {
        const layout = findLayout(lines.slice(0, SAMPLE_LINES), usualDelimiter, options);
        if (!layout && lines.length < SAMPLE_LINES && lines.every((line) => !/[^\s,;|"]/.test(String(line)))) return;
        if (!layout) throw lines.find((line) => line instanceof Error) ?? new InputError("found no header row");
        table = openTable(path, layout, options);
      }
      for (const line of lines) table.parser.push(line);
      yield table.records();
    }
    table?.parser.end();
    yield table?.records() ?? [];
  };
}

/** The first batch holds the whole sample. */
async function* lineBatches(bytes: Bytes): AsyncGenerator<Lines> {
  let sample: Lines | undefined = [];
  for await (const block of textBlocks(bytes)) {
    const lines: Lines = block instanceof Error ? [block] : splitLines(block);
    if (!sample) yield lines;
    else {
      sample = sample.concat(lines);
      if (sample.length < SAMPLE_LINES) continue;
      yield sample;
      sample = undefined;
    }
  }
  if (sample) yield sample;
}

function openTable(
  path: string,
  { delimiter, line: headerLine, names, isSpaced }: Layout,
  options: ReadOptions,
): { parser: RowParser; records(): (SourceRecord | Failure)[] } {
  const toFields = rowFields(names);
  const missing = namedFields(options).find((name) => findField(toFields([]), name) === undefined);
  if (missing !== undefined) throw missingColumn(missing, names);
  const textColumn = names.findIndex((name) => isTextName(name, options));
  const parser = new RowParser(delimiter);
  parser.width = names.length;

  function toRecord(row: Row): SourceRecord | Failure {
    const place = `${path}:${row.line}`;
    if ("error" in row) return new Failure(place, row.error);
    const cells = isSpaced ? row.cells.map(unpad) : row.cells;
    // Empty cells at the end are often left off, but a row that stops before its text is damaged.
    const isLong = cells.length > names.length && filledWidth(cells) > names.length;
    if (isLong || cells.length <= textColumn) {
      const hint = isLong ? `; put quotes around a cell that holds ${JSON.stringify(delimiter)}` : "";
      return new Failure(place, new InputError(`expected ${names.length} cells, found ${cells.length}${hint}`));
    }
    return { place, fields: toFields(cells), columns: names };
  }
  // Files that were joined repeat their header.
  const isData = (row: Row): boolean =>
    row.line > headerLine && !("cells" in row && names.length > 1 && names.every((name, at) => row.cells[at] === name));
  return { parser, records: () => parser.take().filter(isData).map(toRecord) };
}

import { InputError } from "../../support/errors.js";
import type { Bytes } from "../bytes.js";
import { chooseColumns, isTextName, namedFields } from "../columns.js";
import { foldName } from "../fields.js";
import { MAX_BYTES, MAX_ELEMENTS, tooMany } from "../limits.js";
import type { Batches } from "../problems.js";
import type { ReadOptions, SourceRecord } from "../types.js";
import { Archive, partOfKind } from "./archive.js";
import { elements, localName, relationId, visitMarkup } from "./markup.js";
import { findHeader, type Header, rowFields, SAMPLE_LINES } from "./table-layout.js";
import { filledWidth } from "./table-rows.js";
import { type CellText, cellTextReader } from "./xlsx-cells.js";

// A workbook is held in memory, and these keep it within a heap of 1 GB.
const MAX_XML_BYTES = 3 * MAX_BYTES;
const MAX_CELLS = 5_000_000;
const BATCH_SIZE = 1000;

interface Row {
  line: number;
  cells: string[];
}

interface Sheet {
  place: string;
  header: Header;
  rows: Row[];
}

/** The rows of every visible sheet that has a column of text. A workbook often has others, of totals or lists. */
export async function* readXlsx(path: string, bytes: Bytes, options: ReadOptions): Batches<SourceRecord> {
  const sheets = await readSheets(path, bytes, options);
  const usable = sheets.filter(({ header }) => holdsText(header.names, options));
  for (const sheet of sheets) {
    // With no usable sheet, the first one's columns go into the message.
    if (usable.length > 0 ? !usable.includes(sheet) : sheet !== sheets[0]) {
      options.onSkip?.(sheet.place);
      continue;
    }
    const { names, line: headerLine } = sheet.header;
    const toFields = rowFields(names);
    const rows = sheet.rows.filter(({ line }) => line > headerLine);
    for (let start = 0; start < rows.length; start += BATCH_SIZE) {
      yield rows
        .slice(start, start + BATCH_SIZE)
        .map(({ line, cells }) => ({ place: `${sheet.place}:${line}`, fields: toFields(cells), columns: names }));
    }
  }
}

function holdsText(names: string[], options: ReadOptions): boolean {
  const present = new Set(names.map(foldName));
  if (!namedFields(options).every((name) => present.has(foldName(name)))) return false;
  try {
    const { text, title } = chooseColumns(names, options);
    return title !== undefined || (text.length > 0 && (names.length > 1 || isTextName(names[0], options)));
  } catch {
    // Several columns could be the text, which the user must hear of.
    return true;
  }
}

async function readSheets(path: string, bytes: Bytes, options: ReadOptions): Promise<Sheet[]> {
  const archive = await Archive.open(bytes, "XLSX", MAX_XML_BYTES);
  const main = await archive.mainPart("xl/workbook.xml");
  const workbook = await archive.text(main);
  const listed = elements(workbook, "sheet").filter(({ state = "visible" }) => state === "visible");
  if (listed.length === 0) throw new InputError("not an Excel workbook: the archive has no sheets");
  const relations = await archive.relations(main);
  const read = (kind: string): Promise<string> => archive.text(partOfKind(relations, kind) ?? `xl/${kind}.xml`);
  const cellText = cellTextReader(workbook, await read("sharedStrings"), await read("styles"));
  const sheets: Sheet[] = [];
  const budget = { cells: MAX_CELLS, rows: MAX_ELEMENTS };
  for (const sheet of listed) {
    const rows = readRows(await archive.text(relations.get(relationId(sheet))?.part ?? ""), cellText, budget);
    const header = findHeader(rows.slice(0, SAMPLE_LINES), options);
    if (!header) continue;
    // A cell to the right of the last name still belongs to its row.
    const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    while (header.names.length < width) header.names.push(`column ${header.names.length + 1}`);
    sheets.push({ place: sheets.length === 0 ? path : `${path}#${sheet.name}`, header, rows });
  }
  return sheets;
}

function readRows(xml: string, cellText: CellText, budget: { cells: number; rows: number }): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell: Parameters<CellText>[1] = {};
  let value = "";
  let inValue = false;
  visitMarkup(xml, "XML", {
    open(fullName, attributes) {
      const name = localName(fullName);
      if (name === "row") row = { line: Number(attributes.r) || row.line + 1, cells: [] };
      else if (name === "c") [cell, value] = [attributes, ""];
      inValue = name === "v" || name === "t";
      return name !== "rPh";
    },
    text(text) {
      if (inValue) value += text;
    },
    close(fullName) {
      const name = localName(fullName);
      inValue = false;
      if (name === "row" && filledWidth(row.cells) > 0) {
        if (--budget.rows < 0) throw tooMany("rows");
        rows.push(row);
      }
      if (name !== "c") return;
      const column = cell.r ? columnIndex(cell.r) : row.cells.length;
      if (value === "" && cell.r) return;
      budget.cells -= Math.max(1, column + 1 - row.cells.length);
      if (budget.cells < 0) throw tooMany("cells", MAX_CELLS);
      while (row.cells.length < column) row.cells.push("");
      row.cells[column] = cellText(value, cell);
    },
  });
  return rows;
}

/** "AB7" is in column 27, counting from 0. */
function columnIndex(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference.toUpperCase())?.[0] ?? "A";
  return [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1;
}

import Papa from "papaparse";
import { InputError } from "../../support/errors.js";
import { MAX_BYTES, MAX_ELEMENTS } from "../limits.js";

/** `line` is where the row starts. */
export type Row = { line: number; cells: string[] } | { line: number; error: Error };

/** `broken`: text follows a closing quote. `open`: a quoted cell goes on past the end. */
type Parsed = { cells: string[]; state: "whole" | "open" | "broken" };

/**
 * Gathers lines into rows. Papa Parse is given one row at a time: given more, it lets one stray quote swallow the rows
 * that follow.
 */
export class RowParser {
  /** The header's number of cells, once it is known. */
  width = Number.POSITIVE_INFINITY;
  #rows: Row[] = [];
  #lineCount = 0;
  #open: string[] = [];
  #openLength = 0;
  readonly #parser: Papa.Parser;

  constructor(readonly delimiter: string) {
    this.#parser = new Papa.Parser({ delimiter, newline: "\n" });
  }

  /** Takes a line with its line end, or the error that stands in for one. */
  push(line: string | Error): void {
    if (line instanceof Error) {
      this.end();
      this.#rows.push({ line: ++this.#lineCount, error: line });
      return;
    }
    if (this.#open.length > 0) {
      const state = line.includes('"') ? this.#parse(`"${line}`).state : "open";
      if (state !== "broken" && this.#openLength + line.length <= MAX_BYTES && this.#open.length < MAX_ELEMENTS) {
        this.#hold(line);
        if (state === "whole") this.#close();
        return;
      }
      this.end();
    }
    const parsed = this.#parse(line);
    if (parsed.state === "open") this.#hold(line);
    else this.#add(++this.#lineCount, line, parsed);
  }

  /** A quote that was never closed was no quote: each line held since is a row of its own. */
  end(): void {
    let number = this.#lineCount - this.#open.length;
    for (const line of this.#release()) this.#add(++number, line, this.#parse(line));
  }

  /** The rows completed since the last call, without the empty ones. */
  take(): Row[] {
    return this.#rows.splice(0);
  }

  #hold(line: string): void {
    this.#lineCount++;
    this.#open.push(line);
    this.#openLength += line.length;
  }

  #release(): string[] {
    this.#openLength = 0;
    return this.#open.splice(0);
  }

  #close(): void {
    if (this.#holdsPlainRows()) {
      this.end();
      return;
    }
    const number = this.#lineCount - this.#open.length + 1;
    const source = this.#release().join("");
    this.#add(number, source, this.#parse(source));
  }

  /** In tab-separated text, a quote that opens one row and an inch mark that ends a later one enclose nothing. */
  #holdsPlainRows(): boolean {
    if (this.delimiter !== "\t" || this.width === 1) return false;
    const rows = this.#open.filter((line) => line.trim()).map((line) => line.split("\t"));
    return rows.every((cells) => cells.length === this.width && cells[0].trim() !== "" && !cells.some(isLoneQuote));
  }

  #add(line: number, source: string, parsed: Parsed): void {
    let { cells } = parsed;
    if (parsed.state !== "whole") {
      // Writers of tab-separated files seldom escape, and people never do: the quotes are then plain characters.
      cells = withoutLineEnd(source).split(this.delimiter);
      const isPlain = this.delimiter === "\t" || parsed.state === "broken";
      if (!isPlain || (cells.length > this.width && this.width > 1)) {
        this.#rows.push({ line, error: new InputError('a quote is not closed; write a quote inside a cell as ""') });
        return;
      }
    }
    if (cells.length > this.width) {
      // With one column there is nothing to separate. With more, people type a space before an opening quote.
      if (this.width === 1 && !source.startsWith('"'))
        cells = [cells.slice(0, filledWidth(cells)).join(this.delimiter)];
      else cells = this.#parse(source.replaceAll(`${this.delimiter} "`, `${this.delimiter}"`)).cells;
    }
    if (filledWidth(cells) > 0) this.#rows.push({ line, cells });
  }

  #parse(source: string): Parsed {
    const row = withoutLineEnd(source);
    if (!row.includes('"')) return { cells: row.split(this.delimiter), state: "whole" };
    // The final line feed lets the parser accept spaces after the last closing quote.
    const { data, errors } = this.#parser.parse(`${row}\n`, 0, false) as Papa.ParseResult<string[]>;
    return {
      cells: data[0],
      state: errors.length === 0 ? "whole" : errors[0].code === "MissingQuotes" ? "open" : "broken",
    };
  }
}

/** The number of cells up to the last one that is not blank. Spreadsheets pad rows with empty cells. */
export function filledWidth(cells: string[]): number {
  return cells.findLastIndex((cell) => /\S/.test(cell)) + 1;
}

function withoutLineEnd(line: string): string {
  if (line.endsWith("\r\n")) return line.slice(0, -2);
  return line.endsWith("\n") || line.endsWith("\r") ? line.slice(0, -1) : line;
}

function isLoneQuote(cell: string): boolean {
  return /^\s*"+\s*$/.test(cell);
}

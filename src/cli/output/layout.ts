/** How records become rows, for `table` and `csv`. The JSON formats write records as they are. */
export interface Layout<Item> {
  /** The fields to show. Without it: every field of any record, which CSV can write only after the last record. */
  columns?: string[];
  /** A field that holds a list. CSV gives each entry a row; a table gives each record a block, headed by `columns`. */
  list?: { field: string; columns: string[] };
  /** For `table` only: reshapes a record, to show percentages for instance. Columns name the fields of the result. */
  forPeople?(record: Item): object;
  /** For `table` only: further lines under a record's block. */
  footer?(record: Item): string[];
}

/** Turns records into text, one at a time. */
export interface Formatter<Item> {
  add(record: Item): string;
  end(): Iterable<string> | AsyncIterable<string>;
}

/** A row may be a Map, which keeps a column named "2024" in its place where an object would move it to the front. */
export function columnsOf(record: object): string[] {
  return record instanceof Map ? [...record.keys()] : Object.keys(record);
}

export function cellsOf(record: object, columns: string[]): unknown[] {
  if (record instanceof Map) return columns.map((column) => record.get(column));
  return columns.map((column) => (Object.hasOwn(record, column) ? Reflect.get(record, column) : undefined));
}

export function cellText(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.map(cellText).join("; ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A fraction of 1, for people. */
export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

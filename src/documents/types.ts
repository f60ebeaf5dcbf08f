export interface SourceDocument {
  /** The record's own id, as it went in; else the file's path, with the record's place where it holds several. */
  id: string | number;
  /** Where it was read, for messages: `path`, `path:line`, or `path#number` in a JSON array. */
  place?: string;
  title?: string;
  text: string;
  tags?: string[];
  /** A record's columns as they came, or a file's metadata (front matter; for mail: from, sender, subject, date). */
  fields: Record<string, unknown>;
  /** A table's column names in order, which `fields` cannot keep for names such as "2024". */
  columns?: string[];
  /** Set by `readDocuments`. */
  source?: DocumentSource;
}

export interface DocumentSource {
  /** The file as it was opened; `-` for standard input. */
  path: string;
  /** The column or field that gave the id. Absent when the id is only the path or place. */
  idField?: string;
  /** Whether the file is of a kind that holds several documents: rows, records or messages. */
  isRecord: boolean;
}

/** One row of a table, or one object of a JSON or JSON Lines file. */
export interface SourceRecord {
  /** `path:line`, or `path#number` in a JSON array. */
  place: string;
  fields: Record<string, unknown>;
  /** A table's column names in order. */
  columns?: string[];
}

/** A file or record that could not be read. The rest of the input goes on. */
export interface Problem {
  /** `path` or `path:line`. */
  place: string;
  cause: string;
}

export interface ReadOptions {
  /** The format of standard input, and of files whose name does not tell. */
  input?: string;
  /** The encoding of text that is not UTF-8 and has no byte-order mark, such as `shift_jis`. */
  encoding?: string;
  /** Whether tables start with data. Their columns are then `column 1` and so on, and the fullest is `text`. */
  headerless?: boolean;
  textFields?: string[];
  titleField?: string;
  idField?: string;
  tagsField?: string;
  /** Without it, the first problem is thrown as an InputError. */
  onProblem?(problem: Problem): void;
  /** Called for each file in a folder or glob that is of no known format. */
  onSkip?(path: string): void;
}

/** What a stream of documents was asked to read, and what it could not. An index may drop only what is really gone. */
export interface Reading {
  inputs: string[];
  idField?: string;
  /** The place of each problem so far. */
  failed: Set<string>;
}

export type DocumentStream = AsyncIterable<SourceDocument> & { reading: Reading };

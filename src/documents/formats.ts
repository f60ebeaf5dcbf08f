import { extname } from "node:path";
import { type Bytes, collectText, decode } from "./bytes.js";
import type { Batches } from "./problems.js";
import type { ReadOptions, SourceDocument, SourceRecord } from "./types.js";

type Reader<Item> = (path: string, bytes: Bytes, options: ReadOptions) => Batches<Item>;

/** What a file that is one document holds. */
export type Content = Omit<SourceDocument, "id" | "place" | "columns">;

/** Each reader is imported on first use, so that no input pays for the libraries of another format. */
export type Format = {
  /** Besides the format's own name. */
  extensions: string[];
} & (
  | { content(): Promise<(bytes: Bytes) => Promise<Content>> }
  | { records(): Promise<Reader<SourceRecord>> }
  | { documents(): Promise<Reader<SourceDocument>> }
);

export const FORMATS = {
  text: { extensions: ["txt"], content: async () => readPlainText },
  markdown: {
    extensions: ["md", "mdx", "mdown", "mkd", "qmd", "rmd"],
    content: async () => (await import("./formats/markdown.js")).readMarkdown,
  },
  html: { extensions: ["htm", "xhtml"], content: async () => (await import("./formats/html.js")).readHtml },
  pdf: { extensions: [], content: async () => (await import("./formats/pdf.js")).readPdf },
  docx: { extensions: [], content: async () => (await import("./formats/docx.js")).readDocx },
  eml: { extensions: [], content: async () => (await import("./formats/mail.js")).readMail },
  mbox: { extensions: ["mbx"], documents: async () => (await import("./formats/mbox.js")).readMbox },
  csv: { extensions: [], records: async () => (await import("./formats/table.js")).tableReader(",") },
  tsv: { extensions: ["tab"], records: async () => (await import("./formats/table.js")).tableReader("\t") },
  json: { extensions: [], records: async () => (await import("./formats/json.js")).readJson },
  jsonl: { extensions: ["ndjson"], records: async () => (await import("./formats/json.js")).readJsonLines },
} satisfies Record<string, Format>;

const BY_NAME = new Map<string | undefined, Format>(
  Object.entries(FORMATS).flatMap(([name, format]) => [name, ...format.extensions].map((key) => [key, format])),
);

/** The values of the `input` option: each format's name and its other extensions, such as `md`. */
export const INPUT_FORMATS: readonly string[] = [...BY_NAME.keys()] as string[];

/** The line that opens a message in an mbox: a sender and a date as in "Mon Jan  5 10:00:00 2026". */
export const MBOX_SEPARATOR =
  /^From .{0,200}?\b[A-Z][a-z]{2},? (?:[A-Z][a-z]{2} +\d\d?|\d\d? [A-Z][a-z]{2} \d{4}) +\d\d?:\d\d/;

export function formatOfPath(path: string): Format | undefined {
  return BY_NAME.get(extname(path.toLowerCase().replace(/\.gz$/, "")).slice(1));
}

/** The name decides, then the `input` option. `.txt` decides nothing: any format gets saved under it. */
export function statedFormat(path: string, { input }: ReadOptions): Format | undefined {
  const byName = formatOfPath(path);
  return byName && byName !== FORMATS.text ? byName : BY_NAME.get(input);
}

/** For content with no stated format. List archives are mbox files named `.txt`. */
export function formatOfContent(head: Buffer): Format {
  const start = decode(head.subarray(0, 512));
  if (start.startsWith("%PDF-")) return FORMATS.pdf;
  return MBOX_SEPARATOR.test(start) ? FORMATS.mbox : FORMATS.text;
}

async function readPlainText(bytes: Bytes): Promise<Content> {
  // Only lone carriage returns change, so offsets into the text are offsets into the file's text.
  return { text: (await collectText(bytes)).replace(/\r(?!\n)/g, "\n"), fields: {} };
}

import { extname } from "node:path";
import { InputError } from "../support/errors.js";
import { type Bytes, collectText } from "./bytes.js";
import { decodeUnicode } from "./encoding.js";
import type { Batches } from "./problems.js";
import type { ReadOptions, SourceDocument, SourceRecord } from "./types.js";

type Reader<Item> = (path: string, bytes: Bytes, options: ReadOptions) => Batches<Item>;

/** What a file that is one document holds. */
export type Content = Pick<SourceDocument, "title" | "text" | "tags" | "fields">;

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
  odt: { extensions: [], content: async () => (await import("./formats/odt.js")).readOdt },
  pptx: { extensions: [], content: async () => (await import("./formats/pptx.js")).readPptx },
  epub: { extensions: [], content: async () => (await import("./formats/epub.js")).readEpub },
  vtt: { extensions: ["srt"], content: async () => (await import("./formats/captions.js")).readCaptions },
  eml: { extensions: [], content: async () => (await import("./formats/mail.js")).readMail },
  mbox: { extensions: ["mbx"], documents: async () => (await import("./formats/mbox.js")).readMbox },
  csv: { extensions: [], records: async () => (await import("./formats/table.js")).tableReader(",") },
  tsv: { extensions: ["tab"], records: async () => (await import("./formats/table.js")).tableReader("\t") },
  xlsx: { extensions: ["xlsm"], records: async () => (await import("./formats/xlsx.js")).readXlsx },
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

/** How formats start. List archives are mbox files named `.txt`. */
const SIGNATURES: [RegExp, Format][] = [
  [/^%PDF-/, FORMATS.pdf],
  [MBOX_SEPARATOR, FORMATS.mbox],
  [/^WEBVTT\b|^\d+\s+\d\d:\d\d:\d\d[,.]\d+ --> /, FORMATS.vtt],
  [/^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html[\s>])/i, FORMATS.html],
  [/^\{ ?"[^"\n]*" ?:(?:[^\n]*\}\s*\n\s*\{|[^\n]*\}\s*$|[^\n]{900})/, FORMATS.jsonl],
  [/^(?:\[\s*\{\s*|\{\s*\n\s*)"(?!cells")[^"\n]*" ?:/, FORMATS.json],
];

/** Formats whose markup would pass for prose: each one's name, extensions, start, and what to convert it to. */
const REFUSED: [name: string, extensions: string, start: RegExp | undefined, instead: string][] = [
  ["RTF", "rtf", /^\{\\rtf/, "DOCX"],
  ["TeX", "tex latex ltx bib", /^(?:%[^\n]*\n\s*)*\\(?:documentclass|documentstyle|usepackage)\b/, "PDF or Markdown"],
  ["a Jupyter notebook", "ipynb", /^\{\s*"cells" ?:/, "Markdown"],
  ["XML", "xml rss atom svg opml dita fb2 ttml", /^<(?:\?xml|rss|feed)\s/, "JSON Lines or HTML"],
  ["reStructuredText", "rst rest", undefined, "Markdown or HTML"],
  ["AsciiDoc", "adoc asciidoc", undefined, "Markdown or HTML"],
  ["Org or wiki markup", "org textile wiki mediawiki", undefined, "Markdown or HTML"],
  ["a saved web archive", "mht mhtml webarchive", undefined, "HTML"],
  ["SubStation subtitles", "ass ssa", /^\[Script Info\]/, "SRT"],
  ["an old Office file", "doc dot xls xlsb ppt pps msg", undefined, "DOCX, XLSX, PPTX or EML"],
  ["an OpenDocument sheet or presentation", "ods odp", undefined, "XLSX or PPTX"],
  ["an iWork file", "pages numbers", undefined, "DOCX or XLSX"],
];

const SNIFFED_BYTES = 1024;

function extensionOf(path: string): string {
  return extname(path.toLowerCase().replace(/\.gz$/, "")).slice(1);
}

export function formatOfPath(path: string): Format | undefined {
  return BY_NAME.get(extensionOf(path));
}

/** The name decides, then the `input` option. `.txt` decides nothing: any format gets saved under it. */
export function statedFormat(path: string, { input }: ReadOptions): Format | undefined {
  const byName = formatOfPath(path);
  return byName && byName !== FORMATS.text ? byName : BY_NAME.get(input);
}

/** For a file with no stated format. Throws for one that is known, but not read. */
export function formatOfContent(path: string, head: Buffer): Format {
  const start = decodeUnicode(head.subarray(0, SNIFFED_BYTES)).trimStart();
  if (start.startsWith("PK\u0003\u0004") && !extensionOf(path).match(/^(?:ods|odp|xlsb|pages|numbers)$/)) {
    throw new InputError("a ZIP archive; unpack it, or name its format with --input: docx, xlsx, pptx, odt or epub");
  }
  const known = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  const refused =
    REFUSED.find(([, extensions]) => extensions.split(" ").includes(extensionOf(path))) ??
    (known ? undefined : REFUSED.find(([, , signature]) => signature?.test(start)));
  if (refused) throw new InputError(`this is ${refused[0]}, which is not read; convert it to ${refused[3]}`);
  return known ?? FORMATS.text;
}

async function readPlainText(bytes: Bytes): Promise<Content> {
  // Only lone carriage returns change, so offsets into the text are offsets into the file's text.
  return { text: (await collectText(bytes)).replace(/\r(?!\n)/g, "\n"), fields: {} };
}

// Reading speed and memory of every input format, without extraction. Each figure comes from a fresh process.
import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  docxParagraph,
  makeDocx,
  makeEpub,
  makeOdt,
  makePdf,
  makePptx,
  makeXlsx,
  type PdfLine,
  pptxShape,
} from "../test/documents/make-files.js";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { runNode, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const data = dataFolder("[LARGE_MB=3] [STREAM_MB=100]");
const largeBytes = sizeArgument(0, 3) * 1e6;
const streamBytes = sizeArgument(1, 100) * 1e6;
const SMALL_BYTES = 4000;
const PAGE_LINES = 75;
const SMALL_REPEATS = 100;

const book = gunzipSync(readFileSync(join(data, "books/war-and-peace.txt.gz"))).toString();
const paragraphs = book.split(/\s*\n\s*\n\s*/).map((text) => text.replace(/\s+/g, " ").replace(/[<&]/g, ""));

/** Parts of eight paragraphs, about two kilobytes each, that add up to the size. */
function sections(bytes: number): string[][] {
  const found: string[][] = [];
  for (let size = 0, at = 500; size < bytes; at = (at + 8) % (paragraphs.length - 8)) {
    found.push(paragraphs.slice(at, at + 8));
    size += paragraphs.slice(at, at + 8).join("").length;
  }
  return found;
}

const wrap = (text: string): string[] => text.match(/\S.{0,75}(?=\s|$)/g) ?? [];
const record = (section: string[], id: number) => ({ id, title: `Part ${id}`, text: section.join("\n\n") });
const jsonLines = (parts: string[][]) => parts.map((part, id) => `${JSON.stringify(record(part, id))}\n`).join("");
const body = (part: string[]) => part.map((text) => wrap(text).join("\n")).join("\n\n");
const message = (part: string[]) => `From: a@example.org\nSubject: Part\n\n${body(part)}\n\n-- \nA\n\n`;
const html = (parts: string[][]) => parts.map((part) => `<h2>Part</h2><p>${part.join("</p><p>")}</p>`).join("\n");

function cues(parts: string[][]): string {
  const cue = (text: string, at: number) => `${at + 1}\n00:00:01.000 --> 00:00:02.000\n${text}\n\n`;
  return parts.flat().flatMap(wrap).map(cue).join("");
}

function pdfPages(parts: string[][]): PdfLine[][] {
  const lines = parts.flat().flatMap((text) => [...wrap(text), ""]);
  return Array.from({ length: Math.ceil(lines.length / PAGE_LINES) }, (_, page) =>
    lines
      .slice(page * PAGE_LINES, (page + 1) * PAGE_LINES)
      .map((text, line) => ({ text, y: 770 - 10 * line, size: 8 })),
  );
}

const WRITERS: Record<string, (parts: string[][]) => string | Buffer | Promise<Buffer>> = {
  txt: (parts) => body(parts.flat()),
  md: (parts) => `---\ntitle: Book\n---\n${parts.map((part) => `## Part\n\n${body(part)}`).join("\n\n")}`,
  "marked.html": (parts) => `<html><body><nav>Home</nav><main>${html(parts)}</main></body></html>`,
  "unmarked.html": (parts) => `<html><body><div>Home</div><div>${html(parts)}</div></body></html>`,
  pdf: (parts) => makePdf(pdfPages(parts)),
  docx: (parts) =>
    makeDocx(
      parts
        .flat()
        .map((text) => docxParagraph(text))
        .join(""),
    ),
  odt: (parts) => makeOdt(`<text:p>${parts.flat().join("</text:p><text:p>")}</text:p>`),
  pptx: (parts) => makePptx(parts.map((part) => pptxShape(part))),
  epub: (parts) => makeEpub(parts.map((part) => html([part]))),
  xlsx: (parts) => makeXlsx({ Parts: [["id", "text"], ...parts.map((part, id) => [String(id), part.join("\n\n")])] }),
  vtt: (parts) => `WEBVTT\n\n${cues(parts)}`,
  srt: (parts) => cues(parts).replaceAll(".000", ",000"),
  "cp1252.txt": (parts) => Buffer.from(body(parts.flat()).replace(/[^\0-\xff]/g, "\x92"), "latin1"),
  "forms.jsonl": (parts) => jsonLines(parts.map((part) => ["### Fault", ...part, "### Steps", "None."])),
  eml: (parts) => message(parts.flat()),
  mbox: (parts) => parts.map((part) => `From a@example.org Mon Jan  5 10:00:00 2026\n${message(part)}`).join(""),
  csv: (parts) =>
    `id,text\n${parts.map((part, id) => `${id},"${part.join("\n\n").replaceAll('"', '""')}"\n`).join("")}`,
  json: (parts) => JSON.stringify(parts.map(record)),
  jsonl: jsonLines,
  "jsonl.gz": (parts) => gzipSync(jsonLines(parts)),
};

const READER = `
  import { writeSync } from "node:fs";
  // A PDF is read in another process, whose time only the clock shows.
  const isPdf = process.argv[1].endsWith(".pdf");
  const cpu = () => (isPdf ? performance.now() : (process.cpuUsage().user + process.cpuUsage().system) / 1000);
  const start = cpu();
  const { readDocuments } = await import(${JSON.stringify(import.meta.resolve("phraserank/documents"))});
  const [path, repeats] = process.argv.slice(1);
  let length = 0;
  for await (const { text } of readDocuments([path])) length += text.length;
  const first = cpu();
  for (let count = 0; count < repeats; count++) for await (const _ of readDocuments([path]));
  const megabytes = process.resourceUsage().maxRSS * 1024 / 1e6;
  writeSync(3, JSON.stringify({ length, firstMs: first - start, againMs: (cpu() - first) / repeats, megabytes }));
`;

function measure(path: string, repeats = 0): { length: number; firstMs: number; againMs: number; megabytes: number } {
  return JSON.parse(runNode(["--input-type=module", "-e", READER, path, String(repeats)]).report);
}

const folder = scratchFolder();
const rows = [];
for (const [name, write] of Object.entries(WRITERS)) {
  const path = join(folder, `book.${name}`);
  writeFileSync(path, await write(sections(SMALL_BYTES)));
  const small = measure(path, SMALL_REPEATS);
  const row = [name, small.firstMs.toFixed(0), small.againMs.toFixed(1)];
  for (const bytes of [largeBytes, 10 * largeBytes]) {
    writeFileSync(path, await write(sections(bytes)));
    const { length, firstMs, megabytes } = measure(path);
    if (length < 0.9 * bytes) throw new Error(`${name}: read ${length} of ${bytes} characters`);
    row.push(firstMs.toFixed(0), megabytes.toFixed(0));
  }
  rows.push(row);
}
const sizes = [largeBytes / 1e6, largeBytes / 1e5].flatMap((size) => [`${size} MB: ms`, "peak MB"]);
printTable(
  "CPU time to read one file, loading included (pdf: elapsed time, and the calling process's memory)",
  ["format", "4 kB: ms", "again: ms", ...sizes],
  rows,
);

const streamRows = [];
for (const name of ["jsonl", "jsonl.gz", "csv", "mbox"]) {
  const path = join(folder, `stream.${name}`);
  const piece = await WRITERS[name](sections(1e6));
  for (let size = 0; size < streamBytes; size += 1e6) appendFileSync(path, piece);
  const { length, firstMs, megabytes } = measure(path);
  streamRows.push([
    name,
    (statSync(path).size / 1e6).toFixed(0),
    (length / 1e3 / firstMs).toFixed(0),
    megabytes.toFixed(0),
  ]);
  rmSync(path);
}
printTable("Streaming", ["format", "file MB", "MB of text per CPU second", "peak MB"], streamRows);

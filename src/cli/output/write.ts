import { once } from "node:events";
import { InputError } from "../../support/errors.js";
import { hasProblems } from "../messages.js";
import { clearProgress } from "../progress.js";
import { delimiterOf, formatOf, type OutputFlags } from "../shared-flags.js";
import { csvFormatter } from "./csv.js";
import { jsonFormatter, jsonLinesFormatter } from "./json.js";
import type { Formatter, Layout } from "./layout.js";
import { tableFormatter } from "./table.js";

type Stream<Item> = Iterable<Item> | AsyncIterable<Item>;

/** One system call for each small record would cost as much as making the record. */
const WRITE_CHARACTERS = 1 << 16;

/** Streams records to stdout or `--out`, in the format that the flags choose. */
export async function writeRecords<Item extends object>(
  records: Stream<Item>,
  layout: Layout<Item>,
  flags: OutputFlags,
): Promise<void> {
  const isFile = namesFile(flags.out);
  const formatter: Formatter<Item> = {
    table: () => tableFormatter(layout),
    csv: () => csvFormatter(layout, !isFile && process.stdout.isTTY, delimiterOf(flags)),
    json: jsonFormatter,
    jsonl: jsonLinesFormatter,
  }[formatOf(flags)]();

  async function* pieces(): AsyncGenerator<string> {
    let count = 0;
    for await (const record of records) {
      count++;
      yield formatter.add(record);
    }
    // A mistyped input must not replace yesterday's results with an empty file.
    if (count === 0 && hasProblems() && isFile) throw new InputError(`no results, so ${flags.out} was not written`);
    yield* formatter.end();
  }
  await writeText(pieces(), flags.out);
}

/** Writes to stdout, or whole or not at all to the file `out`, gzipped if its name ends in .gz. */
export async function writeText(text: string | Stream<string>, out: string | undefined): Promise<void> {
  const pieces = typeof text === "string" ? [text] : text;
  await (namesFile(out) ? toFile(pieces, out) : toStandardOutput(pieces));
}

/** Replacing what /dev/stdout leads to would undo a shell's `>>`. */
function namesFile(out: string | undefined): out is string {
  return out !== undefined && out !== "-" && out !== "/dev/stdout";
}

async function toStandardOutput(pieces: Stream<string>): Promise<void> {
  let held = "";
  const flush = (): void => {
    if (held === "") return;
    if (process.stdout.isTTY) clearProgress();
    process.stdout.write(held);
    held = "";
  };
  try {
    for await (const piece of pieces) {
      // Whatever is held goes out as soon as the command has to wait for input.
      if (held === "" && piece !== "") setImmediate(flush);
      held += piece;
      if (held.length >= WRITE_CHARACTERS) flush();
      if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
    }
  } finally {
    flush();
  }
}

async function toFile(pieces: Stream<string>, out: string): Promise<void> {
  const { writeWhole } = await import("../../support/write-whole.js");
  await writeWhole(out, /\.gz$/i.test(out) ? gzipped(joined(pieces)) : joined(pieces));
}

async function* joined(pieces: Stream<string>): AsyncGenerator<string> {
  let held = "";
  for await (const piece of pieces) {
    held += piece;
    if (held.length < WRITE_CHARACTERS) continue;
    yield held;
    held = "";
  }
  yield held;
}

async function* gzipped(pieces: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  const [{ pipeline }, { createGzip }] = await Promise.all([import("node:stream"), import("node:zlib")]);
  // A failure reaches the reader of the last stream, so the callback has nothing to do.
  yield* pipeline(pieces, createGzip(), () => {});
}

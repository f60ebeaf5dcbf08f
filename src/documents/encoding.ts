import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../support/errors.js";
import type { Rule } from "../support/rules.js";

/** The detector also knows mainframe and other rare encodings, which short texts would be mistaken for. */
const DETECTED = [
  ...["utf-8", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1255"],
  ...["windows-1256", "iso-8859-2", "iso-8859-5", "iso-8859-6", "koi8-u", "cp866", "cp874"],
  ...["cp932", "euc-jis-2004", "iso2022-jp-2", "gb18030", "big5hkscs", "cp949"],
];
const LEAST_CONFIDENCE = 0.1;
const SAMPLE_BYTES = 128 * 1024;

/** Common names that the Encoding Standard lacks. */
const ALIASES = new Map([
  ["cp874", "windows-874"],
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
  ["latin-1", "windows-1252"],
]);

/** ISO-2022-JP is valid ASCII, but for this switch to kanji. */
const KANJI_ESCAPE = "\u001b$B";

export function standardName(label: string): string | undefined {
  const name = normalizeEncoding(ALIASES.get(label.toLowerCase()) ?? label);
  return name && name !== "replacement" ? name : undefined;
}

export const encodingName: Rule = {
  expected: "the name of an encoding, such as windows-1251 or shift_jis",
  accepts: (value) => typeof value === "string" && standardName(value) !== undefined,
};

/** The encoding that holds whatever the bytes look like: that of a byte-order mark, or UTF-16 if it was named. */
export function certainEncoding(start: Buffer, named?: string): string | undefined {
  return getBOMEncoding(start) ?? (named?.startsWith("utf-16") && start.includes(0) ? named : undefined);
}

function isUnicode(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(KANJI_ESCAPE);
}

/** For XML parts, which are always Unicode, and for a look at a file's start. */
export function decodeUnicode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

/** Decodes one file, whole or in runs of lines. What is not UTF-8 is in the `named` encoding, or a detected one. */
export class Decoder {
  #sample = Buffer.alloc(0);
  #detected = "";

  constructor(readonly named?: string) {}

  async decode(bytes: Buffer): Promise<string> {
    const certain = certainEncoding(bytes, this.named);
    if (certain || isUnicode(bytes)) return legacyHookDecode(bytes, certain ?? "utf-8");
    // The tables of Chinese, Japanese and Korean come with the full entry.
    const { legacyHookDecode: decode } = await import("@exodus/bytes/encoding.js");
    const runs = splitByEncoding(bytes);
    const encoding = this.named ?? (await this.#detect(runs.filter((run) => !isUnicode(run))));
    return runs.map((run) => decode(run, isUnicode(run) ? "utf-8" : encoding)).join("");
  }

  async #detect(runs: Buffer[]): Promise<string> {
    if (this.#sample.length < SAMPLE_BYTES) {
      this.#sample = Buffer.concat([this.#sample, ...runs]);
      this.#detected = await detectEncoding(this.#sample);
      this.#sample = Buffer.from(this.#sample.subarray(0, SAMPLE_BYTES));
    }
    return this.#detected;
  }
}

export async function detectEncoding(bytes: Buffer): Promise<string> {
  const [{ chardet }, { legacyHookDecode: decode }] = await Promise.all([
    import("jschardet"),
    import("@exodus/bytes/encoding.js"),
  ]);
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0x1b);
  const sample = bytes.subarray(Math.max(0, first - 1024), first + SAMPLE_BYTES);
  const { encoding, confidence } = chardet.detect(sample, { includeEncodings: DETECTED });
  const name = standardName(encoding ?? "");
  // A few accents are little evidence, but they often read the same either way.
  if (name && (confidence >= LEAST_CONFIDENCE || decode(sample, name) === decode(sample, "windows-1252"))) return name;
  throw new InputError("not UTF-8, and its encoding is unclear; name it with --encoding, such as windows-1252");
}

/** Files that were joined mix UTF-8 with another encoding. A rare line of valid UTF-8 among others is chance. */
function splitByEncoding(bytes: Buffer): Buffer[] {
  const runs: Buffer[] = [];
  const counts = { unicode: 0, other: 0 };
  let runStart = 0;
  let wasUnicode: boolean | undefined;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf("\n", start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    if (isAscii(line)) continue;
    const unicode = isUtf8(line);
    counts[unicode ? "unicode" : "other"]++;
    if (wasUnicode === !unicode) {
      runs.push(bytes.subarray(runStart, start));
      runStart = start;
    }
    wasUnicode = unicode;
  }
  return counts.unicode * 10 < counts.other ? [bytes] : [...runs, bytes.subarray(runStart)];
}

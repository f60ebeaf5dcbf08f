import { InputError, LimitError } from "../../support/errors.js";
import { record } from "../../support/rules.js";
import { type Bytes, collectText } from "../bytes.js";
import { isUsualName } from "../columns.js";
import { decodeUnicode } from "../encoding.js";
import { splitLines, textBlocks } from "../lines.js";
import { type Batches, Failure } from "../problems.js";
import type { SourceRecord } from "../types.js";
import { parseJson } from "./json-syntax.js";

const BATCH_SIZE = 1000;

export async function* readJsonLines(path: string, bytes: Bytes): Batches<SourceRecord> {
  let number = 0;
  for await (const text of textBlocks(bytes)) {
    if (text instanceof Error) {
      yield [new Failure(`${path}:${++number}`, text)];
      continue;
    }
    if (number === 0 && /^\s*(?:\[|\{\s*\n\s*")/.test(text) && !/^\{.*\}\s*$/m.test(text)) {
      throw new InputError(
        "expected one JSON object a line; name a list or an indented object .json, or pass it with --input json",
      );
    }
    const lines = text.includes("\r") ? splitLines(text) : text.split("\n");
    if (lines.at(-1) === "") lines.pop();
    const batch: (SourceRecord | Failure)[] = [];
    for (const line of lines) {
      number++;
      // Trimming also drops the byte-order marks of files that were joined.
      const source = line.trim();
      if (source) batch.push(parseLine(`${path}:${number}`, source));
    }
    yield batch;
  }
}

function parseLine(place: string, source: string): SourceRecord | Failure {
  try {
    return toRecord(place, parseJson(source));
  } catch (error) {
    return new Failure(place, error);
  }
}

export async function* readJson(path: string, bytes: Bytes): Batches<SourceRecord> {
  if (startsAsJsonLines(decodeUnicode(bytes.head))) return yield* readJsonLines(path, bytes);
  const source = await collectText(bytes).catch((error) => {
    throw error instanceof LimitError ? new LimitError(`${error.message}; JSON Lines files may be of any size`) : error;
  });
  if (!source.trim()) return;
  const value = parseJson(source);
  const list = Array.isArray(value) ? value : wrappedList(value);
  if (!list) return yield [toRecord(path, value)];
  for (let start = 0; start < list.length; start += BATCH_SIZE) {
    const items = list
      .slice(start, start + BATCH_SIZE)
      .map((item) => (typeof item === "string" ? { text: item } : item));
    yield items.map((item, at) => toRecord(`${path}#${start + at + 1}`, item));
  }
}

/** Many tools write JSON Lines under the name `.json`. No single JSON value has `}` and then `{` across a line end. */
function startsAsJsonLines(head: string): boolean {
  return /^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/.test(head);
}

/** The records of an export such as `{"count": 2, "tickets": [{...}, {...}]}`. */
function wrappedList(value: unknown): unknown[] | undefined {
  if (!record.accepts(value)) return undefined;
  const entries = Object.entries(value as object);
  const lists = entries.filter(([, member]) => Array.isArray(member) && record.accepts(member[0]));
  const isRecord = entries.some(([name, member]) => typeof member !== "object" && isUsualName(name));
  return lists.length === 1 && !isRecord ? lists[0][1] : undefined;
}

function toRecord(place: string, value: unknown): SourceRecord | Failure {
  if (record.accepts(value)) return { place, fields: value as SourceRecord["fields"] };
  const kind = value === null ? "null" : `a ${Array.isArray(value) ? "list" : typeof value}`;
  return new Failure(place, new InputError(`expected a JSON object, not ${kind}`));
}

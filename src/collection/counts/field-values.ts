import type { BatchDocument } from "../../batch/task.js";
import { fieldValue, foldName, parseTags } from "../../documents/fields.js";

/** A document of a collection. A field is looked up in `fields`, then among the document's own properties. */
export interface CollectionDocument extends BatchDocument {
  tags?: string[];
  fields?: Record<string, unknown>;
}

const PERSON_FIELD = /^(from|sender|author|creator|reporter|writer)s?(\.?(name|email|address))?$/;
const PLURAL = /[^sui]s$/;
const ADDRESS = /[^\s<>"(),;]+@[^\s<>"(),;]+/;
/** Lists and services send many people's messages from one address. */
const RELAYED = / via |no-?reply@|notifications?@/;
/** Anything longer is prose that landed in the wrong column. */
const LONGEST_NAME = 400;

/** Whether a field names who wrote the document. */
export function isPersonField(name: string): boolean {
  return PERSON_FIELD.test(foldName(name));
}

export function rawField(document: CollectionDocument, name: string): unknown {
  if (foldName(name) === "tags" && document.tags) return document.tags;
  return fieldValue(document.fields ?? {}, name) ?? fieldValue(document as unknown as Record<string, unknown>, name);
}

/** A field's values. A table holds a list as text, which is split only where the name says that it is one. */
export function fieldValues(document: CollectionDocument, name: string): (string | number)[] {
  const value = rawField(document, name);
  return (Array.isArray(value) ? value : splitList(value, name)).flatMap<string | number>((item) =>
    typeof item === "number" ? [item] : parseTags([item]).map((text) => text.normalize().replace(/[\s\p{Cc}]+/gu, " ")),
  );
}

function splitList(value: unknown, name: string): unknown[] {
  if (typeof value !== "string") return [value];
  if (/^\[["']/.test(value)) return parseTags(value);
  // The comma of "Marsh, Ada" separates nothing.
  if (isPersonField(name)) return value.match(/(?:"[^"]*"|[^;|])+/g) ?? [];
  return PLURAL.test(foldName(name)) ? parseTags(value) : [value];
}

/** What the documents of one group share: the value in any letter case, or the address under any display name. */
export function groupKey(value: string | number, field: string): string {
  const text = String(value).toLowerCase();
  return (isPersonField(field) && !RELAYED.test(text) && addressIn(text)) || text;
}

function addressIn(text: string): string | undefined {
  return text.length > LONGEST_NAME ? undefined : text.match(ADDRESS)?.[0];
}

/** A value as a person would type it: `"Marsh, Ada" <ada@example.org>` is `Ada Marsh`. */
export function typedValue(value: string | number, field: string): string {
  const text = String(value);
  if (!isPersonField(field)) return text;
  const address = addressIn(text) ?? "";
  const name =
    text
      .replace(address, "")
      .replace(/[<>"()]/g, "")
      .trim() || address;
  return name.replace(/^([^,]+), *(?!(?:jr|sr|inc|ltd|llc|ph\.?d|md)\b)([^,]+)$/i, "$2 $1");
}

/** The words by which a sender may name themselves: those of the display name and of the mailbox. */
export function nameWords(sender: string): string[] {
  return (
    sender
      .toLowerCase()
      .replace(/@[^\s>]*/g, "")
      .match(/\p{L}{2,}/gu) ?? []
  );
}

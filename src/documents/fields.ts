import { InputError } from "../support/errors.js";
import { record } from "../support/rules.js";

type Fields = Record<string, unknown>;

/** "Ticket ID", "ticket_id" and "ticketId" are one name. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** The record's own spelling of a name, whatever its letter case and spacing. An exact match wins. */
export function findField(fields: Fields, name: string): string | undefined {
  if (Object.hasOwn(fields, name)) return name;
  const folded = foldName(name);
  return Object.keys(fields).find((key) => foldName(key) === folded);
}

/** The value under a name as `findField` matches it; `author.name` reaches into a nested object. */
export function fieldValue(fields: Fields, name: string): unknown {
  const key = findField(fields, name);
  if (key !== undefined) return fields[key];
  const dot = name.indexOf(".");
  const inner = dot > 0 ? fieldValue(fields, name.slice(0, dot)) : undefined;
  return record.accepts(inner) ? fieldValue(inner as Fields, name.slice(dot + 1)) : undefined;
}

/** A field's value as text. The items of a list are blocks of their own. */
export function toText(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return joinBlocks(value.map((item) => toText(item, name)));
  if (typeof value !== "object") return String(value);
  const [inner = "member"] = Object.keys(value);
  throw new InputError(`"${name}" holds an object, not text; name one of its members, such as ${name}.${inner}`);
}

/** A blank line is what ends a block for the extractor. */
export function joinBlocks(blocks: string[]): string {
  return blocks.filter((block) => block.trim()).join("\n\n");
}

/** Tags from a list, or from a string such as `a, b`, `a; b`, `a|b`, `<a><b>` or `["a", "b"]`. */
export function parseTags(value: unknown): string[] {
  const names = Array.isArray(value) ? value.map(tagName) : splitTags(tagName(value).trim());
  return [...new Set(names.map((name) => name.trim()).filter(Boolean))];
}

/** Issue trackers give labels as objects with a name. */
function tagName(value: unknown): string {
  const name = record.accepts(value) ? fieldValue(value as Fields, "name") : value;
  return name === undefined || typeof name === "object" ? "" : String(name);
}

function splitTags(text: string): string[] {
  if (text.startsWith("<") && text.endsWith(">")) return text.slice(1, -1).split(/>\s*</);
  if (text.startsWith("[") && text.endsWith("]")) {
    const items = text.slice(1, -1).matchAll(/"([^"]*)"|'([^']*)'|([^,\s][^,]*)/g);
    return Array.from(items, (item) => item[1] ?? item[2] ?? item[3]);
  }
  // The rarest separator present is the one meant: "salt, coarse; pepper" holds two tags.
  return text.split(["\n", "|", ";"].find((separator) => text.includes(separator)) ?? ",");
}

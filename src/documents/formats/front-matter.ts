import { record } from "../../support/rules.js";

const OPENING = /^\s*(---|\+\+\+)[ \t]*\n/;
const ENTRY = /^["']?([\p{L}_][\p{L}\p{N}_ -]{0,60}?)["']? ?[:=](.*)$/u;

/** The YAML parser is slow on large input; longer front matter is read line by line. */
const MAX_PARSED_LENGTH = 64 * 1024;

/** Splits off YAML (`---`) or TOML (`+++`) front matter. Line ends must be line feeds. */
export async function splitFrontMatter(source: string): Promise<{ fields: Record<string, unknown>; body: string }> {
  const opening = OPENING.exec(source);
  const rest = source.slice(opening?.[0].length);
  const closing = opening && (opening[1] === "---" ? /^(?:---|\.\.\.)[ \t]*$/m : /^\+\+\+[ \t]*$/m).exec(rest);
  if (!closing) return { fields: {}, body: source };
  const matter = rest.slice(0, closing.index);
  // Prose between two horizontal rules is not front matter.
  const first = matter.split("\n").find((line) => line.trim() && !/^\s*#|^\[/.test(line));
  if (first !== undefined && !ENTRY.test(first.trim())) return { fields: {}, body: source };
  const parsed = matter.length <= MAX_PARSED_LENGTH ? await parse(matter, opening[1]) : undefined;
  return { fields: parsed ?? simpleEntries(matter), body: rest.slice(closing.index + closing[0].length) };
}

/** Undefined for invalid front matter, which is common: `title: Wind: a primer`. */
async function parse(matter: string, fence: string): Promise<Record<string, unknown> | undefined> {
  try {
    const value =
      fence === "+++"
        ? (await import("smol-toml")).parse(matter, { integersAsBigInt: "asNeeded" })
        : (await import("yaml")).parse(matter, { logLevel: "error", uniqueKeys: false });
    // The round trip makes dates strings, and rejects an alias that refers to itself, which no writer could output.
    const json = JSON.stringify(value, (_, member) => (typeof member === "bigint" ? String(member) : member));
    return record.accepts(value) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** The one-line `name: value` and `name = value` entries before any TOML table, as strings. */
function simpleEntries(matter: string): Record<string, unknown> {
  // A list that spans lines is first put on one.
  const lines = matter.replace(/= ?\[[^[\]]*\]/g, (list) => list.replaceAll("\n", " ")).split("\n");
  const table = lines.findIndex((line) => line.startsWith("["));
  const entries = lines.slice(0, table < 0 ? undefined : table).map((line) => ENTRY.exec(line));
  return Object.fromEntries(
    entries
      .filter((entry) => entry !== null)
      .map(([, name, value]) => [name.trim(), value.trim().replace(/^(["'])(.*)\1$/, "$2")]),
  );
}

import { parseTags, readText } from "../../documents/index.js";
import { InputError } from "../../support/errors.js";
import { type Rule, record, string, strings } from "../../support/rules.js";

/** The tags that may be given: a list, or each tag with its other names. */
export type Vocabulary = readonly string[] | Readonly<Record<string, string | readonly string[] | null>>;

export const vocabularyRule: Rule = {
  expected: "a list of tags, or an object that gives each tag a list of other names",
  accepts: (value) =>
    strings.accepts(value) ||
    (record.accepts(value) &&
      !(value instanceof Map || value instanceof Set) &&
      Object.values(value as object).every(
        (names) => names === null || string.accepts(names) || strings.accepts(names),
      )),
};

/** Each tag with all its names, its own first. */
export function namesByTag(vocabulary: Vocabulary): Map<string, string[]> {
  const entries = Array.isArray(vocabulary) ? vocabulary.map((tag) => [tag, null]) : Object.entries(vocabulary);
  const names = new Map<string, string[]>();
  for (const [given, others] of entries) {
    const tag = given.trim();
    if (tag !== "") names.set(tag, [...(names.get(tag) ?? [tag]), ...[others ?? []].flat()]);
  }
  return names;
}

/** Reads a file that has `tag` or `tag = other name, another` on each line, or JSON: `["tag"]` or `{"tag": ["other name"]}`. */
export async function readVocabulary(path: string): Promise<Vocabulary> {
  const text = (await readText(path)).trim();
  const vocabulary =
    /^\{|^\[\s*["\]]/.test(text) || /\.json$/i.test(path) ? parseJson(text, path) : parseLines(text, path);
  if (!vocabularyRule.accepts(vocabulary)) throw new InputError(`${path}: expected ${vocabularyRule.expected}`);
  if (namesByTag(vocabulary).size === 0) throw new InputError(`${path}: there are no tags in it`);
  return vocabulary;
}

function parseJson(text: string, path: string): Vocabulary {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path}: not valid JSON: ${(error as Error).message}`);
  }
}

function parseLines(text: string, path: string): Vocabulary {
  const lines = text
    .split(/[\r\n]+/)
    // A spreadsheet quotes cells and leaves empty ones; a list copied from Markdown or YAML has bullets.
    .map((line) =>
      line
        .trim()
        .replace(/(?<![,;\s])[,;\s]+$|^[,;\s]+$/, "")
        .replace(/^[-*] +/, ""),
    )
    .map((line) => line.replace(/^"([^"]*)"$/, "$1"))
    .filter((line) => line !== "" && !/^#(?:\s|$)/.test(line));
  if (lines.length > 0 && lines.every((line) => /^[^=]*[,;\t]/.test(line))) {
    throw new InputError(
      `${path}: expected one tag a line, but each line has several; write other names as "tag = name, name"`,
    );
  }
  const names = new Map<string, string[]>();
  for (const line of lines) {
    const [tag, ...others] = line.split(/\s=\s/);
    names.set(tag.trim(), [...(names.get(tag.trim()) ?? []), ...others.flatMap(parseTags)]);
  }
  return Object.fromEntries(names);
}

/** A vocabulary as `readVocabulary` reads it: one tag a line, and its other names after an equals sign. */
export function vocabularyLines(vocabulary: Vocabulary): string[] {
  return Array.from(
    namesByTag(vocabulary).values(),
    ([tag, ...others]) => `${tag}${others.length > 0 ? ` = ${others.join(", ")}` : ""}\n`,
  );
}

import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../support/errors.js";
import { checkValue, record, string, strings } from "../support/rules.js";
import { writeWhole } from "../support/write-whole.js";
import { findField, parseTags } from "./fields.js";
import { splitFrontMatter } from "./formats/front-matter.js";
import { FORMATS, formatOfPath } from "./formats.js";

type Fields = Record<string, unknown>;

interface Style {
  newline: string;
  /** Writes a tag as a quoted string, which YAML and TOML read alike. */
  quote(tag: string): string;
}

interface Syntax {
  name: string;
  parse(matter: string): Fields;
  /** Ways to add the tags, likeliest first. The first that changes nothing else is used. */
  edits(matter: string, tags: string[], style: Style): Iterable<string>;
}

const FRONT_MATTER = /^(\s*(---|\+\+\+)[ \t]*(?:\r\n?|\n))(.*?)^(?:\2|\.\.\.)[ \t]*$/ms;
/** Hugo's JSON and Eleventy's `---js`, which new front matter above would turn into text. */
const OTHER_FRONT_MATTER = /^\s*(?:\{\s*"|;;;|---[ \t]*[a-z]+[ \t]*[\r\n])/;
const BYTE_ORDER_MARK = /^(?:\ufeff|\xef\xbb\xbf)/;

export function isMarkdownFile(path: string): boolean {
  return formatOfPath(path) === FORMATS.markdown && !/\.gz$/i.test(path);
}

/**
 * Adds tags to a Markdown file's YAML or TOML front matter, which is made if missing, and returns those that were new.
 * The rest of the file keeps its bytes. If no tag is new, or an InputError is thrown, the file is not touched.
 */
export async function addTagsToFile(path: string, tags: readonly string[]): Promise<string[]> {
  checkValue("path", path, string);
  checkValue("tags", tags, strings);
  if (!isMarkdownFile(path)) throw new InputError("not a Markdown file");
  const bytes = await readFile(path);
  const mark = bytes.toString("hex", 0, 2);
  // Latin-1 carries the bytes of any other encoding through unchanged, and new tags are then written in ASCII.
  const encoding = mark === "fffe" || mark === "feff" ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1";
  const inOrder = (buffer: Buffer): Buffer => (mark === "feff" ? Buffer.from(buffer).swap16() : buffer);
  if (encoding === "utf16le" && bytes.length % 2 === 1) throw new InputError("the file ends within a character");
  const source = inOrder(bytes).toString(encoding);
  const [start] = BYTE_ORDER_MARK.exec(source) ?? [""];
  const { markdown, added } = await withTags(source.slice(start.length), tags, encoding === "latin1");
  if (added.length > 0) await writeWhole(path, inOrder(Buffer.from(start + markdown, encoding)));
  return added;
}

async function withTags(
  markdown: string,
  tags: readonly string[],
  asciiOnly: boolean,
): Promise<{ markdown: string; added: string[] }> {
  const lineFed = markdown.replace(/\r\n?/g, "\n");
  const hasMatter = (await splitFrontMatter(lineFed)).body !== lineFed;
  const newline = /\r\n?|\n/.exec(markdown)?.[0] ?? "\n";
  const source = hasMatter ? markdown : `---${newline}---${newline}${markdown}`;
  const [, opening, fence, matter] = FRONT_MATTER.exec(source) ?? [];
  // Front matter that is never closed would also turn into text.
  if (
    !opening ||
    (!hasMatter && (OTHER_FRONT_MATTER.test(markdown) || /^\s*(?:---|\+\+\+)\s*\n[^\n]{1,60}[:=]/.test(lineFed)))
  ) {
    throw new InputError("its front matter is not YAML or TOML between two fences, so tags were not added");
  }
  const syntax = await (fence === "---" ? yamlSyntax() : tomlSyntax());
  const before = parsed(syntax, matter);
  if (before instanceof Error) {
    throw new InputError(
      `its front matter is not valid ${syntax.name}, so tags were not added: ${before.message.split("\n")[0]}`,
    );
  }
  const known = new Set(before.tags.map(tagKey));
  const added = tags.map((tag) => tag.trim()).filter((tag) => tag !== "" && known.size < known.add(tagKey(tag)).size);
  if (added.length === 0) return { markdown, added };

  const escaped = (character: string): string => `\\U${character.codePointAt(0)?.toString(16).padStart(8, "0")}`;
  const quote = (tag: string): string =>
    JSON.stringify(tag).replace(asciiOnly ? /[^ -~]/gu : /[\p{Cc}\u2028\u2029]/gu, escaped);
  for (const edited of syntax.edits(matter, added, { newline, quote })) {
    if (!isDeepStrictEqual(parsed(syntax, edited), { ...before, tags: [...before.tags, ...added] })) continue;
    return { markdown: opening + edited + source.slice(opening.length + matter.length), added };
  }
  throw new InputError("tags were not added, since its own are not a plain list; write them as [one, two]");
}

/** `Wind-Farms` is `wind farm`. */
function tagKey(tag: string): string {
  return tag
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "")
    .replace(/(?<=\p{L}{3})s$/u, "");
}

function parsed(syntax: Syntax, matter: string): { tags: string[]; others: Fields } | Error {
  try {
    const others = syntax.parse(matter);
    // Zola keeps tags in a table of their own.
    const holder = syntax.name === "TOML" && record.accepts(others.taxonomies) ? (others.taxonomies as Fields) : others;
    const key = findField(holder, "tags") ?? "tags";
    const tags = parseTags(holder[key]);
    delete holder[key];
    return { tags, others };
  } catch (error) {
    return error as Error;
  }
}

const splice = (text: string, start: number, end: number, insert: string): string =>
  text.slice(0, start) + insert + text.slice(end);

async function yamlSyntax(): Promise<Syntax> {
  const { isMap, isScalar, isSeq, parse, parseDocument } = await import("yaml");
  const lineFed = (matter: string): string => matter.replace(/\r(?!\n)/g, "\n");
  return {
    name: "YAML",
    parse: (matter) => ({ ...parse(lineFed(matter), { logLevel: "error" }) }),
    *edits(matter, tags, { newline, quote }) {
      // Site generators still read YAML 1.1, where a bare `no` or `on` is no string.
      const isPlain = (tag: string): boolean =>
        /^\p{L}[\p{L}\p{M}\p{N} ./+-]*$/u.test(tag) &&
        quote(tag) === `"${tag}"` &&
        parse(tag, { version: "1.1" }) === tag;
      const written = (tag: string): string => (isPlain(tag) ? tag : quote(tag));
      const items = tags.map(written).join(", ");
      const { contents } = parseDocument(lineFed(matter));
      const pairs = isMap(contents) ? contents.items : [];
      const pair = pairs.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === "tags");
      if (!pair) return yield `${matter}${/^[ ]*(?=[^\s#])/m.exec(matter)?.[0] ?? ""}tags: [${items}]${newline}`;
      const { value } = pair;
      if (!value) return;
      const [start, end] = value.range;
      if (isSeq(value)) {
        const last = value.items.at(-1) as { range?: number[] } | undefined;
        if (value.flow)
          return yield last?.range
            ? splice(matter, last.range[1], last.range[1], `, ${items}`)
            : splice(matter, start + 1, start + 1, items);
        const indent = /[ ]*$/.exec(matter.slice(Math.max(0, start - 100), start))?.[0];
        const lastEnd = (last?.range?.[1] ?? end) - 1;
        const lineEnd = lastEnd + matter.slice(lastEnd).search(/[\r\n]/);
        return yield splice(
          matter,
          lineEnd,
          lineEnd,
          tags.map((tag) => `${newline}${indent}- ${written(tag)}`).join(""),
        );
      }
      // Jekyll reads `one two` as two tags and other generators as one, so no list can stand for it.
      if (!isScalar(value) || (value.type === "PLAIN" && /^[^,]*\s[^,]*$/.test(String(value.value)))) return;
      const list = `[${[...parseTags(value.value ?? ""), ...tags].map(written).join(", ")}]`;
      if (start < end) return yield splice(matter, start, end, list);
      const colon = matter.indexOf(":", pair.key.range[1]) + 1;
      yield splice(matter, colon, colon, ` ${list}`);
    },
  };
}

const TOML_STRING = /"(?:[^"\\\r\n]|\\.)*"|'[^'\r\n]*'/y;
/** One item of a list, with the commas and comments before it. */
const TOML_ITEM = new RegExp(`(?:[\\s,]|#[^\\r\\n]*[\\r\\n])*(?:${TOML_STRING.source}|[^\\s,#\\]]+)`, "y");

async function tomlSyntax(): Promise<Syntax> {
  const { parse } = await import("smol-toml");
  const parseMatter = (matter: string): Fields =>
    parse(matter.replace(/\r(?!\n)/g, "\n"), { integersAsBigInt: "asNeeded" });
  return {
    name: "TOML",
    parse: parseMatter,
    *edits(matter, tags, { newline, quote }) {
      const items = tags.map(quote).join(", ");
      for (const { 0: opening, index } of matter.matchAll(/\btags["']?[ \t]*=[ \t]*/gi)) {
        const start = index + opening.length;
        TOML_STRING.lastIndex = start;
        const [text] = TOML_STRING.exec(matter) ?? [];
        if (text)
          yield splice(
            matter,
            start,
            start + text.length,
            `[${[...parseTags(text.slice(1, -1)), ...tags].map(quote).join(", ")}]`,
          );
        if (matter[start] !== "[") continue;
        let end = start + 1;
        for (TOML_ITEM.lastIndex = end; TOML_ITEM.test(matter); ) end = TOML_ITEM.lastIndex;
        yield splice(matter, end, end, end > start + 1 ? `, ${items}` : items);
      }
      const line = `tags = [${items}]${newline}`;
      for (const { 0: header, index } of matter.matchAll(/^\[taxonomies\].*(?:\r\n?|\n)/gm)) {
        yield splice(matter, index + header.length, index + header.length, line);
      }
      // A key belongs to the table above it, so this one goes before the first.
      for (const { index } of matter.matchAll(/^(?:[ \t]*\r?\n)?[ \t]*\[/gm)) {
        if (matter[index - 1] !== "\r" || matter[index] !== "\n") yield splice(matter, index, index, line);
      }
      yield matter + line;
    },
  };
}

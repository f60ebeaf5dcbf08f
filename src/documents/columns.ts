import { InputError } from "../support/errors.js";
import { foldName } from "./fields.js";
import type { ReadOptions } from "./types.js";

// The usual names, folded. For the id, title and tags, the earliest one present is taken.
const ID_NAMES = ["id", "docid", "documentid", "ticketid", "postid", "articleid", "issuekey", "issueid", "uuid", "key"];
const TITLE_NAMES = ["title", "subject", "headline", "summary"];
const TAGS_NAMES = ["tags", "labels", "tag", "categories"];
// "text" settles the matter. Among the others there is no telling, so two of them are an ambiguity.
const TEXT_NAMES = [
  ...["text", "body", "content", "contents", "description", "abstract", "message", "comment", "review"],
  ...["fulltext", "bodytext", "reviewtext", "selftext"],
];
/** Names that count only where none of those is present, so that they make no table ambiguous. */
const SPARE_TEXT_NAMES = ["pagecontent"];
/** A lone column of such a name is known to have a header. */
const LONE_NAME =
  /(?:text|feedback|comment|question|answer|query|response|tweet|post|note|sentence|utterance|phrase|ticket|review)s?$/;

const USUAL_NAMES = new Set([...ID_NAMES, ...TITLE_NAMES, ...TAGS_NAMES, ...TEXT_NAMES, ...SPARE_TEXT_NAMES]);
const LISTED_COLUMNS = 40;

/** Which of a record's fields play which part. */
export interface Columns {
  id?: string;
  title?: string;
  tags: string[];
  text: string[];
  /** The fields with no part. */
  others: string[];
}

/** The fields do not tell where the text is, or lack one that was asked for. */
export class ColumnError extends InputError {
  constructor(problem: string, names: string[]) {
    const listed = names.slice(0, LISTED_COLUMNS).map((name) => JSON.stringify(name.slice(0, 60)));
    if (names.length > LISTED_COLUMNS) listed.push(`and ${names.length - LISTED_COLUMNS} more`);
    super(`${problem}; the columns are ${listed.join(", ") || "none"}`);
  }
}

export function isUsualName(name: string): boolean {
  return USUAL_NAMES.has(foldName(name));
}

export function isTextName(name: string, { textFields }: ReadOptions): boolean {
  return (textFields?.length ? textFields.map(foldName) : TEXT_NAMES).includes(foldName(name));
}

/** The fields that the options name. */
export function namedFields({ textFields = [], titleField, idField, tagsField }: ReadOptions): string[] {
  return [...textFields, titleField, idField, tagsField].filter((name) => name !== undefined);
}

export function chooseColumns(names: string[], options: ReadOptions): Columns {
  const named = new Set(namedFields(options).map(foldName));
  let free = names.map((name) => ({ name, folded: foldName(name) })).filter(({ folded }) => !named.has(folded));
  function take(usualNames: string[]): string | undefined {
    const [found] = usualNames.flatMap((usual) => free.filter(({ folded }) => folded === usual));
    free = free.filter((field) => field !== found);
    return found?.name;
  }
  function takeText(): string[] {
    const usual = free.filter(({ folded }) => TEXT_NAMES.includes(folded)).map(({ name }) => JSON.stringify(name));
    const found = take(usual.length > 1 ? ["text"] : [...TEXT_NAMES, ...SPARE_TEXT_NAMES]);
    if (found !== undefined) return [found];
    if (usual.length > 1) {
      throw new ColumnError(`the text could be ${usual.join(" or ")}: choose one or more with --text-field`, names);
    }
    // A sentence in place of a name means that the file has no header row.
    const isOnlyChoice = title === undefined && free.length === 1 && free[0].name.split(" ").length <= 3;
    return isOnlyChoice ? free.splice(0).map(({ name }) => name) : [];
  }
  const id = options.idField ?? take(ID_NAMES);
  const title = options.titleField ?? take(TITLE_NAMES);
  const tags = options.tagsField ?? take(TAGS_NAMES);
  const text = options.textFields?.length ? options.textFields : takeText();
  return {
    id,
    title,
    tags: tags === undefined ? [] : withRepeats(tags, names),
    text: text.flatMap((name) => withRepeats(name, names)),
    others: free.map(({ name }) => name),
  };
}

/** Trackers export a list as several columns of one name. They are read as "Labels", "Labels (2)" and so on. */
export function repeatedName(name: string, occurrence: number): string {
  return occurrence === 1 ? name : `${name} (${occurrence})`;
}

function withRepeats(name: string, names: string[]): string[] {
  const present = new Set(names.map(foldName));
  const found = [name];
  while (present.has(foldName(repeatedName(name, found.length + 1)))) found.push(repeatedName(name, found.length + 1));
  return found;
}

export function missingColumn(name: string, names: string[]): ColumnError {
  return new ColumnError(`no column is named ${JSON.stringify(name)}`, names);
}

/**
 * Refuses a table of one column whose first cell could as well be a document: a header is far shorter than its
 * cells.
 */
export function checkLoneHeader(name: string, cells: string[], options: ReadOptions): void {
  if (namedFields(options).length > 0 || isUsualName(name) || /^\w+_\w+$/.test(name)) return;
  const lengths = cells.map((cell) => cell.length).sort((one, other) => one - other);
  const isShort = 3 * name.length <= lengths[lengths.length >> 1] && !/[.!]$/.test(name);
  if (name.split(" ").length <= 2 && (isShort || LONE_NAME.test(foldName(name)))) return;
  throw new InputError(
    `is ${JSON.stringify(name.slice(0, 60))} a header? If so, name it with --text-field; if not, pass --headerless`,
  );
}

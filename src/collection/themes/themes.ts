import { detached } from "../../analysis/spelling.js";
import type { Stream } from "../../batch/map.js";
import { reportOrThrow } from "../../documents/report-problem.js";
import type { Problem } from "../../documents/types.js";
import { OptionError } from "../../support/errors.js";
import { checkOptions, oneOf, type Rules, string, wholeNumber } from "../../support/rules.js";
import { type CollectionDocument, rawField } from "../counts/field-values.js";
import { collectWords, type DocumentWords, hasTitles, type WordOptions, wordRules } from "../words/collection-words.js";
import { termVectors } from "../words/term-vectors.js";
import { formOf } from "../words/token.js";
import type { Form } from "../words/words-task.js";
import { cluster, NO_CLUSTER } from "./cluster.js";
import { DATE_ORDERS, type DateOrder, isBlankDate, readDays } from "./dates.js";
import { labelGroups } from "./labels.js";
import { PERIODS, type Period, type Trend, trendsOf } from "./trends.js";

type DocumentId = CollectionDocument["id"];

export interface ThemeOptions extends WordOptions {
  /** The most themes. By default the documents decide, up to 30. */
  top?: number;
  /** The field that holds each document's date. With it, themes have trends. */
  dateField?: string;
  /** For dates such as 01/02/2024, where the other dates do not settle it. */
  dateOrder?: DateOrder;
  /** By default the span of the dates decides. */
  period?: Period;
}

export interface ThemeExample {
  id: DocumentId;
  title?: string;
  /** The beginning of its text, or of its title where it has no text. */
  text: string;
}

export interface Theme extends Partial<Trend> {
  /** From 1, for the largest. */
  id: number;
  /** The first of `phrases`. No two themes have the same. */
  label: string;
  phrases: string[];
  documents: number;
  /** The most typical members. */
  examples: ThemeExample[];
  members: DocumentId[];
}

export interface Themes {
  /** Largest first. */
  themes: Theme[];
  /** The id of each document's theme in input order, or 0 for a document that has none. */
  membership: number[];
  /** With `dateField`: what the trends are counted by. */
  period?: Period;
}

const themeRules: Rules<ThemeOptions> = {
  top: wholeNumber(1, 1000),
  dateField: string,
  dateOrder: oneOf(DATE_ORDERS),
  period: oneOf(PERIODS),
  ...wordRules,
};

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 300;
/** Examples are sought among so many typical members, and share less than half their words. */
const EXAMPLE_POOL = 50;

interface Source extends ThemeExample {
  place: string;
  date: unknown;
}

/** Groups documents by what they are about. The result is the same on every run, and for any number of workers. */
export async function findThemes(input: Stream<CollectionDocument>, options: ThemeOptions = {}): Promise<Themes> {
  checkOptions(options, themeRules);
  const { top, dateField, dateOrder, period, ...reading } = options;
  if (dateField === undefined && (period ?? dateOrder)) {
    throw new OptionError(`${period ? "period" : "dateOrder"} needs dateField`);
  }
  const sources: Source[] = [];
  let firstFields: string[] | undefined;
  const words = await collectWords(input, reading, (document) => {
    const { id, place = String(id), title, text } = document;
    firstFields ??= Object.keys(document.fields ?? document);
    const date = dateField && rawField(document, dateField);
    sources.push({ id, place, title, text: beginningOf(text.trim() || title || ""), date });
  });
  const { forms, documents } = words;
  const days = dateField === undefined || !firstFields ? undefined : daysOf(sources, firstFields, options);

  const { membership, typicality } = cluster(termVectors(words), top, hasTitles(documents));
  const groups = namedGroups(membership, forms, documents);
  const isDay = (day: number | undefined): day is number => day !== undefined;
  const dated =
    days &&
    trendsOf(
      groups.map(({ rows }) => rows.map((row) => days[row]).filter(isDay)),
      days.filter(isDay),
      period,
    );

  const themeIds = new Array<number>((documents.at(-1)?.position ?? -1) + 1).fill(0);
  const themes = groups.map(({ rows, phrases }, at): Theme => {
    for (const row of rows) themeIds[documents[row].position] = at + 1;
    const typical = [...rows].sort((a, b) => typicality[b] - typicality[a]).slice(0, EXAMPLE_POOL);
    const examples = varied(typical, forms, documents).map((row) => {
      const { id, title, text } = sources[row];
      return { id, ...(title && { title }), text };
    });
    const members = rows.map((row) => sources[row].id);
    return { id: at + 1, label: phrases[0], phrases, documents: rows.length, ...dated?.trends[at], examples, members };
  });
  return { themes, membership: themeIds, ...(dated && { period: dated.period }) };
}

/** The clusters of two documents or more, largest first. Those that no phrase tells apart become one. */
function namedGroups(
  membership: Int32Array,
  forms: Form[],
  documents: DocumentWords[],
): { rows: number[]; phrases: string[] }[] {
  const byCluster: number[][] = [];
  for (const [row, own] of membership.entries()) {
    if (own === NO_CLUSTER) continue;
    byCluster[own] ??= [];
    byCluster[own].push(row);
  }
  const clusters = byCluster.filter(({ length }) => length > 1);
  const labels = labelGroups(
    forms,
    clusters.map((rows) => rows.map((row) => documents[row])),
  );
  const groups = new Map<string, { rows: number[]; phrases: string[] }>();
  for (const [at, phrases] of labels.entries()) {
    if (phrases.length === 0) continue;
    const key = phrases[0].toLowerCase();
    groups.set(key, { rows: clusters[at].concat(groups.get(key)?.rows ?? []).sort((a, b) => a - b), phrases });
  }
  return [...groups.values()].sort((a, b) => b.rows.length - a.rows.length || a.rows[0] - b.rows[0]);
}

function varied(rows: number[], forms: Form[], documents: DocumentWords[]): number[] {
  const chosen = new Map<number, Set<string>>();
  for (const row of rows) {
    const stems = new Set(Array.from(documents[row].tokens, (token) => forms[formOf(token)].stem));
    const repeats = (other: Set<string>): boolean => {
      const shared = [...stems].filter((stem) => other.has(stem)).length;
      return 2 * shared > stems.size + other.size - shared;
    };
    if (![...chosen.values()].some(repeats)) chosen.set(row, stems);
    if (chosen.size === EXAMPLES) break;
  }
  return [...chosen.keys()];
}

function beginningOf(text: string): string {
  if (text.length <= EXAMPLE_LENGTH) return text;
  return detached(`${text.slice(0, EXAMPLE_LENGTH).replace(/\s+\S{0,30}$|[\ud800-\udbff]$/, "")}…`);
}

/** A document without a date counts in its theme, but in no period. One whose date cannot be read is also reported. */
function daysOf(
  sources: Source[],
  firstFields: string[],
  { dateField, dateOrder, onProblem }: ThemeOptions,
): (number | undefined)[] {
  const days = readDays(
    sources.map(({ date }) => date),
    dateOrder,
  );
  const problems: Problem[] = sources
    .filter(({ date }, row) => days[row] === undefined && !isBlankDate(date))
    .map(({ place, date }) => ({ place, cause: `${JSON.stringify(date).slice(0, 80)} is not a date` }));
  if (days.every((day) => day === undefined)) {
    const detail = problems[0]
      ? `${problems[0].place}: ${problems[0].cause}`
      : `the first has ${JSON.stringify(firstFields)}`;
    throw new OptionError(`no document has a date in "${dateField}"; ${detail}`);
  }
  for (const problem of problems) reportOrThrow(problem, onProblem);
  return days;
}

import { snippetOf } from "../../corpus/snippet.js";
import { TITLE_WEIGHT } from "../../corpus/store.js";
import { OptionError } from "../../support/errors.js";
import type { Connection } from "./connection.js";
import type { Layout } from "./layout.js";
import type { ServerOptions } from "./options.js";
import { countMatches } from "./searches.js";

/** By field, then by type: behind an alias, a field can have several. */
type Capabilities = Record<string, Record<string, { searchable: boolean; aggregatable: boolean }>>;

type Mappings = Record<string, { mappings?: { _source?: { enabled?: boolean } } }>;

const NAMES_SHOWN = 20;

/** Reads an index that another program built, through its own analyzers. */
export async function foreignLayout(connection: Connection, options: ServerOptions): Promise<Layout> {
  const { indexTextFields: textFields = [], indexTitleField: titleField, indexTagsField: tagsField } = options;
  const { fields } = await connection.retrying(() =>
    connection.send<{ fields: Capabilities }>("GET", "/_field_caps?fields=*"),
  );
  const prose = fieldsWhere(fields, (type, { searchable }) => searchable && /text$|^search_as_you_type$/.test(type));
  const keywords = fieldsWhere(
    fields,
    (type, { aggregatable }) => aggregatable && /keyword$|^(long|integer)$/.test(type),
  );

  const searched = titleField === undefined ? textFields : [titleField, ...textFields];
  if (searched.length === 0) {
    throw new OptionError(
      `${connection.url} was not made by phraserank, which never changes such an index. To read it, name its fields with --index-text-field, --index-title-field and --index-tags-field; ${listing("text", prose)}`,
    );
  }
  const unknown = searched.find((field) => !prose.includes(field));
  if (unknown !== undefined) {
    throw new OptionError(`${connection.url} has no text field "${unknown}"; ${listing("text", prose)}`);
  }
  // Dynamic mapping makes strings text, with a keyword field beneath.
  const tags = keywords.find((field) => field === tagsField) ?? keywords.find((field) => isBeneath(field, tagsField));
  if (tagsField !== undefined && tags === undefined) {
    throw new OptionError(`${connection.url} has no keyword field "${tagsField}"; ${listing("keyword", keywords)}`);
  }

  await refuseNested(connection, fields, tags === undefined ? searched : [...searched, tags]);

  const mappings = await connection.retrying(() =>
    connection.send<Mappings>("GET", "/_mapping?filter_path=*.mappings._source"),
  );
  const hasSource = Object.values(mappings).every((index) => index.mappings?._source?.enabled !== false);
  const listed = (...names: (string | undefined)[]): string[] => names.filter((name) => name !== undefined);
  const weighted = searched.map((field) => (field === titleField ? `${field}^${TITLE_WEIGHT}` : field));
  return {
    settings: { language: options.indexLanguage ?? "en" },
    isOwn: false,
    // Their analyzer may make several tokens of one word.
    mostTerms: Math.ceil(250 / searched.length),
    fetch: (onlyVote) => ({
      _source: false,
      ...(hasSource && { fields: listed(titleField, onlyVote ? undefined : textFields[0]) }),
      // Doc values have the tags even where `_source` leaves them out.
      docvalue_fields: listed(tags),
    }),
    tagsField() {
      if (tags !== undefined) return tags;
      throw new OptionError(
        `name the field of tags in ${connection.url} with --index-tags-field; ${listing("keyword", keywords)}`,
      );
    },
    holding: ({ word }, boost) => ({
      multi_match: { query: word, fields: weighted, operator: "and", tie_breaker: 0.3, boost },
    }),
    read(hit) {
      const values = (field?: string) =>
        field !== undefined && hit.fields && Object.hasOwn(hit.fields, field) ? hit.fields[field].map(String) : [];
      const [title] = values(titleField);
      const snippet = title ? undefined : snippetOf(values(textFields[0]).join(" "));
      return {
        id: hit._id,
        ...(title && { title }),
        ...(snippet && { snippet }),
        tags: [...new Set(values(tags))].filter(Boolean),
        keyphrases: [],
      };
    },
  };
}

/** Nested objects are documents of their own, which a search of their parents misses unless they are copied there. */
async function refuseNested(connection: Connection, fields: Capabilities, used: string[]): Promise<void> {
  const paths = Object.keys(fields).filter((name) => "nested" in fields[name]);
  const nested = used.filter((field) => paths.some((path) => field.startsWith(`${path}.`)));
  const counts = await countMatches(
    connection,
    nested.map((field) => ({ exists: { field } })),
  );
  const hidden = nested.find((_, at) => counts[at] === 0);
  if (hidden === undefined) return;
  throw new OptionError(
    `the field "${hidden}" of ${connection.url} is inside a nested object, which phraserank cannot search; name a field outside it, or copy it to one with copy_to`,
  );
}

function fieldsWhere(
  fields: Capabilities,
  fits: (type: string, capabilities: Capabilities[string][string]) => boolean,
): string[] {
  return Object.keys(fields)
    .filter((name) => Object.entries(fields[name]).every(([type, capabilities]) => fits(type, capabilities)))
    .sort();
}

function isBeneath(field: string, parent: string | undefined): boolean {
  return field === `${parent}.keyword` || field === `${parent}.raw`;
}

function listing(kind: string, names: string[]): string {
  if (names.length === 0) return `it has no ${kind} fields`;
  return `its ${kind} fields are ${names.slice(0, NAMES_SHOWN).join(", ")}${names.length > NAMES_SHOWN ? ", ..." : ""}`;
}

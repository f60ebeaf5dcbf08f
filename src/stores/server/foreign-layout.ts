import { TITLE_WEIGHT } from "../../corpus/store.js";
import { OptionError } from "../../support/errors.js";
import type { Connection } from "./connection.js";
import type { Layout } from "./layout.js";
import type { ServerOptions } from "./options.js";

/** By field, then by type: behind an alias, a field can have several. */
type Capabilities = Record<string, Record<string, { searchable: boolean; aggregatable: boolean }>>;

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

  const weighted = searched.map((field) => (field === titleField ? `${field}^${TITLE_WEIGHT}` : field));
  return {
    settings: { language: options.indexLanguage ?? "en" },
    // Their analyzer may make several tokens of one word.
    mostTerms: Math.ceil(250 / searched.length),
    fetch: { _source: false, fields: [titleField, tags].filter((field) => field !== undefined) },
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
      return { id: hit._id, ...(title && { title }), tags: [...new Set(values(tags))].filter(Boolean), keyphrases: [] };
    },
  };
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

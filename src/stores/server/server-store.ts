import { missingIndex } from "../../corpus/settings.js";
import {
  type Hit,
  isExcluded,
  type NearestQuery,
  type QueryTerm,
  type Store,
  type TagName,
  type TagNameCount,
} from "../../corpus/store.js";
import { LimitError, OptionError } from "../../support/errors.js";
import { Connection } from "./connection.js";
import { foreignLayout } from "./foreign-layout.js";
import type { Layout } from "./layout.js";
import type { ServerOptions } from "./options.js";
import { applyChange, readMark } from "./own-index.js";
import { ownLayout } from "./own-layout.js";
import { indexedFiles, languageCounts, nearTerms } from "./own-questions.js";
import { countMatches, search } from "./searches.js";

/** The engines' default `index.max_result_window`. */
const MOST_HITS = 10_000;

/** An OpenSearch or Elasticsearch index as a store. Nothing is sent until the first question. */
export function openServerStore(url: string, options: ServerOptions = {}): Store {
  const connection = new Connection(url, options);
  let known: Layout | undefined;

  async function inspect(): Promise<Layout | undefined> {
    known = await findLayout(connection, options);
    return known;
  }
  async function layout(): Promise<Layout> {
    const found = known ?? (await inspect());
    if (!found) throw missingIndex(connection.url);
    return found;
  }
  async function size(): Promise<number> {
    const [documents] = await countMatches(connection, [{ match_all: {} }]);
    return documents;
  }

  return {
    place: connection.url,
    async describe() {
      const found = await inspect();
      if (!found) return undefined;
      return {
        settings: found.settings,
        ...(found.isOwn ? await languageCounts(connection) : { documents: await size() }),
      };
    },
    async write(change) {
      try {
        return { ...(await applyChange(connection, change, options.onProblem)), documents: await size() };
      } finally {
        known = undefined;
      }
    },
    nearest: async (query) => nearest(connection, await layout(), query),
    async documentFrequencies(terms) {
      const { holding } = await layout();
      return countMatches(
        connection,
        terms.map((term) => holding(term)),
      );
    },
    nearTerms: async (term, anywhere) => ((await layout()).isOwn ? nearTerms(connection, term, anywhere) : []),
    files: async () => ((await layout()).isOwn ? indexedFiles(connection) : []),
    tagCounts: async (limit) => tagCounts(connection, await layout(), limit),
    tagNameCounts: async (names) => tagNameCounts(connection, await layout(), names),
    close: async () => connection.close(),
  };
}

async function findLayout(connection: Connection, options: ServerOptions): Promise<Layout | undefined> {
  const mark = await readMark(connection);
  if (mark === "missing") return undefined;
  if (mark === "foreign") return foreignLayout(connection, options);
  if (options.indexTextFields || options.indexTitleField || options.indexTagsField || options.indexLanguage) {
    throw new OptionError(
      `${connection.url} was made by phraserank, which knows its fields and language; leave them out`,
    );
  }
  return ownLayout(connection.url, mark);
}

async function nearest(connection: Connection, layout: Layout, query: NearestQuery): Promise<Hit[]> {
  const { limit, tagged = false, exclude, bonuses = [] } = query;
  let room = layout.mostTerms;
  const fits = (clauses: number): boolean => {
    room -= clauses;
    return room >= 0;
  };
  const terms = query.terms.toSorted((a, b) => b.weight - a.weight).filter((term) => fits(clausesOf(term)));
  if (terms.length === 0) return [];
  const { hits } = await search(connection, {
    ...layout.fetch(tagged),
    size: Math.min(exclude === undefined ? limit : limit + 1, MOST_HITS),
    track_total_hits: limit > MOST_HITS,
    query: {
      bool: {
        must: { bool: { should: terms.map((term) => bestMatch(layout, term)) } },
        should: bonuses.filter(() => fits(1)).flatMap((bonus) => layout.rewarding?.(bonus) ?? []),
        filter: tagged ? [hasTags(layout)] : [],
      },
    },
  });
  if (limit > MOST_HITS && hits.total.value > MOST_HITS) {
    throw new LimitError(`${connection.url}: a server gives at most ${MOST_HITS} hits for one query`);
  }
  const found = hits.hits.map((hit) => ({ ...layout.read(hit), score: hit._score }));
  return found.filter((hit) => !isExcluded(hit, exclude)).slice(0, limit);
}

function bestMatch(layout: Layout, term: QueryTerm): object {
  if (!term.matches) return layout.holding(term, term.weight);
  return { dis_max: { queries: term.matches.map((match) => layout.holding(match, term.weight * match.weight)) } };
}

/** A filter by language is up to three clauses more. */
function clausesOf({ matches }: QueryTerm): number {
  return matches?.reduce((sum, { languages }) => sum + (languages ? 4 : 1), 0) ?? 1;
}

async function tagCounts(connection: Connection, layout: Layout, limit: number): Promise<Map<string, number>> {
  const { aggregations } = await search(connection, {
    size: 0,
    aggs: { tags: { terms: { field: layout.tagsField(), size: limit } } },
  });
  return new Map(aggregations?.tags.buckets.map(({ key, doc_count }) => [String(key), doc_count]));
}

async function tagNameCounts(connection: Connection, layout: Layout, names: TagName[]): Promise<TagNameCount[]> {
  const queries = names.flatMap(({ tag, terms }) => {
    const name = terms.length > 0 ? terms.map((term) => layout.holding(term)) : [{ match_none: {} }];
    return [hasTags(layout), { term: { [layout.tagsField()]: tag } }].map((tags) => ({
      bool: { filter: [tags, ...name] },
    }));
  });
  const counts = await countMatches(connection, queries);
  return names.map((_, position) => ({ named: counts[2 * position], meant: counts[2 * position + 1] }));
}

function hasTags(layout: Layout): object {
  return { exists: { field: layout.tagsField() } };
}

import type { Connection, Failure } from "./connection.js";
import { isTransient, ServerError } from "./retry.js";

export interface Shards {
  total: number;
  successful: number;
  failed: number;
  failures?: { reason?: Failure }[];
}

export interface ServerHit {
  _id: string;
  _score: number;
  _source?: Record<string, unknown>;
  fields?: Record<string, unknown[]>;
}

interface SearchAnswer {
  status?: number;
  error?: Failure;
  timed_out: boolean;
  _shards: Shards;
  hits: { total: { value: number }; hits: ServerHit[] };
  aggregations?: Record<string, { buckets: { key: unknown; doc_count: number }[] }>;
}

const COUNTS_PER_REQUEST = 250;

export async function search(connection: Connection, body: object): Promise<SearchAnswer> {
  // Term statistics from all shards, so that scores do not depend on where a document landed.
  const [answer] = await searchAll(connection, [body], "?search_type=dfs_query_then_fetch");
  return answer;
}

/** One search a query, which the postings answer. A `filters` aggregation would visit every document for each. */
export async function countMatches(connection: Connection, queries: object[]): Promise<number[]> {
  const counts: number[] = [];
  for (let start = 0; start < queries.length; start += COUNTS_PER_REQUEST) {
    const bodies = queries
      .slice(start, start + COUNTS_PER_REQUEST)
      .map((query) => ({ query, size: 0, track_total_hits: true }));
    for (const { hits } of await searchAll(connection, bodies)) counts.push(hits.total.value);
  }
  return counts;
}

export function searchAll(connection: Connection, bodies: object[], parameters = ""): Promise<SearchAnswer[]> {
  const lines = bodies.map((body) => `{}\n${JSON.stringify(body)}\n`).join("");
  return connection.retrying(async () => {
    const path = `/_msearch${parameters}`;
    const { responses = [] } = await connection.send<{ responses?: SearchAnswer[] }>("POST", path, lines);
    if (responses.length !== bodies.length) {
      throw new ServerError(`${connection.url}: the server answered ${responses.length} of ${bodies.length} searches`);
    }
    for (const answer of responses) checkWhole(connection, answer);
    return responses;
  });
}

/** By default both engines answer 200 with whatever they found before a timeout, on the shards that worked. */
function checkWhole(connection: Connection, answer: SearchAnswer): void {
  const { error, status = 500, _shards: shards } = answer;
  if (error) {
    throw new ServerError(`${connection.url}: a search failed with HTTP ${status}: ${connection.quote(error)}`, {
      transient: isTransient(status),
    });
  }
  if (answer.timed_out) throw new ServerError(`${connection.url}: a search timed out on the server`);
  // A shard that is offline is not always counted as failed.
  if (shards.failed > 0 || shards.successful < shards.total) throw shardError(connection, "a search", shards);
}

export function shardError(connection: Connection, action: string, shards: Shards): ServerError {
  const missing = shards.failed || shards.total - shards.successful;
  const reason = connection.quote(shards.failures?.[0]?.reason);
  return new ServerError(`${connection.url}: ${action} failed on ${missing} of ${shards.total} shards: ${reason}`, {
    transient: true,
  });
}

import { differingSetting } from "../../corpus/settings.js";
import {
  type Change,
  type ChangeSummary,
  type DocumentId,
  type IndexSettings,
  keyOf,
  type Outdated,
} from "../../corpus/store.js";
import { reportOrThrow } from "../../documents/report-problem.js";
import { InputError } from "../../support/errors.js";
import { bulk, type Operation } from "./bulk.js";
import type { Connection } from "./connection.js";
import type { ServerOptions } from "./options.js";
import {
  documentKey,
  documentSource,
  FORMAT_VERSION,
  IS_FORMAT_ONE,
  type Mark,
  ownLayout,
  ownMappings,
} from "./own-layout.js";
import { keysWhere } from "./own-questions.js";
import { ServerError } from "./retry.js";
import { type Shards, shardError } from "./searches.js";

const VALUES_PER_FILTER = 1000;

type Mappings = Record<string, { mappings?: { _meta?: { phraserank?: Mark } } }>;

/** Our mark on the index; "foreign" if it lacks one, or is an alias of several indexes. */
export async function readMark(connection: Connection): Promise<Mark | "foreign" | "missing"> {
  try {
    const indexes = Object.values(await connection.retrying(() => connection.send<Mappings>("GET", "/_mapping")));
    return (indexes.length === 1 && indexes[0]?.mappings?._meta?.phraserank) || "foreign";
  } catch (error) {
    if (error instanceof ServerError && error.details.type === "index_not_found_exception") return "missing";
    throw error;
  }
}

export async function applyChange(
  connection: Connection,
  { settings, remove = [], put = [], outdated }: Change,
  onProblem: ServerOptions["onProblem"],
): Promise<Omit<ChangeSummary, "documents">> {
  const operation = (key: string, source?: object, id: DocumentId = key): Operation => ({
    key,
    source,
    onRefusal(reason) {
      const problem = { place: connection.url, cause: `document ${JSON.stringify(id)} was refused: ${reason}` };
      reportOrThrow(problem, onProblem);
    },
  });
  const newKeys = new Set<string>();
  async function* puts() {
    for await (const document of put) {
      if (document.key !== undefined) newKeys.add(document.key);
      yield operation(documentKey(keyOf(document)), documentSource(document, settings), document.id);
    }
  }
  const drop = (keys: string[]): Promise<number> =>
    bulk(
      connection,
      keys.filter((key) => !newKeys.has(key)).map((key) => operation(key)),
    );
  async function keysOf(values: string[], filterOf: (some: string[]) => object): Promise<string[]> {
    const pages: string[][] = [];
    for (let start = 0; start < values.length; start += VALUES_PER_FILTER) {
      pages.push(await keysWhere(connection, filterOf(values.slice(start, start + VALUES_PER_FILTER))));
    }
    return pages.flat();
  }
  async function dropOutdated({ files, ids, origins }: Outdated): Promise<number> {
    const isEarlier = { bool: { should: [IS_FORMAT_ONE, { terms: { origin: origins } }] } };
    await drop(await keysOf(ids, (some) => [withIds(some), isEarlier]));
    return drop(await keysOf(files, (some) => [{ terms: { origin: some } }, { exists: { field: "key" } }]));
  }

  if ((await readMark(connection)) === "missing") await create(connection, settings);
  await claim(connection, settings);
  try {
    const unwanted = remove.map(String);
    const named = await keysOf(unwanted, (some) => ({ terms: { name: some.map((id) => id.toWellFormed()) } }));
    const removed = await drop([...unwanted.map(documentKey), ...named]);
    const written = await bulk(connection, puts());
    // Last, so that a write that is cut short has removed nothing that it has not replaced.
    const gone = outdated ? await dropOutdated(await outdated()) : 0;
    await refresh(connection);
    return { written, removed: removed + gone, ...(gone > 0 && { outdated: gone }) };
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    throw new InputError(`${error.message}. The write is incomplete; running it again leaves no duplicates`);
  }
}

async function create(connection: Connection, settings: IndexSettings): Promise<void> {
  try {
    await connection.retrying(() => connection.send("PUT", "", { mappings: ownMappings({ settings }) }));
  } catch (error) {
    // Another writer came first; its mark is checked like any other.
    if (!(error instanceof ServerError && error.details.type === "resource_already_exists_exception")) throw error;
  }
}

function withIds(ids: string[]): object {
  return { bool: { should: [{ ids: { values: ids.map(documentKey) } }, { terms: { name: ids } }] } };
}

/** Checks that the index is ours and has these settings, and brings its mapping up to date. */
async function claim(connection: Connection, settings: IndexSettings): Promise<void> {
  const mark = await readMark(connection);
  if (typeof mark === "string") {
    throw new InputError(`${connection.url} was not made by phraserank, which never changes such an index`);
  }
  const stored = ownLayout(connection.url, mark).settings;
  if (differingSetting(settings, stored) ?? differingSetting(stored, settings)) {
    throw new InputError(`${connection.url} was created with other settings: ${JSON.stringify(mark.settings)}`);
  }
  if (mark.version === FORMAT_VERSION) return;
  await connection.retrying(() =>
    connection.send("PUT", "/_mapping", ownMappings({ settings: stored, upgraded: true })),
  );
}

/** Until a refresh, searches do not see what was written. Replicas without a node are no failure. */
function refresh(connection: Connection): Promise<void> {
  return connection.retrying(async () => {
    const { _shards: shards } = await connection.send<{ _shards: Shards }>("POST", "/_refresh");
    if (shards.failed > 0 || shards.successful === 0) throw shardError(connection, "the refresh", shards);
  });
}

import { differingSetting } from "../../corpus/settings.js";
import type { Change, DocumentId, IndexSettings } from "../../corpus/store.js";
import { InputError } from "../../support/errors.js";
import { bulk, type Operation } from "./bulk.js";
import type { Connection } from "./connection.js";
import type { ServerOptions } from "./options.js";
import { documentKey, documentSource, indexDefinition, type Mark, ownLayout } from "./own-layout.js";
import { ServerError } from "./retry.js";
import { type Shards, shardError } from "./searches.js";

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
  { settings, remove = [], put = [] }: Change,
  onProblem: ServerOptions["onProblem"],
): Promise<{ written: number; removed: number }> {
  const operation = (id: DocumentId, source?: object): Operation => ({
    key: documentKey(id),
    source,
    onRefusal(reason) {
      const problem = { place: connection.url, cause: `document ${JSON.stringify(id)} was refused: ${reason}` };
      if (!onProblem) throw new InputError(`${problem.place}: ${problem.cause}`);
      onProblem(problem);
    },
  });
  async function* puts() {
    for await (const document of put) yield operation(document.id, documentSource(document));
  }

  if ((await readMark(connection)) === "missing") await create(connection, settings);
  await checkOurs(connection, settings);
  try {
    const removals = remove.map((id) => operation(id));
    const removed = await bulk(connection, removals);
    const written = await bulk(connection, puts());
    await refresh(connection);
    return { written, removed };
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    throw new InputError(`${error.message}. The write is incomplete; running it again leaves no duplicates`);
  }
}

async function create(connection: Connection, settings: IndexSettings): Promise<void> {
  try {
    await connection.retrying(() => connection.send("PUT", "", indexDefinition(settings)));
  } catch (error) {
    // Another writer came first; its mark is checked like any other.
    if (!(error instanceof ServerError && error.details.type === "resource_already_exists_exception")) throw error;
  }
}

async function checkOurs(connection: Connection, settings: IndexSettings): Promise<void> {
  const mark = await readMark(connection);
  if (typeof mark === "string") {
    throw new InputError(`${connection.url} was not made by phraserank, which never changes such an index`);
  }
  const stored = ownLayout(connection.url, mark).settings;
  if (differingSetting(settings, stored) ?? differingSetting(stored, settings)) {
    throw new InputError(`${connection.url} was created with other settings: ${JSON.stringify(stored)}`);
  }
}

/** Until a refresh, searches do not see what was written. Replicas without a node are no failure. */
function refresh(connection: Connection): Promise<void> {
  return connection.retrying(async () => {
    const { _shards: shards } = await connection.send<{ _shards: Shards }>("POST", "/_refresh");
    if (shards.failed > 0 || shards.successful === 0) throw shardError(connection, "the refresh", shards);
  });
}

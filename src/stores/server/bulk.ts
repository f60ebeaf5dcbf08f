import type { Connection, Failure } from "./connection.js";
import { isTransient, ServerError } from "./retry.js";

export interface Operation {
  /** The server's `_id`. */
  key: string;
  /** The document to store under it. Without one, the key is deleted. */
  source?: object;
  /** Called if the server refuses this document for what it holds. */
  onRefusal(cause: string): void;
}

interface Entry {
  lines: string;
  onRefusal: Operation["onRefusal"];
  /** How many operations it stands for: itself, and the earlier ones on its key that it replaced. */
  operations: number;
}

interface Item {
  status: number;
  result?: string;
  error?: Failure;
}

const BATCH_DOCUMENTS = 1000;
const BATCH_CHARACTERS = 2_000_000;
const PATH = "/_bulk?filter_path=items.*.status,items.*.result,items.*.error";

/**
 * Applies the operations in order and resolves to the number that took effect.
 *
 * One batch is in flight while the next fills, and then the input waits: that is the back-pressure. A batch holds a
 * key only once and ends before the next starts, so no retry can put an old version over a newer one.
 */
export async function bulk(
  connection: Connection,
  operations: AsyncIterable<Operation> | Iterable<Operation>,
): Promise<number> {
  let applied = 0;
  let inFlight = Promise.resolve(0);
  try {
    for await (const batch of batches(operations)) {
      applied += await inFlight;
      inFlight = sendBatch(connection, batch);
      // Its failure is met at the next await; until then it must not count as unhandled.
      inFlight.catch(() => {});
    }
  } finally {
    applied += await inFlight;
  }
  return applied;
}

async function* batches(operations: AsyncIterable<Operation> | Iterable<Operation>): AsyncGenerator<Entry[]> {
  const batch = new Map<string, Entry>();
  let characters = 0;
  for await (const { key, source, onRefusal } of operations) {
    const target = `{"_id":${JSON.stringify(key)}}`;
    const lines = source ? `{"index":${target}}\n${JSON.stringify(source)}\n` : `{"delete":${target}}\n`;
    const replaced = source ? (batch.get(key)?.operations ?? 0) : 0;
    batch.set(key, { lines, onRefusal, operations: replaced + 1 });
    characters += lines.length;
    if (batch.size >= BATCH_DOCUMENTS || characters >= BATCH_CHARACTERS) {
      yield [...batch.values()];
      batch.clear();
      characters = 0;
    }
  }
  if (batch.size > 0) yield [...batch.values()];
}

/** A bulk request succeeds even when its items fail, so each is checked, and those turned away for now go again. */
async function sendBatch(connection: Connection, batch: Entry[]): Promise<number> {
  let applied = 0;
  let pending = batch;
  try {
    await connection.retrying(async () => {
      const items = await post(connection, pending);
      const failed: { entry: Entry; item: Item }[] = [];
      for (const [position, item] of items.entries()) {
        const entry = pending[position];
        if (!item.error) applied += item.result === "not_found" ? 0 : entry.operations;
        else if (item.status === 400) entry.onRefusal(connection.quote(item.error));
        else failed.push({ entry, item });
      }
      pending = failed.map(({ entry }) => entry);
      if (failed.length === 0) return;
      const { status, error } = (failed.find(({ item }) => !isTransient(item.status)) ?? failed[0]).item;
      throw new ServerError(
        `${connection.url}: ${failed.length} of ${batch.length} writes in a batch failed with HTTP ${status}: ${connection.quote(error)}`,
        { transient: isTransient(status) },
      );
    });
  } catch (error) {
    if (!(error instanceof ServerError && error.details.status === 413)) throw error;
    applied += await sendInHalves(connection, pending);
  }
  return applied;
}

/** Proxies often cap a request well below the engines' 100 MB. */
async function sendInHalves(connection: Connection, batch: Entry[]): Promise<number> {
  if (batch.length === 1) {
    batch[0].onRefusal("it is larger than the server accepts (HTTP 413)");
    return 0;
  }
  const middle = batch.length >> 1;
  return (await sendBatch(connection, batch.slice(0, middle))) + (await sendBatch(connection, batch.slice(middle)));
}

async function post(connection: Connection, batch: Entry[]): Promise<Item[]> {
  const body = batch.map(({ lines }) => lines).join("");
  const { items = [] } = await connection.send<{ items?: Record<string, Item>[] }>("POST", PATH, body);
  if (items.length !== batch.length) {
    throw new ServerError(`${connection.url}: the server answered for ${items.length} of ${batch.length} writes`);
  }
  return items.map((item) => item.index ?? item.delete);
}

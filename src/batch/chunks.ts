import type { BatchDocument } from "./task.js";

export type Stream<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface Chunk<Document> {
  chunk: Document[];
  size: number;
}

/** What a document costs beside its text, in characters; it keeps chunks of empty documents small. */
const DOCUMENT_OVERHEAD = 100;
/** Other fields cost memory but no work, so they fill a chunk only when they dwarf the text. */
const FIELD_DISCOUNT = 8;
const COUNTED_DEPTH = 4;

export async function* chunksOf<Document extends BatchDocument>(
  documents: Stream<Document>,
  chunkSize: () => number,
): AsyncGenerator<Chunk<Document>> {
  let chunk: Document[] = [];
  let size = 0;
  for await (const document of documents) {
    chunk.push(document);
    const textSize = document.text.length + (document.title?.length ?? 0);
    size += Math.max(textSize, charactersIn(document.fields) / FIELD_DISCOUNT) + DOCUMENT_OVERHEAD;
    if (size < chunkSize()) continue;
    yield { chunk, size };
    chunk = [];
    size = 0;
  }
  if (chunk.length > 0) yield { chunk, size };
}

function charactersIn(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length;
  // A caller's own fields may hold a circle.
  if (typeof value !== "object" || value === null || depth === COUNTED_DEPTH) return 8;
  return Object.values(value).reduce((sum: number, member) => sum + charactersIn(member, depth + 1), 0);
}

/** Takes chunks off a stream until those after the first add up to a size, or the stream ends. */
export async function readAhead<Document>(
  chunks: AsyncIterator<Chunk<Document>>,
  wanted: number,
): Promise<{ ahead: Chunk<Document>[]; hasEnded: boolean }> {
  const ahead: Chunk<Document>[] = [];
  for (let size = 0; size < wanted; ) {
    const next = await chunks.next();
    if (next.done) return { ahead, hasEnded: true };
    // One long document is no work to share.
    if (ahead.push(next.value) > 1) size += next.value.size;
  }
  return { ahead, hasEnded: false };
}

import type { SourceDocument } from "../documents/types.js";

const LONG_JOB_CHARACTERS = 1 << 20;

/**
 * Passes documents through, and holds V8's garbage down once the job proves long. Left alone, it lets each thread's
 * heap grow to four times what is in use. Twice costs little time; less than that costs up to a fifth more.
 */
export async function* withSmallHeap(documents: AsyncIterable<SourceDocument>): AsyncGenerator<SourceDocument> {
  let untilLong = LONG_JOB_CHARACTERS;
  for await (const document of documents) {
    yield document;
    if (untilLong <= 0) continue;
    untilLong -= document.text.length + (document.title?.length ?? 0);
    if (untilLong <= 0) (await import("node:v8")).setFlagsFromString("--heap-growing-percent=100");
  }
}

export { type CompleteOptions, type Completer, type Completion, createCompleter } from "./complete.js";
export { type CountOptions, countPhrases } from "./count.js";
export { type CountsRecord, countsLines, readCounts } from "./counts-file.js";
export type { CollectionDocument } from "./field-values.js";
export type { PhraseCounts } from "./phrase-counts.js";

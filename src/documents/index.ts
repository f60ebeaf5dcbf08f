export { fieldValue, findField, parseTags } from "./fields.js";
export { INPUT_FORMATS } from "./formats.js";
export { listFiles, parseDocument, readDocuments, readRecords, readText } from "./read.js";
export type {
  DocumentSource,
  DocumentStream,
  Problem,
  Reading,
  ReadOptions,
  SourceDocument,
  SourceRecord,
} from "./types.js";

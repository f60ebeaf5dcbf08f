export { type Extraction, type ExtractionSettings, extractDocuments } from "./extract.js";
export { type BatchOptions, type MappedChunk, mapChunks, mapDocuments } from "./map.js";
export { type BatchDocument, type ChunkHandler, perDocument, type Task } from "./task.js";

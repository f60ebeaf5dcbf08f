import { extname } from "node:path";
import { type Bytes, collectText } from "./bytes.js";
import type { Batches } from "./problems.js";
import type { ReadOptions, SourceDocument, SourceRecord } from "./types.js";

type Reader<Item> = (path: string, bytes: Bytes, options: ReadOptions) => Batches<Item>;

/** What a file that is one document holds. */
export type Content = Omit<SourceDocument, "id" | "place">;

/** Each reader is imported on first use, so that no input pays for the libraries of another format. */
export type Format = { extensions: string[] } & (
  | { content(bytes: Bytes): Promise<Content> }
  | { records(): Promise<Reader<SourceRecord>> }
  | { documents(): Promise<Reader<SourceDocument>> }
);

export const FORMATS: Record<string, Format> = {
  text: { extensions: ["txt", "text"], content: async (bytes) => ({ text: await collectText(bytes), fields: {} }) },
  json: { extensions: ["json"], records: async () => (await import("./formats/json.js")).readJson },
  jsonl: { extensions: ["jsonl", "ndjson"], records: async () => (await import("./formats/json.js")).readJsonLines },
};

/** The values of the `input` option. A format's extensions, such as `md`, name it too. */
export const INPUT_FORMATS: readonly string[] = [
  ...new Set(Object.entries(FORMATS).flatMap(([name, { extensions }]) => [name, ...extensions])),
];

export function formatNamed(name: string | undefined): Format | undefined {
  return Object.entries(FORMATS).find(([own, { extensions }]) => own === name || extensions.includes(name ?? ""))?.[1];
}

export function formatOfPath(path: string): Format | undefined {
  return formatNamed(extname(path.toLowerCase().replace(/\.gz$/, "")).slice(1));
}

import { hash } from "node:crypto";
import type { CorpusDocument } from "../answer-each.js";

/** Whether its id is only where it was read. A program may have given a document that was read an id of its own. */
export function lacksOwnId({ id, place, source }: CorpusDocument): boolean {
  return source !== undefined && source.idField === undefined && id === place;
}

/** 64 bits, in hex. */
export function digest(...parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts), "buffer").toString("hex", 0, 8);
}

/**
 * Makes the keys of documents without an id of their own. A file is known by its path. A row is known by its file and
 * its content, so it stays the same document when rows are added above it. A piped document has only its content.
 */
export class KeyMaker {
  /** How often each content has come in this reading of this file: equal rows are still several rows. */
  readonly #repeats = new Map<string, number>();
  #first?: CorpusDocument;

  keyOf(document: CorpusDocument, origin: string | undefined): string {
    const { id, title = "", text, source, place } = document;
    if (origin !== undefined && !source?.isRecord) return `file:${digest(origin)}`;
    if (source?.path !== this.#first?.source?.path || place === this.#first?.place) {
      this.#first = document;
      this.#repeats.clear();
    }
    const content = digest(origin, lacksOwnId(document) ? "" : String(id), title, text);
    const repeats = this.#repeats.get(content) ?? 0;
    this.#repeats.set(content, repeats + 1);
    return `${origin === undefined ? "piped" : "row"}:${repeats === 0 ? content : digest(content, repeats)}`;
  }
}

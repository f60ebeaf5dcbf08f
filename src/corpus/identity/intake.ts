import { relative } from "node:path";
import { reportOrThrow } from "../../documents/report-problem.js";
import type { Problem, Reading } from "../../documents/types.js";
import type { CorpusDocument } from "../answer-each.js";
import {
  type AnalysedDocument,
  type DocumentId,
  FORMAT_ONE,
  type IndexedFile,
  type Outdated,
  type Store,
  type StoreDescription,
} from "../store.js";
import { digest, KeyMaker, lacksOwnId } from "./keys.js";
import { type Location, Origins } from "./origins.js";

/** So many records of a file are looked at before a column called `key` is trusted to hold ids. */
const KEY_COLUMN_SAMPLE = { records: 10_000, characters: 1 << 24 };

/** The end of a record's place, with the sheet of a workbook. */
const LINE = /(?:#[^/\\#]*:|[:#])\d+$/;

export interface Identified extends CorpusDocument, Pick<AnalysedDocument, "key" | "origin" | "file"> {
  /** Ids under which an earlier run may have stored it. */
  formerIds?: string[];
}

interface IntakeOptions {
  remove?: DocumentId[];
  keepMissing?: boolean;
  keepDuplicates?: boolean;
  onProblem?(problem: Problem): void;
}

/** Settles, for one run of indexing, which document each input is, and which stored documents the run outdates. */
export class Intake {
  /** Those of `remove` that are not the path of an indexed file. */
  readonly idsToRemove: string[] = [];
  /** Known once `outdated` has been asked. */
  missingFiles = 0;
  readonly #keys = new KeyMaker();
  readonly #knownNames: Map<string, string>;
  readonly #pathsByName: Map<string, string>;
  readonly #filesToRemove: string[] = [];
  /** For each own id of this run, a digest of its record. */
  readonly #contents = new Map<string, string>();
  readonly #readPaths = new Set<string>();
  readonly #storedPaths = new Set<string>();
  readonly #formerIds: string[] = [];
  readonly #formerOrigins = new Set<string>();

  static async open(
    store: Store,
    before: StoreDescription | undefined,
    reading: Reading | undefined,
    options: IntakeOptions,
  ): Promise<Intake> {
    const known = (before && (await store.files?.())) ?? [];
    const hasFormatOne = before?.languages?.includes(FORMAT_ONE) ?? false;
    return new Intake(new Origins(await store.folder?.()), known, hasFormatOne, reading, options);
  }

  private constructor(
    private readonly origins: Origins,
    private readonly known: IndexedFile[],
    private readonly hasFormatOne: boolean,
    private readonly reading: Reading | undefined,
    private readonly options: IntakeOptions,
  ) {
    this.#knownNames = new Map(known.map(({ path, name }) => [path, name]));
    this.#pathsByName = new Map(known.map(({ name, path }) => [name, path]));
    for (const id of new Set(options.remove?.map(String))) {
      const path = known.length > 0 ? origins.locate(id)?.path : undefined;
      if (path !== undefined && this.#knownNames.has(path)) this.#filesToRemove.push(path);
      else this.idsToRemove.push(id);
    }
  }

  async *identify(documents: AsyncIterable<CorpusDocument>): AsyncGenerator<Identified> {
    let judged: { path?: string; holdsIds: boolean } | undefined;
    let held: CorpusDocument[] = [];
    let characters = 0;
    const release = (): Identified[] => {
      if (held.length === 0) return [];
      const ids = held.map(({ id }) => String(id));
      const holdsIds = new Set(ids).size === ids.length;
      const released = held.flatMap((document) => this.#identify(document, holdsIds) ?? []);
      judged = { path: held[0].source?.path, holdsIds };
      held = [];
      characters = 0;
      return released;
    };
    for await (const document of documents) {
      const path = document.source?.path;
      if (held.length > 0 && (path !== held[0].source?.path || document.place === held[0].place)) yield* release();
      const isJudged = judged !== undefined && judged.path === path;
      if (held.length > 0 || (!isJudged && this.#hasGuessedKey(document))) {
        characters += document.text.length;
        const isFull = held.push(document) === KEY_COLUMN_SAMPLE.records || characters > KEY_COLUMN_SAMPLE.characters;
        if (isFull) yield* release();
        continue;
      }
      const identified = this.#identify(document, !isJudged || judged?.holdsIds === true);
      if (identified) yield identified;
    }
    yield* release();
  }

  /** A document that could not be analysed leaves its older version in the index. */
  noteStored({ origin, formerIds = [] }: Identified): void {
    if (origin !== undefined) this.#storedPaths.add(origin);
    this.#formerIds.push(...formerIds);
  }

  async outdated(): Promise<Outdated> {
    const files = this.reading ? await this.#outdatedBy(this.reading) : [];
    const ids = this.#formerIds.filter((id) => !this.#contents.has(id));
    return { files: [...this.#filesToRemove, ...files], ids, origins: [...this.#formerOrigins] };
  }

  /** The files that were read to their end, and those that have gone. */
  async #outdatedBy({ inputs, failed }: Reading): Promise<string[]> {
    const pathsOf = (spelt: string[]) => new Set([...new Set(spelt)].map((path) => this.origins.locate(path)?.path));
    const faultyPaths = [...failed].map((place) => place.replace(LINE, ""));
    const cutShort = pathsOf([...failed].filter((place) => !LINE.test(place)));
    const read = [...this.#storedPaths].filter((path) => this.#knownNames.has(path) && !cutShort.has(path));
    const unseen = this.known.filter(({ path }) => !this.#readPaths.has(path));
    if (unseen.length === 0) return read;

    const { listFiles } = await import("../../documents/index.js");
    const [listed, faulty] = [pathsOf(await listFiles([...inputs])), pathsOf(faultyPaths)];
    const emptied = unseen.filter(({ path }) => listed.has(path) && !faulty.has(path));
    const missing = this.options.keepMissing ? [] : this.origins.missingFrom(inputs, unseen);
    this.missingFiles = new Set(missing.map(({ path }) => path)).size;
    return [...read, ...[...emptied, ...missing].map(({ path }) => path)];
  }

  /** A column called `key` is often a project or a category, so it gives ids only where its values differ. */
  #hasGuessedKey({ source }: CorpusDocument): boolean {
    return source?.idField?.trim().toLowerCase() === "key" && this.reading?.idField === undefined;
  }

  #identify(document: CorpusDocument, keyHoldsIds: boolean): Identified | undefined {
    const { id, place = String(id), source, title, text, tags } = document;
    const location = source && this.origins.locate(source.path);
    if (location) this.#readPaths.add(location.path);
    const isGuess = this.#hasGuessedKey(document);
    if (lacksOwnId(document) || (isGuess && !keyHoldsIds)) return this.#withKey(document, location, "");

    const content = digest(title, text, tags);
    const earlier = this.#contents.get(String(id));
    if (earlier === undefined) this.#contents.set(String(id), content);
    if (earlier === undefined || earlier === content) return { id, place, title, text, tags, origin: location?.path };
    if (isGuess || this.options.keepDuplicates) return this.#withKey(document, location, `${id}@`);
    const cause = `an earlier record has the id ${JSON.stringify(id)} too, so this one was left out; --keep-duplicates keeps both`;
    reportOrThrow({ place, cause }, this.options.onProblem);
    return undefined;
  }

  #withKey(document: CorpusDocument, location: Location | undefined, prefix: string): Identified {
    const { place, source, title, text, tags } = document;
    const key = this.#keys.keyOf(document, location?.path);
    if (!location || !source) return { id: prefix + key, key, place, title, text, tags };

    const origin = location.path;
    const line = place?.startsWith(source.path) ? place.slice(source.path.length) : "";
    const absolute = this.origins.absolute(origin);
    const name = (this.#pathsByName.get(source.path) ?? origin) === origin ? source.path : absolute;
    this.#pathsByName.set(name, origin);

    const formerIds: string[] = [];
    // A program that passes only some rows of a file replaces those that stood on the same lines.
    const knownName = this.reading || !source.isRecord ? undefined : this.#knownNames.get(origin);
    if (knownName !== undefined) formerIds.push(prefix + knownName + line);
    if (!lacksOwnId(document)) formerIds.push(String(document.id));
    if (formerIds.length > 0) this.#formerOrigins.add(origin);
    if (this.hasFormatOne) {
      const fromHere = relative("", absolute);
      for (const path of new Set([source.path, absolute, origin, fromHere, `./${fromHere}`]))
        formerIds.push(path + line);
    }
    const file = { ...location, name };
    return { id: prefix + name + line, key, origin, file, formerIds, place, title, text, tags };
  }
}

import { FORMAT_ONE } from "../../corpus/store.js";
import { type Chain, chainFor } from "../../corpus/terms/chain.js";
import { fold } from "../../corpus/terms/fold.js";
import type { Contents } from "./contents.js";
import { ARRAY_KINDS, type Table, type TableSource } from "./file-column.js";
import { Growing } from "./growing.js";
import { pairFilter } from "./pairs.js";
import { MAX_COUNT, type Postings, PostingsBuilder } from "./postings.js";
import { type Runs, RunsBuilder, runCount, runOf } from "./runs.js";
import { type Space, withRows } from "./space.js";
import { mapMembers, type Stored } from "./stored.js";

/** Format 1 has no words, languages or files. Its names are in no order, and its pairs are lists of hashes. */
type FormatOne = Omit<Contents, "words" | "languages" | "files" | "pairs"> & { pairs: Runs<Uint32Array> };

/** Reads a file of format 1 whole, and converts it. Its stems lose their accents, and `node.js` gains its parts. */
export function readFormatOne(header: unknown, source: TableSource): Stored<Contents> {
  const old = readTables(header, source) as FormatOne;
  const chain = chainFor({ language: old.settings.language });
  const documents = old.lengths.length;
  const none = new PostingsBuilder().finish();
  const pairs = new RunsBuilder<Uint8Array>(Uint8Array);
  for (let document = 0; document < runCount(old.pairs); document++) pairs.add(pairFilter(runOf(old.pairs, document)));
  const languages = {
    names: [FORMAT_ONE],
    starts: Uint32Array.of(0, documents),
    columns: new Uint32Array(documents).map((_, document) => document),
    values: new Uint16Array(documents).fill(1),
  };
  return {
    ...old,
    // It does not say whether its language was given or detected.
    settings: { ...old.settings, detectsLanguage: true },
    pairs: pairs.finish(),
    terms: renamed(old.terms, (name) => newTerms(name, chain)),
    tags: renamed(old.tags, (name) => [name]),
    words: none,
    files: none,
    languages: documents > 0 ? languages : none,
    lsa: old.lsa && renamedSpace(old.lsa, chain),
    wordVectors: old.wordVectors && renamedSpace(old.wordVectors, chain),
  };
}

function readTables(header: unknown, source: TableSource): unknown {
  return mapMembers(header, (member) => {
    const {
      table,
      offset,
      bytes: size,
      checksum,
    } = member as Omit<Table, "table"> & { table?: Table["table"] | "names" };
    if (!table) return readTables(member, source);
    const bytes = new Uint8Array(size);
    source.read(bytes, offset);
    source.verify(bytes, checksum);
    return table === "names" ? JSON.parse(new TextDecoder().decode(bytes)) : new ARRAY_KINDS[table](bytes.buffer);
  });
}

/** The one that stands for the whole of it comes last. */
function newTerms(term: string, chain: Chain): string[] {
  const terms: string[] = [];
  if (/[-_./:@'&+=?,]/.test(term)) {
    chain.forEachToken(term, (token) => {
      const { stems, moreStems } = chain.termsOf(token);
      for (const stem of [...stems, ...moreStems]) terms.push(stem.term);
    });
  }
  return terms.length > 0 ? [...new Set(terms)] : [fold(term)];
}

function renamed(old: Postings, namesOf: (name: string) => string[]): Postings {
  const rowsByName = new Map<string, number[]>();
  for (const [row, oldName] of old.names.entries()) {
    for (const name of namesOf(oldName)) {
      if (rowsByName.get(name)?.push(row) === undefined) rowsByName.set(name, [row]);
    }
  }
  const names = [...rowsByName.keys()].sort();
  const starts = new Uint32Array(names.length + 1);
  const columns = new Growing(Uint32Array);
  const values = new Growing(Uint16Array);
  for (const [at, name] of names.entries()) {
    const rows = rowsByName.get(name) as number[];
    const [documents, counts] = rows.map((row) => entriesOf(old, row)).reduce(united);
    columns.append(documents);
    values.append(counts);
    starts[at + 1] = columns.length;
  }
  return { names, starts, columns: columns.view(), values: values.view() };
}

type Entries = [documents: Uint32Array<ArrayBuffer>, counts: Uint16Array<ArrayBuffer>];

function entriesOf({ starts, columns, values }: Postings, row: number): Entries {
  return [columns.subarray(starts[row], starts[row + 1]), values.subarray(starts[row], starts[row + 1])] as Entries;
}

function united([first, firstCounts]: Entries, [second, secondCounts]: Entries): Entries {
  const documents = new Uint32Array(first.length + second.length);
  const counts = new Uint16Array(documents.length);
  let length = 0;
  for (let one = 0, other = 0; one < first.length || other < second.length; length++) {
    const document = other === second.length || first[one] < second[other] ? first[one] : second[other];
    const count =
      (first[one] === document ? firstCounts[one++] : 0) + (second[other] === document ? secondCounts[other++] : 0);
    documents[length] = document;
    counts[length] = Math.min(count, MAX_COUNT);
  }
  return [documents.subarray(0, length), counts.subarray(0, length)];
}

/** Of two terms that become one, the earlier is the commoner, and keeps its vector. */
function renamedSpace(space: Space, chain: Chain): Space {
  const rows = new Map<string, number>();
  for (const [row, oldName] of space.names.entries()) {
    const name = newTerms(oldName, chain).at(-1) as string;
    if (!rows.has(name)) rows.set(name, row);
  }
  const names = [...rows.keys()].sort();
  return {
    ...withRows(
      space,
      names.map((name) => rows.get(name) as number),
    ),
    names,
  };
}

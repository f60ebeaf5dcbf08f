import {
  type Change,
  type ChangeSummary,
  FORMAT_ONE,
  keyOf,
  type Outdated,
  type TermVectors,
} from "../../corpus/store.js";
import type { Batch } from "./batch.js";
import { type Contents, eachPostings, type Tables } from "./contents.js";
import { checkCount } from "./growing.js";
import { inMemory } from "./index-file.js";
import { documentsOf, mergePostings, type Postings } from "./postings.js";
import { type Records, readRecord } from "./records.js";
import { mergeRuns, type Renumbered, type Runs, runCount } from "./runs.js";
import { type Embedding, type Matrices, placeDocuments, type Space, termWeights, withoutLostTerms } from "./space.js";
import { rowSums, transpose } from "./sparse.js";
import type { Stored } from "./stored.js";
import { newVectors, setRow } from "./vectors.js";

/** The LSA space is fitted again once the changes since its fit pass this share of the documents that it had. */
const REFIT_SHARE = 0.2;

/** The index that results from a change. `old` and `batch` are left as they are. */
export async function applyChange(
  old: Stored<Contents> | undefined,
  batch: Batch,
  change: Change,
  outdated: Outdated | undefined,
): Promise<{ contents: Contents; summary: ChangeSummary }> {
  const { kept, added, documents, ...counts } = renumber(old, batch, change, outdated);
  const tables = mergeTables([...(old ? [{ part: old, numbers: kept }] : []), { part: batch, numbers: added }]);
  const matrices: Matrices = { byTerm: tables.terms, byDocument: transpose(tables.terms, documents) };

  const { dimensions = old?.fit.dimensions } = change;
  const changes = (old?.fit.changes ?? 0) + batch.latest.size + counts.removed;
  const refit =
    !old || change.refit === true || dimensions !== old.fit.dimensions || changes > REFIT_SHARE * old.fit.documents;
  const foldIn = (space: Space): Space => placeDocuments(space, matrices, { old: space.documents, numbers: kept });

  let lsa: Space | undefined;
  if (!refit) lsa = old.lsa && foldIn(withoutLostTerms(inMemory<Space>(old.lsa), matrices));
  else if (dimensions !== 0) lsa = placeDocuments((await import("./lsa.js")).fitLsa(matrices, dimensions), matrices);

  let wordVectors: Space | undefined;
  const oldWords = old?.wordVectors && !change.termVectors ? inMemory<Space>(old.wordVectors) : undefined;
  const words = change.termVectors ? rounded(change.termVectors) : oldWords;
  if (oldWords && !refit) wordVectors = foldIn(oldWords);
  else if (words) wordVectors = placeDocuments({ ...words, weights: termWeights(words.names, matrices) }, matrices);

  const fit = refit ? { documents, changes: 0, dimensions } : { ...old.fit, changes };
  const settings = old?.settings ?? change.settings;
  return {
    contents: { settings, fit, ...tables, lengths: rowSums(matrices.byDocument), lsa, wordVectors },
    summary: { written: added.length, ...counts, documents, ...(lsa && { lsa: refit ? "fitted" : "folded" }) },
  };
}

/** The old documents that stay come first, then the batch's. */
function renumber(
  old: Stored<Contents> | undefined,
  batch: Batch,
  change: Change,
  outdated: Outdated | undefined,
): { kept: Int32Array; added: Int32Array; removed: number; outdated: number; documents: number } {
  const unwanted = new Set(change.remove?.map(String));
  const [files, ids, origins] = [outdated?.files, outdated?.ids, outdated?.origins].map(
    (list) => new Set<unknown>(list),
  );
  const kept = new Int32Array(old ? runCount(old.records) : 0).fill(-1);
  const counts = { removed: 0, outdated: 0, documents: 0 };
  if (old) {
    const records = inMemory<Records>(old.records);
    // They were there first, so they have the lowest numbers.
    const ofFormatOne = documentsOf(old.languages, FORMAT_ONE).length;
    for (let number = 0; number < kept.length; number++) {
      const record = readRecord(records, number);
      const id = String(record.id);
      if (unwanted.has(id)) counts.removed++;
      else if (batch.latest.has(keyOf(record))) continue;
      else if (ids.has(id) && (number < ofFormatOne || origins.has(record.origin))) continue;
      else if (record.key !== undefined && files.has(record.origin)) counts.outdated++;
      else kept[number] = counts.documents++;
    }
  }
  const added = new Int32Array(runCount(batch.records)).fill(-1);
  for (const number of Uint32Array.from(batch.latest.values()).sort()) added[number] = counts.documents++;
  checkCount(counts.documents, "documents");
  return { kept, added, ...counts, removed: counts.removed + counts.outdated };
}

/** Reads one old table at a time, so that the old index and the new are never both in memory. */
function mergeTables(all: Renumbered<Stored<Tables>>[]): Tables {
  const isUnchanged = all.length === 1 && !all[0].numbers.includes(-1);
  function merged<Table>(
    pick: (tables: Stored<Tables>) => Stored<Table>,
    merge: (parts: Renumbered<Table>[]) => Table,
  ): Table {
    const parts = all.map(({ part, numbers }) => ({ part: inMemory<Table>(pick(part)), numbers }));
    return isUnchanged ? parts[0].part : merge(parts);
  }
  return {
    ...eachPostings((name) => merged<Postings>((tables) => tables[name], mergePostings)),
    records: merged<Runs<Uint8Array>>(({ records }) => records, mergeRuns),
    pairs: merged<Runs<Uint8Array>>(({ pairs }) => pairs, mergeRuns),
  };
}

function rounded({ dimensions, vectors: given }: TermVectors): Omit<Embedding, "weights"> {
  const names = [...given.keys()].sort();
  const vectors = newVectors(names.length, dimensions);
  for (const [row, name] of names.entries()) setRow(vectors, row, given.get(name) as Float32Array);
  return { names, vectors, damped: false };
}

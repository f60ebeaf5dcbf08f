import type { Change, ChangeSummary, TermVectors } from "../../corpus/store.js";
import type { Batch } from "./batch.js";
import type { Contents, Tables } from "./contents.js";
import { checkCount } from "./growing.js";
import { mergePostings, type Renumbered } from "./postings.js";
import { readRecord } from "./records.js";
import { RunsBuilder, runCount, runOf } from "./runs.js";
import { type Embedding, type Matrices, placeDocuments, type Space, termWeights, withoutLostTerms } from "./space.js";
import { rowSums, transpose } from "./sparse.js";
import { newVectors, setRow } from "./vectors.js";

/** The LSA space is fitted again once the changes since its fit pass this share of the documents that it had. */
const REFIT_SHARE = 0.2;

/** The index that results from a change. `old` and `batch` are left as they are. */
export async function applyChange(
  old: Contents | undefined,
  batch: Batch,
  change: Change,
): Promise<{ contents: Contents; summary: ChangeSummary }> {
  const { kept, added, removed, documents } = renumber(old, batch, change);
  const tables = mergeTables([...(old ? [{ part: old, numbers: kept }] : []), { part: batch, numbers: added }]);
  const matrices: Matrices = { byTerm: tables.terms, byDocument: transpose(tables.terms, documents) };

  const { dimensions = old?.fit.dimensions } = change;
  const changes = (old?.fit.changes ?? 0) + batch.latest.size + removed;
  const refit =
    !old || change.refit === true || dimensions !== old.fit.dimensions || changes > REFIT_SHARE * old.fit.documents;
  const foldIn = (space: Space): Space => placeDocuments(space, matrices, { old: space.documents, numbers: kept });

  let lsa: Space | undefined;
  if (!refit) lsa = old.lsa && foldIn(withoutLostTerms(old.lsa, matrices));
  else if (dimensions !== 0) lsa = placeDocuments((await import("./lsa.js")).fitLsa(matrices, dimensions), matrices);

  let wordVectors: Space | undefined;
  const words = change.termVectors ? rounded(change.termVectors) : old?.wordVectors;
  if (old?.wordVectors && !refit && !change.termVectors) wordVectors = foldIn(old.wordVectors);
  else if (words) wordVectors = placeDocuments({ ...words, weights: termWeights(words.names, matrices) }, matrices);

  const fit = refit ? { documents, changes: 0, dimensions } : { ...old.fit, changes };
  const settings = old?.settings ?? change.settings;
  return {
    contents: { settings, fit, ...tables, lengths: rowSums(matrices.byDocument), lsa, wordVectors },
    summary: { written: added.length, removed, documents, ...(lsa && { lsa: refit ? "fitted" : "folded" }) },
  };
}

/** The old documents that stay come first, then the batch's. */
function renumber(
  old: Contents | undefined,
  batch: Batch,
  change: Change,
): { kept: Int32Array; added: Int32Array; removed: number; documents: number } {
  const unwanted = new Set(change.remove?.map(String));
  const kept = new Int32Array(old ? runCount(old.records) : 0).fill(-1);
  let documents = 0;
  let removed = 0;
  for (let number = 0; old && number < kept.length; number++) {
    const id = String(readRecord(old.records, number).id);
    if (unwanted.has(id)) removed++;
    else if (!batch.latest.has(id)) kept[number] = documents++;
  }
  const added = new Int32Array(runCount(batch.records)).fill(-1);
  for (const number of Uint32Array.from(batch.latest.values()).sort()) added[number] = documents++;
  checkCount(documents, "documents");
  return { kept, added, removed, documents };
}

function mergeTables(all: Renumbered<Tables>[]): Tables {
  const [first] = all;
  if (all.length === 1 && !first.numbers.includes(-1)) {
    const { records, pairs, terms, tags } = first.part;
    return { records, pairs, terms, tags };
  }
  const records = new RunsBuilder<Uint8Array>(Uint8Array);
  const pairs = new RunsBuilder<Uint32Array>(Uint32Array);
  for (const { part, numbers } of all) {
    for (let number = 0; number < numbers.length; number++) {
      if (numbers[number] < 0) continue;
      records.add(runOf(part.records, number));
      pairs.add(runOf(part.pairs, number));
    }
  }
  return {
    records: records.finish(),
    pairs: pairs.finish(),
    terms: mergePostings(all.map(({ part, numbers }) => ({ part: part.terms, numbers }))),
    tags: mergePostings(all.map(({ part, numbers }) => ({ part: part.tags, numbers }))),
  };
}

function rounded({ dimensions, vectors: given }: TermVectors): Omit<Embedding, "weights"> {
  const vectors = newVectors(given.size, dimensions);
  for (const [row, vector] of [...given.values()].entries()) setRow(vectors, row, vector);
  return { names: [...given.keys()], vectors, damped: false };
}

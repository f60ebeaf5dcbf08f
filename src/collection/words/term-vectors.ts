import { WordClass } from "../../analysis/types.js";
import type { SparseMatrix } from "../../stores/embedded/sparse.js";
import type { CollectionWords } from "./collection-words.js";
import { classOf, formOf } from "./token.js";

/** A row of length 1 for each document, or an empty one where it shares no content word with another. */
export interface Vectors extends SparseMatrix<Float32Array> {
  width: number;
  stopColumns: Set<number>;
}

const TITLE_WEIGHT = 6;
const MOST_COLUMNS = 20_000;
const MOST_TERMS_A_DOCUMENT = 150;
/** A term rarer than this share of the documents gains little more weight: it cannot hold a theme together. */
const RARE_SHARE = 0.01;
/** "Why" and "not" tell short messages apart, but only a collection of this size shows that beyond noise. */
const STOP_WORD_WEIGHT = 0.5;
const ENOUGH_FOR_STOP_WORDS = 3000;
/** A term that titles favour is a topic. Its title share is smoothed with so many average occurrences. */
const TITLE_SHARE_POWER = 0.4;
const TITLE_SHARE_PRIOR = 10;
/** A word less rare than this in its language (go, need, time) loses weight: it turns up under every topic. */
const EVERYDAY_BITS = 12;

/** TF-IDF over stems, with logarithmic counts. */
export function termVectors({ forms, documents }: CollectionWords): Vectors {
  const numbers = new Map<string, number>();
  const isStop: boolean[] = [];
  const generalRarities: number[] = [];
  const termsOfForm = forms.map(({ terms, lemma, rarity }) =>
    (terms.length > 0 ? terms : [` ${lemma}`]).map((term) => {
      if (!numbers.has(term)) numbers.set(term, isStop.push(terms.length === 0) - 1);
      if (terms.length === 1) generalRarities[numbers.get(term) as number] = rarity;
      return numbers.get(term) as number;
    }),
  );
  const counts = new Float64Array(numbers.size);
  const titleCounts = new Float64Array(numbers.size);
  const frequencies = new Int32Array(numbers.size);
  const own = new Int32Array(numbers.size);

  /** A document's distinct terms. Their counts are in `own` until the next call. */
  let present: number[] = [];
  function termsOf(document: number, isFirstPass: boolean): number[] {
    for (const term of present) own[term] = 0;
    present = [];
    const { tokens, titleLength } = documents[document];
    for (let at = 0; at < tokens.length; at++) {
      if (classOf(tokens[at]) === WordClass.Number) continue;
      for (const term of termsOfForm[formOf(tokens[at])]) {
        if (own[term] === 0) present.push(term);
        own[term] += at < titleLength ? TITLE_WEIGHT : 1;
        if (!isFirstPass) continue;
        counts[term]++;
        if (at < titleLength) titleCounts[term]++;
      }
    }
    return present;
  }

  let entries = 0;
  for (const document of documents.keys()) {
    for (const term of termsOf(document, true)) frequencies[term]++;
    entries += Math.min(present.length, MOST_TERMS_A_DOCUMENT);
  }
  const size = documents.length;
  const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);
  const titleShare = sum(titleCounts) / sum(counts);
  const kept = [...frequencies.keys()]
    .filter((term) => frequencies[term] > 1)
    .sort((a, b) => frequencies[b] - frequencies[a])
    .slice(0, MOST_COLUMNS);
  const columnOf = new Int32Array(numbers.size).fill(-1);
  const weights = kept.map((term, column) => {
    columnOf[term] = column;
    const rarity = Math.log(1 + size / (frequencies[term] + RARE_SHARE * size));
    if (isStop[term]) return rarity * STOP_WORD_WEIGHT * Math.min(1, size / ENOUGH_FOR_STOP_WORDS);
    const content = rarity * Math.min(1, ((generalRarities[term] ?? EVERYDAY_BITS) / EVERYDAY_BITS) ** 2);
    if (titleShare === 0) return content;
    const inTitles = (titleCounts[term] / titleShare + TITLE_SHARE_PRIOR) / (counts[term] + TITLE_SHARE_PRIOR);
    return content * inTitles ** TITLE_SHARE_POWER;
  });

  const starts = new Uint32Array(size + 1);
  const columns = new Uint32Array(entries);
  const values = new Float32Array(entries);
  const weighted = new Float64Array(numbers.size);
  for (const document of documents.keys()) {
    let terms = termsOf(document, false).filter((term) => columnOf[term] >= 0);
    if (terms.every((term) => isStop[term])) terms = [];
    for (const term of terms) weighted[term] = (1 + Math.log(own[term])) * weights[columnOf[term]];
    if (terms.length > MOST_TERMS_A_DOCUMENT) {
      terms = terms.sort((a, b) => weighted[b] - weighted[a]).slice(0, MOST_TERMS_A_DOCUMENT);
    }
    const length = Math.sqrt(terms.reduce((squares, term) => squares + weighted[term] ** 2, 0));
    let entry = starts[document];
    for (const term of terms) {
      columns[entry] = columnOf[term];
      values[entry++] = weighted[term] / length;
    }
    starts[document + 1] = entry;
  }
  const stopColumns = new Set([...kept.keys()].filter((column) => isStop[kept[column]]));
  return { starts, columns, values, width: kept.length, stopColumns };
}

export function selectRows({ starts, columns, values, ...rest }: Vectors, rows: number[]): Vectors {
  const entries = rows.reduce((total, row) => total + starts[row + 1] - starts[row], 0);
  const selected = {
    starts: new Uint32Array(rows.length + 1),
    columns: new Uint32Array(entries),
    values: new Float32Array(entries),
    ...rest,
  };
  for (const [at, row] of rows.entries()) {
    selected.columns.set(columns.subarray(starts[row], starts[row + 1]), selected.starts[at]);
    selected.values.set(values.subarray(starts[row], starts[row + 1]), selected.starts[at]);
    selected.starts[at + 1] = selected.starts[at] + starts[row + 1] - starts[row];
  }
  return selected;
}

import { rowColumns, rowCount, rowLength } from "../../stores/embedded/sparse.js";
import { truncatedSvd } from "../../stores/embedded/svd.js";
import { sampleOf } from "../words/collection-words.js";
import { type Neighbours, neighbourFinder } from "../words/neighbours.js";
import { selectRows, type Vectors } from "../words/term-vectors.js";
import { addScaled, kMeans, normalised } from "./k-means.js";
import { favourTelling } from "./telling-terms.js";
import { themeCount } from "./theme-count.js";

export const NO_CLUSTER = -1;

export interface Clustering {
  /** Each document's cluster, or `NO_CLUSTER`, and how like that cluster's centre it is. */
  membership: Int32Array;
  typicality: Float32Array;
}

/** Clusters are found in a sample of this size, and the other documents join the nearest. */
const SAMPLE = 12_000;
const NEIGHBOURS = 20;
const DIMENSIONS = { aCluster: 2.2, least: 10, most: 80 };
/** A document of fewer terms says too little by itself, and leans on its neighbours more than on its own words. */
const SHORT_DOCUMENT = 10;
const MOST_LEANING = 3;
const REFINING_STEPS = 4;
const NEIGHBOURS_VOTE = 0.5;
/** Flattens a centre, so that its one commonest term does not decide alone. */
const CENTRE_POWER = 0.6;
/** A core term is in this share of its cluster's documents, and so many times commoner there than elsewhere. */
const CORE_SHARE = 0.05;
const CORE_LIFT = 2;

/** Groups documents by k-means in a latent semantic space, and then corrects the groups by the terms themselves. */
export function cluster(all: Vectors, wanted: number | undefined, hasTitles: boolean): Clustering {
  const rows = Array.from({ length: rowCount(all) }, (_, row) => row);
  const sampled = sampleOf(
    rows.filter((row) => rowLength(all, row) > 0),
    SAMPLE,
  );
  const clustering = {
    membership: new Int32Array(rows.length).fill(NO_CLUSTER),
    typicality: new Float32Array(rows.length),
  };
  if (sampled.length === 0) return clustering;

  // Where there are titles, they have already shown which terms are topics.
  if (!hasTitles) favourTelling(all, selectRows(all, sampled));
  const sample = selectRows(all, sampled);
  const nearest = neighbourFinder(sample, Math.min(NEIGHBOURS, Math.ceil(Math.sqrt(sampled.length))));
  const neighbours = sampled.map((_, row) => nearest(row));
  const clusters = Math.max(1, Math.min(wanted ?? themeCount(neighbours), Math.floor(sampled.length / 2)));
  let membership = kMeans(latentPoints(sample, neighbours, clusters), clusters);
  for (let step = 0; step < REFINING_STEPS; step++) membership = refined(sample, neighbours, membership, clusters);

  const likenessOf = centreLikeness(sample, membership, clusters);
  const cores = coreTerms(sample, membership, clusters);
  const placeInSample = new Map(sampled.map((row, at) => [row, at]));
  for (const row of rows) {
    const likeness = likenessOf(all, row);
    const at = placeInSample.get(row);
    const own = at === undefined ? bestOf(likeness) : membership[at];
    if (own === NO_CLUSTER || !rowColumns(all, row).some((column) => cores[own].has(column))) continue;
    clustering.membership[row] = own;
    clustering.typicality[row] = likeness[own];
  }
  return clustering;
}

function leaning(vectors: Vectors, row: number): number {
  return Math.min(MOST_LEANING, (SHORT_DOCUMENT / rowLength(vectors, row)) ** 2);
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function latentPoints(vectors: Vectors, neighbours: Neighbours[], clusters: number): Float32Array[] {
  const { starts, columns, values, width } = vectors;
  const dimensions = Math.max(DIMENSIONS.least, Math.min(DIMENSIONS.most, Math.round(DIMENSIONS.aCluster * clusters)));
  const axes = truncatedSvd(vectors, width, dimensions).vectors;
  const points = neighbours.map(() => new Float32Array(axes.length));
  for (const [dimension, axis] of axes.entries()) {
    for (let row = 0; row < points.length; row++) {
      let along = 0;
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) along += values[entry] * axis[columns[entry]];
      points[row][dimension] = along;
    }
  }
  points.forEach(normalised);
  return neighbours.map(({ rows, cosines }, row) => {
    const point = points[row].slice();
    const scale = leaning(vectors, row) / sum(cosines);
    for (const [at, other] of rows.entries()) addScaled(point, points[other], scale * cosines[at]);
    return normalised(point);
  });
}

function refined(vectors: Vectors, neighbours: Neighbours[], membership: Int32Array, clusters: number): Int32Array {
  const likenessOf = centreLikeness(vectors, membership, clusters);
  return membership.map((_, row) => {
    const likeness = likenessOf(vectors, row);
    const { rows, cosines } = neighbours[row];
    const vote = (NEIGHBOURS_VOTE * Math.min(1, leaning(vectors, row)) * likeness[bestOf(likeness)]) / sum(cosines);
    for (const [at, other] of rows.entries()) likeness[membership[other]] += vote * cosines[at];
    return bestOf(likeness);
  });
}

/** Makes a function that gives a row's cosine with each cluster's centre, in a list that the next call overwrites. */
function centreLikeness(
  sample: Vectors,
  membership: Int32Array,
  clusters: number,
): (vectors: Vectors, row: number) => Float64Array {
  const centres = new Float32Array(sample.width * clusters);
  for (const [row, own] of membership.entries()) {
    for (let entry = sample.starts[row]; entry < sample.starts[row + 1]; entry++) {
      centres[sample.columns[entry] * clusters + own] += sample.values[entry];
    }
  }
  const squares = new Float64Array(clusters);
  for (let at = 0; at < centres.length; at++) {
    if (centres[at] === 0) continue;
    centres[at] **= CENTRE_POWER;
    squares[at % clusters] += centres[at] ** 2;
  }
  const lengths = squares.map((square) => Math.sqrt(square) || 1);
  const likeness = new Float64Array(clusters);
  return ({ starts, columns, values }, row) => {
    likeness.fill(0);
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const offset = columns[entry] * clusters;
      for (let at = 0; at < clusters; at++) likeness[at] += values[entry] * centres[offset + at];
    }
    for (let at = 0; at < clusters; at++) likeness[at] /= lengths[at];
    return likeness;
  };
}

function bestOf(likeness: Float64Array): number {
  let best = 0;
  for (let at = 1; at < likeness.length; at++) if (likeness[at] > likeness[best]) best = at;
  return likeness[best] > 0 ? best : NO_CLUSTER;
}

/** k-means gives every document a cluster. One that has none of its cluster's core terms is there for want of a better. */
function coreTerms(sample: Vectors, membership: Int32Array, clusters: number): Set<number>[] {
  const everywhere = new Int32Array(sample.width);
  for (const column of sample.columns) everywhere[column]++;
  return Array.from({ length: clusters }, (_, own) => {
    const rows = [...membership.keys()].filter((row) => membership[row] === own);
    const here = new Int32Array(sample.width);
    for (const row of rows) for (const column of rowColumns(sample, row)) here[column]++;
    const isCore = (column: number): boolean =>
      !sample.stopColumns.has(column) &&
      here[column] >= Math.max(2, CORE_SHARE * rows.length) &&
      here[column] * (membership.length - rows.length) >= CORE_LIFT * (everywhere[column] - here[column]) * rows.length;
    return new Set([...here.keys()].filter(isCore));
  });
}

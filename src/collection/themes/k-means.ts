import { seededRandom } from "../../support/random.js";

const MOST_STEPS = 12;
/** A run ends once fewer than this share of the points move. */
const SETTLED_SHARE = 0.005;
const TRIALS_A_SEED = 3;
/** Runs are repeated, within these bounds, until a step of them all costs so many multiplications. */
const WORK_A_STEP = 6e7;
const RUNS = { least: 2, most: 10 };

function dot(first: Float32Array, second: Float32Array): number {
  // Two sums let the processor overlap their additions.
  let even = 0;
  let odd = 0;
  let at = 1;
  for (; at < first.length; at += 2) {
    even += first[at - 1] * second[at - 1];
    odd += first[at] * second[at];
  }
  return even + odd + (at === first.length ? first[at - 1] * second[at - 1] : 0);
}

export function addScaled(target: Float32Array, source: Float32Array, scale: number): void {
  for (let at = 0; at < target.length; at++) target[at] += scale * source[at];
}

export function normalised(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

/** Each point's cluster, by spherical k-means (Dhillon and Modha 2001): the tightest of several seeded runs. */
export function kMeans(points: Float32Array[], clusters: number): Int32Array {
  const random = seededRandom(1);
  const affordable = Math.round(WORK_A_STEP / (points.length * points[0].length * clusters));
  const runs = Array.from({ length: Math.max(RUNS.least, Math.min(RUNS.most, affordable)) }, () =>
    settle(points, seed(points, clusters, random), clusters),
  );
  return runs.reduce((best, run) => (run.tightness > best.tightness ? run : best)).membership;
}

/** Greedy k-means++ (Arthur and Vassilvitskii 2007): each seed is the best of a few drawn far from the earlier ones. */
function seed(points: Float32Array[], clusters: number, random: () => number): Int32Array {
  const membership = new Int32Array(points.length);
  const nearest = new Float32Array(points.length);
  for (let cluster = 0; cluster < clusters; cluster++) {
    const total = nearest.reduce((sum, cosine) => sum + (1 - cosine) ** 2, 0);
    let best = { gain: -1, cosines: nearest };
    for (let trial = 0; trial < TRIALS_A_SEED; trial++) {
      let drawn = 0;
      for (let left = random() * total; drawn < points.length - 1; drawn++) {
        left -= (1 - nearest[drawn]) ** 2;
        if (left <= 0) break;
      }
      const cosines = new Float32Array(points.length);
      let gain = 0;
      for (let point = 0; point < points.length; point++) {
        cosines[point] = dot(points[point], points[drawn]);
        gain += Math.max(0, cosines[point] - nearest[point]);
      }
      if (gain > best.gain) best = { gain, cosines };
    }
    for (let point = 0; point < points.length; point++) {
      if (best.cosines[point] <= nearest[point]) continue;
      nearest[point] = best.cosines[point];
      membership[point] = cluster;
    }
  }
  return membership;
}

function settle(
  points: Float32Array[],
  membership: Int32Array,
  clusters: number,
): { membership: Int32Array; tightness: number } {
  let tightness = 0;
  for (let step = 0, moved = points.length; step < MOST_STEPS && moved > SETTLED_SHARE * points.length; step++) {
    const centres = Array.from({ length: clusters }, () => new Float32Array(points[0].length));
    for (const [at, point] of points.entries()) addScaled(centres[membership[at]], point, 1);
    centres.forEach(normalised);
    moved = 0;
    tightness = 0;
    for (const [at, point] of points.entries()) {
      let best = 0;
      let most = -1;
      for (let cluster = 0; cluster < clusters; cluster++) {
        const cosine = dot(point, centres[cluster]);
        if (cosine <= most) continue;
        best = cluster;
        most = cosine;
      }
      if (best !== membership[at]) moved++;
      membership[at] = best;
      tightness += most;
    }
  }
  return { membership, tightness };
}

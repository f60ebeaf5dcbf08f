import { UndirectedGraph } from "graphology";
import type { Tokens } from "../analysis/types.js";
import { weightedPagerank } from "../graph/rank.js";
import type { Sentence } from "./sentences.js";

/** A step from sentence to sentence takes two edges, so this is about the usual 0.85 for each such step. */
const DAMPING = 0.93;
const PRECISION = 1e-3;

/** A term with the sentences that hold it, and its weight in each. */
export interface Term {
  sentences: number[];
  weights: number[];
}

export interface SentenceVectors {
  terms: Map<string, Term>;
  /** Each sentence's TF-IDF weights, of length 1. */
  vectors: Map<Term, number>[];
}

export function sentenceVectors({ words }: Tokens, sentences: readonly Sentence[]): SentenceVectors {
  const terms = new Map<string, Term>();
  const vectors = sentences.map(({ first, last }, sentence) => {
    const counts = new Map<Term, number>();
    for (let token = first; token < last; token++) {
      for (const text of words[token].terms) {
        const term = terms.get(text) ?? { sentences: [], weights: [] };
        if (term.sentences.length === 0) terms.set(text, term);
        if (!counts.has(term)) term.sentences.push(sentence);
        counts.set(term, (counts.get(term) ?? 0) + 1);
      }
    }
    return counts;
  });
  for (const vector of vectors) {
    let squares = 0;
    for (const [term, count] of vector) {
      const weight = (1 + Math.log(count)) * Math.log(1 + sentences.length / term.sentences.length);
      vector.set(term, weight);
      squares += weight ** 2;
    }
    for (const [term, weight] of vector) {
      vector.set(term, weight / Math.sqrt(squares));
      term.weights.push(weight / Math.sqrt(squares));
    }
  }
  return { terms, vectors };
}

/** The cosine of a vector with each sentence that shares a term with it. */
export function likenesses(vector: Map<Term, number>): Map<number, number> {
  const cosines = new Map<number, number>();
  for (const [{ sentences, weights }, weight] of vector) {
    for (const [at, sentence] of sentences.entries()) {
      cosines.set(sentence, (cosines.get(sentence) ?? 0) + weight * weights[at]);
    }
  }
  return cosines;
}

/**
 * Each sentence's TextRank (Mihalcea and Tarau 2004). An edge for every pair of like sentences would take quadratic
 * time, so sentences are joined through their terms. A sentence's edges still add up to the sum of its cosines.
 */
export function rankSentences({ terms, vectors }: SentenceVectors): number[] {
  const graph = new UndirectedGraph<object, { weight: number }>();
  const keys = vectors.map((_, sentence) => graph.addNode(`s${sentence}`));
  for (const { sentences, weights } of terms.values()) {
    if (sentences.length < 2) continue;
    const key = graph.addNode(`t${graph.order}`);
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [at, sentence] of sentences.entries()) {
      graph.addEdgeWithKey(`e${graph.size}`, keys[sentence], key, { weight: weights[at] * (total - weights[at]) });
    }
  }
  const ranks = weightedPagerank(graph, DAMPING, PRECISION / graph.order);
  return keys.map((key) => ranks[key]);
}

/** BM25's inverse document frequency, in Lucene's form, which is never negative. */
export function inverseFrequency(documents: number, frequency: number): number {
  return Math.log(1 + (Math.max(0, documents - frequency) + 0.5) / (frequency + 0.5));
}

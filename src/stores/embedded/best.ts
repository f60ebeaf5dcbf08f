export interface Scored {
  document: number;
  score: number;
}

/** Equal scores go to the document that was indexed first. */
export function byScore(first: Scored, second: Scored): number {
  return second.score - first.score || first.document - second.document;
}

/** Keeps the `limit` best of what it is offered, in a binary heap with the worst of them on top. */
export class Best {
  /** No lower score can get in. Scores must be positive. */
  floor = Number.MIN_VALUE;
  readonly #limit: number;
  readonly #heap: Scored[] = [];

  constructor(limit: number) {
    this.#limit = limit;
  }

  offer(document: number, score: number): void {
    if (score >= this.floor) this.#insert({ document, score });
  }

  sorted(): Scored[] {
    return this.#heap.toSorted(byScore);
  }

  #insert(entry: Scored): void {
    const heap = this.#heap;
    if (heap.length < this.#limit) {
      if (heap.push(entry) < this.#limit) return;
      // A list sorted worst first is a valid heap.
      heap.sort((first, second) => byScore(second, first));
    } else if (byScore(entry, heap[0]) < 0) {
      let place = 0;
      for (let child = 1; child < heap.length; child = 2 * place + 1) {
        if (child + 1 < heap.length && byScore(heap[child + 1], heap[child]) > 0) child++;
        if (byScore(heap[child], entry) < 0) break;
        heap[place] = heap[child];
        place = child;
      }
      heap[place] = entry;
    }
    this.floor = heap[0].score;
  }
}

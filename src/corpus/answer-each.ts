import { checkText } from "../analysis/check-text.js";
import type { DocumentSource, Problem } from "../documents/types.js";
import { InputError } from "../support/errors.js";
import type { DocumentId } from "./store.js";

export type Stream<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface CorpusDocument {
  id: DocumentId;
  title?: string;
  text: string;
  tags?: string[];
  /** Where it was read; messages prefer it to the id. */
  place?: string;
  /** Set by `readDocuments`. It tells an id that somebody chose from one that is only a path or a line. */
  source?: DocumentSource;
}

export interface StreamOptions {
  /** Hears of each document that cannot be analysed. Without it, the first is thrown as an InputError. */
  onProblem?(problem: Problem): void;
}

/** Hides a server's latency without flooding it. */
const IN_FLIGHT = 8;

/** Asks about several documents at once, and yields each answer in input order as soon as it is there. */
export async function* answerEach<Document extends CorpusDocument, Answer>(
  documents: Stream<Document>,
  { onProblem }: StreamOptions,
  ask: (document: Document) => Promise<Answer>,
): AsyncGenerator<Answer> {
  async function* checked(): AsyncGenerator<Document> {
    for await (const document of documents) {
      try {
        checkText(document);
        yield document;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const place = document.place ?? String(document.id);
        if (!onProblem) throw new InputError(`${place}: ${error.message}`, { cause: error });
        onProblem({ place, cause: error.message });
      }
    }
  }

  const input = checked();
  const running: Promise<Answer>[] = [];
  try {
    for (;;) {
      const next = awaitedLater(input.next());
      while (running.length >= IN_FLIGHT || (running.length > 0 && (await isFirst(running[0], next)))) {
        yield await running.splice(0, 1)[0];
      }
      const { done, value } = await next;
      if (done) break;
      running.push(awaitedLater(ask(value)));
    }
    for (const answer of running) yield await answer;
  } finally {
    // Not awaited: the input may be waiting for a line that never comes.
    awaitedLater(input.return(undefined));
  }
}

function isFirst(promise: Promise<unknown>, rival: Promise<unknown>): Promise<boolean> {
  return Promise.race([promise.then(() => true), rival.then(() => false)]);
}

/** A failure is raised when its turn comes; until then it must not count as unhandled. */
function awaitedLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}

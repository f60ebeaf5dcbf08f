import { fieldValue, readRecords } from "../documents/index.js";
import { InputError } from "../support/errors.js";
import type { Predictor } from "./evaluate.js";
import { type ProblemListener, phrasesIn, reportAt } from "./phrase-lists.js";

/**
 * Reads `{ id, keyphrases }` records, as `extract` writes them, for `evaluateKeyphrases`. An id that is a file's path
 * also answers to its base name. Records that share an id go to the documents with that id in turn, so one file can
 * cover sets whose ids collide.
 */
export async function readPredictions(path: string, options: { onProblem?: ProblemListener } = {}): Promise<Predictor> {
  const byId = new Map<string, string[][]>();
  const byBaseName = new Map<string, string[][]>();
  for await (const { place, fields } of readRecords(path, { onProblem: options.onProblem })) {
    try {
      const id = fieldValue(fields, "id");
      if (typeof id !== "string" && typeof id !== "number") throw new InputError('expected an "id"');
      const phrases = phrasesIn(fields);
      enqueue(byId, String(id), phrases);
      const baseName = String(id).match(/(?:^|[\\/])([^\\/]+)\.(txt|abstr)$/)?.[1];
      if (baseName !== undefined) enqueue(byBaseName, baseName, phrases);
    } catch (error) {
      reportAt(place, error, options.onProblem);
    }
  }
  for (const queue of [...byId.values(), ...byBaseName.values()]) queue.reverse();

  return ({ documents }) => {
    const found = documents.map(({ id }) => (byId.get(String(id)) ?? byBaseName.get(String(id)))?.pop());
    if (found.some((phrases) => phrases !== undefined)) return found;
    throw new InputError(`${path} has no prediction for any of its ids, such as ${JSON.stringify(documents[0].id)}`);
  };
}

function enqueue(queues: Map<string, string[][]>, id: string, phrases: string[]): void {
  const queue = queues.get(id);
  if (queue) queue.push(phrases);
  else queues.set(id, [phrases]);
}

import { fieldValue, readRecords } from "../documents/index.js";
import { InputError } from "../support/errors.js";
import type { Predictor } from "./evaluate.js";
import { findPhrasesField, type ProblemListener, phrasesIn, reportAt } from "./phrase-lists.js";

/** The names of a column that holds one phrase a row, as in the CSV of `extract`. */
const ONE_PHRASE = ["phrase", "keyphrase", "keyword"];

/**
 * Reads `{ id, keyphrases }` records, or runs of `{ id, phrase }` rows, as `extract` writes them. An id that is a file's
 * path also answers to its base name. Lists that share an id go to the documents with that id in turn, so one file can
 * cover sets whose ids collide.
 */
export async function readPredictions(path: string, options: { onProblem?: ProblemListener } = {}): Promise<Predictor> {
  const lists: { id: string; phrases: string[] }[] = [];
  for await (const { place, fields } of readRecords(path, { onProblem: options.onProblem })) {
    try {
      const id = idKey(fieldValue(fields, "id"));
      const phrase = onePhraseIn(fields);
      const last = lists.at(-1);
      if (phrase === undefined) lists.push({ id, phrases: phrasesIn(fields) });
      else if (last?.id === id) last.phrases.push(phrase);
      else lists.push({ id, phrases: [phrase] });
    } catch (error) {
      reportAt(place, error, options.onProblem);
    }
  }
  const example = lists[0]?.id;
  const byId = new Map<string, string[][]>();
  const byBaseName = new Map<string, string[][]>();
  for (const { id, phrases } of lists.reverse()) {
    enqueue(byId, id, phrases);
    const baseName = id.match(/(?:^|[\\/])([^\\/]+)\.(txt|abstr)$/)?.[1];
    if (baseName !== undefined) enqueue(byBaseName, idKey(baseName), phrases);
  }

  return ({ documents }) => {
    if (example === undefined) throw new InputError(`${path} holds no predictions`);
    const found = documents.map(({ id }) => (byId.get(idKey(id)) ?? byBaseName.get(idKey(id)))?.pop());
    if (found.some((phrases) => phrases !== undefined)) return found;
    const [wanted, own] = [documents[0].id, example].map((id) => JSON.stringify(id));
    throw new InputError(
      `${path} has no prediction for any of its ids, such as ${wanted}; the file starts with ${own}`,
    );
  };
}

/** Data frames write the id 7 as 7.0 once their column has a gap. */
function idKey(id: unknown): string {
  if (typeof id !== "string" && typeof id !== "number") throw new InputError('expected an "id"');
  return String(id).replace(/^(\d+)\.0+$/, "$1");
}

function onePhraseIn(fields: Record<string, unknown>): string | undefined {
  if (findPhrasesField(fields) !== undefined) return undefined;
  const value = ONE_PHRASE.map((name) => fieldValue(fields, name)).find((found) => found !== undefined);
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

function enqueue(queues: Map<string, string[][]>, id: string, phrases: string[]): void {
  const queue = queues.get(id);
  if (queue) queue.push(phrases);
  else queues.set(id, [phrases]);
}

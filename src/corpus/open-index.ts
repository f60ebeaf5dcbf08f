import { missingIndex } from "./settings.js";
import type { Store, StoreDescription, TagName, TagNameCount, Term } from "./store.js";

const MAX_CACHED = 200_000;

/** A store known to exist, for one run of questions. Counts are asked for once and then remembered. */
export interface OpenIndex extends StoreDescription {
  store: Store;
  documentFrequencies(terms: Term[]): Promise<number[]>;
  tagNameCounts(names: TagName[]): Promise<TagNameCount[]>;
}

/** A store that gives the very same description again has not changed, so what is remembered of it still holds. */
const opened = new WeakMap<StoreDescription, OpenIndex>();

export async function openIndex(store: Store): Promise<OpenIndex> {
  const description = await store.describe();
  if (!description) throw missingIndex(store.place);
  const earlier = opened.get(description);
  if (earlier?.store === store) return earlier;
  const index = {
    store,
    ...description,
    documentFrequencies: remembered(
      (terms: Term[]) => store.documentFrequencies(terms),
      ({ term, word, exact, languages }) => `${term} ${word} ${exact} ${languages}`,
    ),
    tagNameCounts: remembered(
      (names: TagName[]) => store.tagNameCounts(names),
      ({ tag }) => tag,
    ),
  };
  opened.set(description, index);
  return index;
}

function remembered<Question, Answer>(
  ask: (questions: Question[]) => Promise<Answer[]>,
  keyOf: (question: Question) => string,
): (questions: Question[]) => Promise<Answer[]> {
  const known = new Map<string, Answer>();
  return async (questions) => {
    const keys = questions.map(keyOf);
    const answers = keys.map((key) => known.get(key));
    const open = [...keys.keys()].filter((position) => answers[position] === undefined);
    if (open.length > 0) {
      const fresh = await ask(open.map((position) => questions[position]));
      if (known.size > MAX_CACHED) known.clear();
      for (const [index, position] of open.entries()) {
        answers[position] = fresh[index];
        known.set(keys[position], fresh[index]);
      }
    }
    return answers as Answer[];
  };
}

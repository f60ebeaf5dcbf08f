import { fold } from "../fold.js";
import { piecesOf } from "../fragments.js";
import type { Topic } from "./topics.js";
import { chance, TOPIC_WEIGHTS } from "./weights.js";

/** A list has at most so many tags for the square root of the documents: 50 for 100, 500 for 10,000. */
const TAGS_A_ROOT = 5;
const MOST_TAGS = 500;
/** A tag is worth more the more documents it joins. */
const SUPPORT_POWER = 0.3;
/** Phrases far less likely than the best few are left out, even if the list has room. */
const LEAST_SHARE_OF_BEST = 0.1;

/** A phrase in more of the documents than this, such as the site's own name, tells none of them apart. */
const EVERYWHERE = { share: 0.7, ofAtLeast: 20 };
/** A word is left to a longer tag that is prominent in this share of its documents: `release` to `V8 release`. */
const COVERED_SHARE = 0.7;

/** A short list of tags for so many documents, likeliest first, each with its other names. */
export function findVocabulary(topics: Topic[], count: number): Map<string, string[]> {
  const size = Math.min(MOST_TAGS, Math.ceil(TAGS_A_ROOT * Math.sqrt(count)));
  const ranked = topics
    .filter(({ holding }) => count < EVERYWHERE.ofAtLeast || holding.size <= EVERYWHERE.share * count)
    .map((topic) => ({
      ...topic,
      folded: fold(topic.key).trim().split(" "),
      score: chance(topic.features, TOPIC_WEIGHTS) * topic.rows.length ** SUPPORT_POWER,
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 3 * size);
  const least = LEAST_SHARE_OF_BEST * (ranked[Math.floor(size / 10)] ?? ranked[0])?.score;
  const likely = ranked.slice(0, size).filter(({ score }) => score >= least);
  const covered = coveredTopics(likely);
  const tags = new Map<Folded, string[]>();
  for (const [rank, topic] of ranked.entries()) {
    const same = [...tags.keys()].find((tag) => areOne(tag, topic));
    if (same) tags.get(same)?.push(topic.spelling);
    else if (rank < likely.length && !covered.has(topic)) tags.set(topic, []);
  }
  return new Map(Array.from(tags, ([{ spelling }, others]) => [spelling, others]));
}

type Folded = Topic & { folded: string[] };

function coveredTopics(topics: Topic[]): Set<Topic> {
  const byKey = new Map(topics.map((topic) => [topic.key, topic]));
  const covers = ({ rows }: Topic, piece: Topic): boolean => {
    const own = new Set(rows);
    return rows.length > 1
      ? piece.rows.filter((row) => own.has(row)).length >= COVERED_SHARE * piece.rows.length
      : piece.rows.length === 1;
  };
  return new Set(
    topics.flatMap((topic) =>
      piecesOf(topic.key)
        .flatMap((key) => byKey.get(key) ?? [])
        .filter((piece) => covers(topic, piece)),
    ),
  );
}

/** Whether two phrases name one thing: `Web Assembly` and `WebAssembly`, `garbage collection`, `garbage collector` and `GC`. */
function areOne(first: Folded, second: Folded): boolean {
  if (first.folded[0][0] !== second.folded[0][0]) return false;
  const [short, long] = first.key.length < second.key.length ? [first, second] : [second, first];
  if (short.folded.join("") === long.folded.join("")) return true;
  if (long.folded.length < 2) return false;
  const isDerived = short.folded.length === long.folded.length && /^\p{L}{1,3}$/u.test(long.key.replace(short.key, ""));
  const isClipped = /.\p{Lu}/u.test(short.spelling) && short.folded.length === 1 && clips(short.folded[0], long.folded);
  if (!isDerived && !isClipped) return false;
  // Letters fit many names by chance, so the documents must bear them out.
  const together = [...short.holding].filter((row) => long.holding.has(row)).length;
  return together >= Math.min(short.holding.size, long.holding.size) / 3;
}

/** Whether a word is made of the beginnings of other words: `gc`, `regexp`. */
function clips(word: string, [first, ...rest]: string[]): boolean {
  if (first === undefined) return word === "";
  for (let length = 1; length <= word.length && first.startsWith(word.slice(0, length)); length++) {
    if (clips(word.slice(length), rest)) return true;
  }
  return false;
}

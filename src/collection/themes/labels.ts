import { isHead } from "../../analysis/types.js";
import { isSymbol } from "../fragments.js";
import { type DocumentWords, sampleOf } from "../words/collection-words.js";
import { type PhraseWalk, phraseWalk } from "../words/phrase-walk.js";
import { classOf } from "../words/token.js";
import type { Form } from "../words/words-task.js";
import { commonestSpelling, endsClause, type Occurrence, shareOf, stopWordBinder } from "./occurrences.js";

const PHRASES = 6;
const SHORTLIST = 40;
const DOCUMENTS_READ = 15_000;
/** What a phrase of one, two and three words is worth: `lost bag` says more than `bag`. */
const WORTH_BY_LENGTH = [0, 1, 3.5, 4];
/** The share of its score that a phrase loses without a noun, cut from a longer noun phrase, or with stop words inside. */
const COST = { nounlessWord: 0.7, nounlessPhrase: 0.45, cut: 0.6, loose: 0.3 };
/** A phrase that scores less than this share of its group's best is an accident. */
const LEAST_SHARE = 0.03;
const TITLE_BONUS = 1;
interface Candidate {
  stems: number[];
  score: number;
  occurrences: Occurrence[];
}

/** The phrases that name each group, best first. No two groups start with the same, unless one has no other. */
export function labelGroups(forms: Form[], groups: DocumentWords[][]): string[][] {
  const total = groups.reduce((sum, { length }) => sum + length, 0);
  const samples = groups.map((group) =>
    sampleOf(group, Math.max(50, Math.ceil((DOCUMENTS_READ * group.length) / total))),
  );
  const documents = samples.flat();
  const groupOf = samples.flatMap((sample, group) => sample.map(() => group));
  const phrases = phraseWalk(forms, documents);
  const shortlists = shortlistsOf(
    phrases,
    documents,
    groupOf,
    samples.map(({ length }) => length),
  );
  phrases.walk((phrase, document, first, last) => {
    shortlists[groupOf[document]].get(phrase)?.occurrences.push({ tokens: documents[document].tokens, first, last });
  });
  const withStopWord = stopWordBinder(forms, documents);
  const lists = shortlists.map((shortlist) => {
    const candidates = Array.from(shortlist.values(), ({ stems, score, occurrences: own }) => {
      const bound = withStopWord(own);
      const length = stems.length + (bound ? 1 : 0);
      const gain = bound && stems.length === 1 ? (WORTH_BY_LENGTH[2] * bound.length) / own.length : 1;
      return { stems, score: score * gain * formWorth(bound ?? own, length), occurrences: bound ?? own };
    });
    return distinct(candidates.sort((a, b) => b.score - a.score))
      .map(({ occurrences, score }) => ({ text: commonestSpelling(forms, occurrences), score }))
      .filter(({ text }) => !isSymbol(text));
  });

  // A phrase that several groups want goes to the one that it describes best.
  const labels = new Map<number, string>();
  const taken = new Set<string>();
  const claims = lists.flatMap((list, group) => list.map((phrase) => ({ ...phrase, group })));
  for (const { text, group } of claims.sort((a, b) => b.score - a.score)) {
    if (labels.has(group) || taken.has(text.toLowerCase())) continue;
    labels.set(group, text);
    taken.add(text.toLowerCase());
  }
  return lists.map((list, group) => {
    const texts = list.map(({ text }) => text);
    return [...new Set([labels.get(group) ?? [], texts].flat())].slice(0, PHRASES);
  });
}

/** For each group, the phrases that many of its documents hold and few others do. */
function shortlistsOf(
  phrases: PhraseWalk,
  documents: DocumentWords[],
  groupOf: number[],
  sizes: number[],
): Map<number, Candidate>[] {
  const frequencies = new Int32Array(phrases.capacity);
  const lastSeen = new Int32Array(phrases.capacity).fill(-1);
  phrases.walk((phrase, document) => {
    if (lastSeen[phrase] !== document) frequencies[phrase]++;
    lastSeen[phrase] = document;
  });
  lastSeen.fill(-1);
  const tallies = sizes.map(() => new Map<number, { documents: number; titles: number }>());
  phrases.walk((phrase, document, first) => {
    if (frequencies[phrase] < 2 || lastSeen[phrase] === document) return;
    lastSeen[phrase] = document;
    const own = tallies[groupOf[document]];
    const tally = own.get(phrase) ?? { documents: 0, titles: 0 };
    if (tally.documents++ === 0) own.set(phrase, tally);
    if (first < documents[document].titleLength) tally.titles++;
  });
  return tallies.map((own, group) => {
    const scored = Array.from(own, ([phrase, { documents: holders, titles }]): [number, Candidate] => {
      const stems = phrases.stemsOf(phrase);
      const elsewhere = (frequencies[phrase] - holders) / Math.max(1, documents.length - sizes[group]);
      // Less one, because a phrase of a single document describes no group.
      const excess = (holders - 0.99) / sizes[group] - elsewhere;
      const precision = holders / frequencies[phrase];
      const worth = WORTH_BY_LENGTH[stems.length] * (1 + (TITLE_BONUS * titles) / holders);
      return [phrase, { stems, score: excess * Math.sqrt(precision) * worth, occurrences: [] }];
    });
    return new Map(scored.sort((a, b) => b[1].score - a[1].score).slice(0, SHORTLIST));
  });
}

/** Prefers phrases that can stand alone: nouns, and runs that no longer noun phrase carries on. */
function formWorth(occurrences: Occurrence[], words: number): number {
  const hasNoun = shareOf(occurrences, ({ tokens, first, last }) =>
    tokens.subarray(first, last + 1).some((token) => isHead(classOf(token))),
  );
  const isCut = shareOf(
    occurrences,
    ({ tokens, last }) => !endsClause(tokens, last) && isHead(classOf(tokens[last + 1])),
  );
  const isLoose = shareOf(occurrences, ({ first, last }) => last - first >= words);
  const nounless = words === 1 ? COST.nounlessWord : COST.nounlessPhrase;
  return (1 - nounless * (1 - hasNoun)) * (1 - COST.cut * isCut) * (1 - COST.loose * isLoose);
}

/** Keeps the candidates that bring a word which no better one has. */
function distinct(candidates: Candidate[]): Candidate[] {
  const said = new Set<number>();
  return candidates.filter(({ stems, score }, rank) => {
    if ((rank > 0 && score < LEAST_SHARE * candidates[0].score) || stems.every((stem) => said.has(stem))) return false;
    for (const stem of stems) said.add(stem);
    return true;
  });
}

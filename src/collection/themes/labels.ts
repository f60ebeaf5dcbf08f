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
/** A phrase in less of its group than this earns only part of that worth. */
const TYPICAL_SHARE = 0.12;
/** The share of its score that a phrase loses without a noun, cut from a longer noun phrase, or with stop words inside. */
const COST = { nounlessWord: 0.7, nounlessPhrase: 0.45, cut: 0.6, loose: 0.3 };
/** A phrase that scores less than this share of its group's best is an accident. */
const LEAST_SHARE = 0.03;
/** `Re`, `et`: too short to name anything, unlike `AI`. */
const ABBREVIATED = /^\p{LC}\p{Ll}$/u;
const TITLE_PROMINENCE = 2;
/** The mentions that make a phrase fully prominent in a text. */
const MENTIONS = { everyWords: 80, most: 8 };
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
      .filter(({ text }) => !ABBREVIATED.test(text) && !isSymbol(text));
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
  const everywhere = new Float32Array(phrases.capacity);
  walkDocuments(phrases, documents, (phrase, _, prominence) => {
    frequencies[phrase]++;
    everywhere[phrase] += prominence;
  });
  const tallies = sizes.map(() => new Map<number, { holders: number; here: number }>());
  walkDocuments(phrases, documents, (phrase, document, prominence) => {
    if (frequencies[phrase] < 2) return;
    const own = tallies[groupOf[document]];
    const tally = own.get(phrase) ?? { holders: 0, here: 0 };
    if (tally.holders++ === 0) own.set(phrase, tally);
    tally.here += prominence;
  });
  return tallies.map((own, group) => {
    const scored: [number, Candidate][] = [];
    for (const [phrase, { holders, here }] of own) {
      if (holders < 2) continue;
      const stems = phrases.stemsOf(phrase);
      const elsewhere = (everywhere[phrase] - here) / Math.max(1, documents.length - sizes[group]);
      // Less one document's part, since a small group shares some phrases by chance.
      const excess = (here - here / holders) / sizes[group] - elsewhere;
      const typical = Math.min(1, (holders - 1) / sizes[group] / TYPICAL_SHARE);
      const worth = Math.sqrt(typical) * (1 + (WORTH_BY_LENGTH[stems.length] - 1) * typical);
      scored.push([phrase, { stems, score: excess * Math.sqrt(here / everywhere[phrase]) * worth, occurrences: [] }]);
    }
    return new Map(scored.sort((a, b) => b[1].score - a[1].score).slice(0, SHORTLIST));
  });
}

/** Visits each phrase once a document, with how prominent it is there: one mention in a long text counts for little. */
function walkDocuments(
  phrases: PhraseWalk,
  documents: DocumentWords[],
  visit: (phrase: number, document: number, prominence: number) => void,
): void {
  const counts = new Int32Array(phrases.capacity);
  const isInTitle = new Uint8Array(phrases.capacity);
  let present: number[] = [];
  let current = 0;
  function flush(): void {
    for (const phrase of present) {
      const needed = Math.min(MENTIONS.most, documents[current].tokens.length / MENTIONS.everyWords);
      visit(phrase, current, isInTitle[phrase] ? TITLE_PROMINENCE : Math.min(1, counts[phrase] / needed));
      counts[phrase] = 0;
      isInTitle[phrase] = 0;
    }
    present = [];
  }
  phrases.walk((phrase, document, first) => {
    if (document !== current) flush();
    current = document;
    if (counts[phrase]++ === 0) present.push(phrase);
    if (first < documents[document].titleLength) isInTitle[phrase] = 1;
  });
  flush();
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

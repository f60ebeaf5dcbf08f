import { InputError } from "../../support/errors.js";
import { checkOptions, checkValue, flag, oneOf, type Rules, wholeNumber } from "../../support/rules.js";
import { isPersonField, nameWords } from "../counts/field-values.js";
import {
  type CountedPhrase,
  countsRule,
  type Group,
  hasWords,
  mainLanguage,
  type PhraseCounts,
  shownSpelling,
} from "../counts/phrase-counts.js";
import { checkReference } from "../counts/settings.js";
import { usualSpelling } from "../counts/spellings.js";
import { rowOf, type Tally } from "../counts/tallies.js";
import { TallyTable } from "../counts/tally-table.js";
import { compareText } from "../fold.js";
import { fragmentHolders, isSymbol } from "../fragments.js";
import { stemKey } from "../typed-key.js";
import { evidenceOf, generalEnglish, otherCounts, type Reference, restOf, type Usage } from "./references.js";

export const MEASURES = ["log-likelihood", "ratio"] as const;

export interface DistinctiveOptions {
  /** Phrases a group. Default 10. */
  top?: number;
  /** Default `log-likelihood`. `ratio` is the plain ratio of frequencies, which rewards rare phrases. */
  measure?: (typeof MEASURES)[number];
  /** The fewest occurrences in the group. Default 2. */
  minCount?: number;
  minWords?: number;
  /** Default: the documents outside the group, or general English where there are none. */
  reference?: PhraseCounts | "general";
  /** Adds `points` to each result. */
  points?: boolean;
}

export interface DistinctivePhrase {
  phrase: string;
  score: number;
  count: number;
}

/** Frequencies are shares of words. */
export interface FrequencyPoint {
  phrase: string;
  count: number;
  frequency: number;
  /** 0 for what the reference lacks. */
  referenceFrequency: number;
  /** General English has no figures for phrases: `referenceFrequency` is then the most it can be, its rarest word's. */
  estimated?: true;
  winner: boolean;
}

export interface DistinctiveGroup {
  id: string | number;
  documents: number;
  /** What it was compared with: the other documents, the counts given, or general English. */
  reference: Reference["kind"];
  keyphrases: DistinctivePhrase[];
  /** Every phrase that was considered, the winners first. */
  points?: FrequencyPoint[];
}

interface Scored {
  key: string;
  phrase: CountedPhrase;
  count: number;
  usual: Usage;
  score: number;
}

const distinctiveRules: Rules<DistinctiveOptions> = {
  top: wholeNumber(1),
  measure: oneOf(MEASURES),
  minCount: wholeNumber(1),
  minWords: wholeNumber(1),
  reference: {
    expected: '"general" or phrase counts',
    accepts: (value) => value === "general" || countsRule.accepts(value),
  },
  points: flag,
};

/**
 * The phrases that set each group apart: documents in input order, or a field's groups from the largest down.
 * Counts without groups are one group, with the id "all".
 */
export function distinctive(counts: PhraseCounts, options: DistinctiveOptions = {}): Generator<DistinctiveGroup> {
  checkValue("counts", counts, countsRule);
  checkOptions(options, distinctiveRules);
  if (typeof options.reference === "object") {
    if (options.reference.words === 0) throw new InputError("the reference counts are empty");
    checkReference(counts.settings, options.reference.settings);
  }
  return describeGroups(counts, options);
}

function* describeGroups(counts: PhraseCounts, options: DistinctiveOptions): Generator<DistinctiveGroup> {
  const { top = 10, measure = "log-likelihood", reference: given } = options;
  const fixed = typeof given === "object" ? otherCounts(given) : generalEnglish();
  const language = mainLanguage(counts);
  for (const group of groupsInOrder(counts)) {
    const reference = given === undefined && group.words < counts.words ? restOf(counts, group) : fixed;
    const scored = scorePhrases(counts, group, reference, options);
    const ranked = scored.filter(({ score }) => score > 0).sort(byScore);
    const winners = measure === "ratio" ? ranked.slice(0, top) : distinctIdeas(ranked, top, language);
    yield {
      id: nameOf(group),
      documents: group.documents,
      reference: reference.kind,
      keyphrases: winners.map(({ phrase, score, count }) => ({
        phrase: shownSpelling(counts, phrase),
        score: Number(score.toPrecision(6)),
        count,
      })),
      ...(options.points && { points: pointsOf(counts, winners, scored, group, reference) }),
    };
  }
}

function groupsInOrder(counts: PhraseCounts): Group[] {
  const groups = [...counts.groups.values()];
  if (counts.settings.by !== undefined) {
    return groups.sort((a, b) => b.documents - a.documents || compareText(String(nameOf(a)), String(nameOf(b))));
  }
  if (groups.length > 0 || counts.documents === 0) return groups;
  const { documents, words } = counts;
  const all: Group = { names: [["all", documents]], documents, words, tallies: new TallyTable() };
  all.tallies.append(counts.phrases.flatMap((phrase) => rowOf(phrase.id, phrase)));
  return [all];
}

function nameOf({ names }: Group): string | number {
  return names.reduce((best, name) => {
    return (name[1] - best[1] || compareText(JSON.stringify(name[0]), JSON.stringify(best[0]))) > 0 ? name : best;
  })[0];
}

function scorePhrases(counts: PhraseCounts, group: Group, reference: Reference, options: DistinctiveOptions): Scored[] {
  const { measure, minCount = 2, minWords = 1 } = options;
  const isOwnName = ownNameTest(group, counts.settings.by);
  const scored: Scored[] = [];
  for (const [id, own] of group.tallies) {
    const phrase = counts.phrases[id];
    if (own.count < minCount || !isWellFormed(phrase, own) || !hasWords(phrase, minWords) || isOwnName(phrase))
      continue;
    const usual = reference.usage(phrase, own);
    const score =
      measure === "ratio"
        ? own.count / group.words / ((usual.count || 0.5) / reference.words)
        : logLikelihood(sharedEvidence(own, group), group.words, usual.evidence, reference.words) * independence(own);
    scored.push({ key: phrase.key, phrase, count: own.count, usual, score });
  }
  return scored;
}

/** What a single document is about says little of a larger group, so one document's share of that is left out. */
function sharedEvidence(own: Tally, group: Group): number {
  const evidence = evidenceOf(own);
  return group.documents > 1 ? evidence - (evidence - own.passages) / own.documents : evidence;
}

/** Dunning's (1993) G² in the form of Rayson and Garside (2000); 0 for what is no commoner here than there. */
function logLikelihood(here: number, wordsHere: number, there: number, wordsThere: number): number {
  const rate = (here + there) / (wordsHere + wordsThere);
  if (here <= rate * wordsHere) return 0;
  const part = (seen: number, words: number): number => (seen > 0 ? seen * Math.log(seen / (rate * words)) : 0);
  return 2 * (part(here, wordsHere) + part(there, wordsThere));
}

/** Less than 1 for what is mostly a verb, a modifier or a part of longer phrases. */
function independence({ whole, count }: Tally): number {
  return Math.sqrt((whole + 1) / (count + 1));
}

/** A noun phrase that stands alone at least once, or one word that is not a verb: "gluten-free", "frozen". */
function isWellFormed(phrase: CountedPhrase, { whole }: Tally): boolean {
  return whole > 0 || (2 * phrase.verbs < phrase.count && !usualSpelling(phrase).includes(" "));
}

/** Ms Baker's name is no topic of hers, but a baker may be. */
function ownNameTest({ names }: Group, by: string | undefined): (phrase: CountedPhrase) => boolean {
  if (by === undefined || !isPersonField(by)) return () => false;
  const ownWords = new Set(names.flatMap(([name]) => nameWords(String(name))));
  return (phrase) => {
    const capitalised = usualSpelling(phrase).match(/(?<!\p{L})[\p{Lu}\p{Lo}]\p{L}+/gu) ?? [];
    return capitalised.some((word) => ownWords.has(word.toLowerCase()));
  };
}

function byScore(first: Scored, second: Scored): number {
  return second.score - first.score || compareText(first.key, second.key);
}

/** A fragment gives its place to the phrase that holds it, and only the best form of a word (bake, baking) stays. */
function distinctIdeas(ranked: Scored[], top: number, language: string): Scored[] {
  const pool = ranked.slice(0, 5 * top + 100);
  const holders = fragmentHolders(pool);
  const winners = new Map<string, Scored>();
  for (const candidate of pool) {
    let whole = candidate;
    for (let holder = holders.get(whole); holder; holder = holders.get(whole)) whole = holder;
    const spelling = usualSpelling(whole.phrase);
    const idea = stemKey(spelling, language);
    if (winners.has(idea) || isSymbol(spelling)) continue;
    if (winners.set(idea, { ...whole, score: candidate.score }).size === top) break;
  }
  return [...winners.values()];
}

function pointsOf(
  counts: PhraseCounts,
  winners: Scored[],
  scored: Scored[],
  group: Group,
  reference: Reference,
): FrequencyPoint[] {
  const won = new Set(winners.map(({ phrase }) => phrase));
  const others = scored.filter(({ phrase }) => !won.has(phrase)).sort(byScore);
  return [...winners, ...others].map(({ phrase, count, usual }) => ({
    phrase: shownSpelling(counts, phrase),
    count,
    frequency: count / group.words,
    referenceFrequency: (usual.bound ?? usual.count) / reference.words,
    ...(usual.bound ? { estimated: true } : {}),
    winner: won.has(phrase),
  }));
}

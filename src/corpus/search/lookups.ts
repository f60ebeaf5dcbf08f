import type { OpenIndex } from "../open-index.js";
import { FORMAT_ONE, type IndexSettings, type Term } from "../store.js";
import { chainFor } from "../terms/chain.js";
import { accentedForms, fold } from "../terms/fold.js";

const MOST_REMEMBERED = 50_000;

/** How a term of the index answers to a word of a query. */
export type Closeness = "exact" | "unaccented" | "number" | "stem";

export interface Match {
  term: Term;
  closeness: Closeness;
  /** Documents that hold the term, and the same without regard to their language. */
  frequency: number;
  anyFrequency: number;
}

export interface Lookup {
  text: string;
  /** As typed. */
  spelling: string;
  /** What to look for: its stems, its exact forms, or both. A stand-in may be a stem already. */
  as: "stem" | "exact" | "both" | "stand-in";
}

const remembered = new WeakMap<OpenIndex, Map<string, Match[]>>();

/** What the index holds for each word, in every language that it has: a query is too short to tell its own. */
export async function lookUp(index: OpenIndex, lookups: Lookup[]): Promise<Match[][]> {
  let known = remembered.get(index);
  if (!known || known.size > MOST_REMEMBERED) {
    known = new Map();
    remembered.set(index, known);
  }
  const found: Match[][] = [];
  const fresh = new Map<string, Match[]>();
  const asked: Term[] = [];
  for (let at = 0; at < lookups.length; at++) {
    const { text, spelling, as } = lookups[at];
    const name = `${as} ${text} ${spelling}`;
    let matches = known.get(name) ?? fresh.get(name);
    if (!matches) {
      matches = candidatesFor(index, lookups[at]);
      fresh.set(name, matches);
      ask(matches, asked);
    }
    found.push(matches);
  }
  const frequencies = asked.length > 0 ? await index.store.documentFrequencies(asked) : [];
  let next = 0;
  fresh.forEach((matches, name) => {
    next = keepHeld(matches, frequencies, next);
    known.set(name, matches);
  });
  return found;
}

function ask(candidates: Match[], asked: Term[]): void {
  for (let at = 0; at < candidates.length; at++) {
    const { term } = candidates[at];
    asked.push(term);
    if (term.languages) asked.push({ ...term, languages: undefined });
  }
}

/** Reads the answers to `ask` from `start` on, and drops what no document holds. Returns where the answers end. */
function keepHeld(candidates: Match[], frequencies: number[], start: number): number {
  let next = start;
  let kept = 0;
  for (let at = 0; at < candidates.length; at++) {
    const match = candidates[at];
    match.frequency = frequencies[next++];
    match.anyFrequency = match.term.languages ? frequencies[next++] : match.frequency;
    if (match.frequency > 0) candidates[kept++] = match;
  }
  candidates.length = kept;
  return next;
}

function candidate(term: string, word: string, closeness: Closeness, exact: boolean, languages?: string[]): Match {
  return { term: { term, word, exact, languages }, closeness, frequency: 0, anyFrequency: 0 };
}

function candidatesFor(index: OpenIndex, lookup: Lookup): Match[] {
  const { languages = [FORMAT_ONE] } = index;
  const hasOld = languages.includes(FORMAT_ONE);
  const candidates: Match[] = [];
  if (hasOld) candidates.push(...formatOneStems(index.settings, languages, lookup));
  if (hasOld && languages.length === 1) return candidates;
  if (lookup.as !== "exact") candidates.push(...stemsOf(index.settings, languages, lookup));
  if (lookup.as !== "stem") candidates.push(...exactForms(lookup));
  if (lookup.as === "both" || lookup.as === "stand-in") candidates.push(...numberForms(index.settings, lookup));
  return candidates;
}

/** The stem is all that such a document has, so it cannot lose by it. */
function formatOneStems(settings: IndexSettings, languages: string[], { text, spelling, as }: Lookup): Match[] {
  const { stem } = chainFor(settings).keys(text);
  const terms = as === "stand-in" && stem !== text ? [stem, text] : [stem];
  return terms.map((term) =>
    candidate(term, spelling, "exact", false, languages.length > 1 ? [FORMAT_ONE] : undefined),
  );
}

function stemsOf(settings: IndexSettings, languages: string[], { text, spelling }: Lookup): Match[] {
  // A stop word has a stem only where capitals made it a name.
  const word = chainFor(settings).keys(text).isStop ? text.toUpperCase() : text;
  const languagesByStem = new Map<string, string[]>();
  for (const language of languages) {
    const keys = language === FORMAT_ONE ? undefined : chainFor(settings, language).keys(word);
    if (keys && !keys.isStop) languagesByStem.set(keys.stem, [...(languagesByStem.get(keys.stem) ?? []), language]);
  }
  return Array.from(languagesByStem, ([stem, among]) =>
    candidate(stem, spelling, "stem", false, among.length < languages.length ? among : undefined),
  );
}

function exactForms({ text, spelling }: Lookup): Match[] {
  const forms = [...accentedForms(text), fold(text)];
  const matches: Match[] = [];
  for (let at = 0; at < forms.length; at++) {
    matches.push(candidate(forms[at], spelling, at === 0 ? "exact" : "unaccented", true));
  }
  return matches;
}

function numberForms(settings: IndexSettings, { text, spelling }: Lookup): Match[] {
  const chain = chainFor(settings);
  if (chain.keys(text.toLowerCase()).isStop) return [];
  return otherNumbers(fold(text))
    .filter((other) => chain.keys(other).lemma === chain.keys(text).lemma)
    .map((other) => candidate(other, spelling, "number", true));
}

/** What may be the word's plural or singular. The caller checks. */
function otherNumbers(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [];
  if (word.endsWith("ies")) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  if (/(?:[osxz]|[cs]h)es$/.test(word)) return [word.slice(0, -2), word.slice(0, -1)];
  if (/[^s]s$/.test(word)) return [word.slice(0, -1)];
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  return /(?:[osxz]|[cs]h)$/.test(word) ? [`${word}es`, `${word}s`] : [`${word}s`];
}

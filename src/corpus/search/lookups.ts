import type { OpenIndex } from "../open-index.js";
import { FORMAT_ONE, type Term } from "../store.js";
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
  const names = lookups.map(({ text, spelling, as }) => `${as} ${text} ${spelling}`);
  const fresh = new Map<string, Match[]>();
  const asked: Term[] = [];
  for (let at = 0; at < lookups.length; at++) {
    if (known.has(names[at]) || fresh.has(names[at])) continue;
    const candidates = candidatesFor(index, lookups[at]);
    fresh.set(names[at], candidates);
    for (const { term } of candidates) {
      asked.push(term);
      if (term.languages) asked.push({ ...term, languages: undefined });
    }
  }
  const frequencies = asked.length > 0 ? await index.store.documentFrequencies(asked) : [];
  let next = 0;
  for (const [name, candidates] of fresh) {
    for (const match of candidates) {
      match.frequency = frequencies[next++];
      match.anyFrequency = match.term.languages ? frequencies[next++] : match.frequency;
    }
    known.set(
      name,
      candidates.filter(({ frequency }) => frequency > 0),
    );
  }
  return names.map((name) => known.get(name) as Match[]);
}

function candidatesFor(index: OpenIndex, { text, spelling, as }: Lookup): Match[] {
  const { settings, languages = [FORMAT_ONE] } = index;
  const main = chainFor(settings);
  const candidates: Match[] = [];
  function add(term: string, closeness: Closeness, exact: boolean, among?: string[]): void {
    const languagesOfTerm = among && among.length < languages.length ? among : undefined;
    candidates.push({
      term: { term, word: spelling, exact, languages: languagesOfTerm },
      closeness,
      frequency: 0,
      anyFrequency: 0,
    });
  }

  if (languages.includes(FORMAT_ONE)) {
    // The stem is all that such a document has, so it cannot lose by it.
    const { stem } = main.keys(text);
    add(stem, "exact", false, [FORMAT_ONE]);
    if (as === "stand-in" && stem !== text) add(text, "exact", false, [FORMAT_ONE]);
    if (languages.length === 1) return candidates;
  }
  if (as !== "exact") {
    // A stop word has a stem only where capitals made it a name.
    const word = main.keys(text).isStop ? text.toUpperCase() : text;
    const languagesByStem = new Map<string, string[]>();
    for (const language of languages) {
      const keys = language === FORMAT_ONE ? undefined : chainFor(settings, language).keys(word);
      if (keys && !keys.isStop) languagesByStem.set(keys.stem, [...(languagesByStem.get(keys.stem) ?? []), language]);
    }
    for (const [stem, among] of languagesByStem) add(stem, "stem", false, among);
  }
  if (as !== "stem") {
    const folded = fold(text);
    const accented = accentedForms(text);
    for (const [at, form] of [...accented, folded].entries()) add(form, at === 0 ? "exact" : "unaccented", true);
    for (const other of as === "exact" || main.keys(text.toLowerCase()).isStop ? [] : otherNumbers(folded)) {
      if (main.keys(other).lemma === main.keys(text).lemma) add(other, "number", true);
    }
  }
  return candidates;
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

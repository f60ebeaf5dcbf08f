import type { OpenIndex } from "../open-index.js";
import { FORMAT_ONE, type Term } from "../store.js";
import { chainFor } from "../terms/chain.js";
import { accentedForms, fold } from "../terms/fold.js";
import type { QueryWord } from "./query-words.js";

/** How a term of the index answers to a word of a query. */
export type Closeness = "exact" | "unaccented" | "number" | "stem";

export interface Match {
  term: Term;
  closeness: Closeness;
  /** Less than 1 for a joined form or a stand-in, which are other words than the one that was typed. */
  share: number;
  isOwn: boolean;
  /** Documents that hold the term, and the same without regard to their language. */
  frequency: number;
  anyFrequency: number;
}

export interface MatchedWord extends QueryWord {
  /** Only those that the index holds. */
  matches: Match[];
  /** A stop word in the documents that have it. */
  isStop: boolean;
  /** A stop word but for its capitals, such as `IT`. */
  isName: boolean;
}

type Candidate = Omit<Match, "frequency" | "anyFrequency">;

/** Finds what the index holds for each word, in every language that it has: a query is too short to tell its own. */
export async function matchWords(
  index: OpenIndex,
  words: QueryWord[],
  standIns = new Map<string, Map<string, number>>(),
): Promise<MatchedWord[]> {
  const { settings, languages = [FORMAT_ONE] } = index;
  const chains = languages.map((language) => chainFor(settings, language === FORMAT_ONE ? undefined : language));
  const hasWords = languages.some((language) => language !== FORMAT_ONE);
  const allStandIns = new Set([...standIns].flatMap(([first, others]) => [first, ...others.keys()].map(fold)));
  const main = chainFor(settings);

  function stemsOf(text: string, word: string): Omit<Candidate, "share" | "isOwn">[] {
    const isStandIn = allStandIns.has(fold(text));
    const languagesByStem = new Map<string, string[]>();
    const stems: Omit<Candidate, "share" | "isOwn">[] = [];
    for (const [at, language] of languages.entries()) {
      const { stem, isStop } = chains[at].keys(text);
      // Another program's index has stop words of its own.
      if (isStop && index.languages) continue;
      if (language !== FORMAT_ONE) languagesByStem.set(stem, [...(languagesByStem.get(stem) ?? []), language]);
      else {
        // The stem is all that such a document has, so it cannot lose by it. A stand-in from there is a stem already.
        for (const term of new Set(isStandIn && index.languages ? [stem, text] : [stem])) {
          stems.push({ term: { term, word, languages: hasWords ? [language] : undefined }, closeness: "exact" });
        }
      }
    }
    for (const [term, among] of languagesByStem) {
      stems.push({
        term: { term, word, languages: among.length < languages.length ? among : undefined },
        closeness: "stem",
      });
    }
    return stems;
  }

  function exactFormsOf(text: string, word: string, withNumber: boolean): Omit<Candidate, "share" | "isOwn">[] {
    const folded = fold(text);
    const [accented, ...speltOut] = accentedForms(text);
    const exact = (term: string, closeness: Closeness) => ({ term: { term, word, exact: true }, closeness });
    const forms = accented
      ? [exact(accented, "exact"), ...[folded, ...speltOut].map((form) => exact(form, "unaccented"))]
      : [exact(folded, "exact")];
    const others = withNumber
      ? otherNumbers(folded).filter((other) => main.keys(other).lemma === main.keys(text).lemma)
      : [];
    return [...forms, ...others.map((other) => exact(other, "number"))];
  }

  function candidatesOf({ text, spelling = text, kind, within }: QueryWord): Candidate[] {
    const isStop = main.keys(text.toLowerCase()).isStop;
    const own = [
      ...(kind === "bigram" ? [] : stemsOf(isStop && kind === "word" ? text.toUpperCase() : text, spelling)),
      ...(kind === "segment" || !hasWords ? [] : exactFormsOf(text, spelling, !isStop)),
    ];
    const others = [...within, ...(standIns.get(fold(text)) ?? [])].flatMap(([form, share]) =>
      [...stemsOf(form, form), ...(hasWords ? exactFormsOf(form, form, false) : [])].map((other) => ({
        ...other,
        share,
        isOwn: false,
      })),
    );
    return [...own.map((candidate) => ({ ...candidate, share: 1, isOwn: true })), ...others];
  }

  const candidates = words.map(candidatesOf);
  const asked = candidates
    .flat()
    .flatMap(({ term }) => (term.languages ? [term, { ...term, languages: undefined }] : term));
  const frequencies = await index.documentFrequencies(asked);
  let next = 0;
  return words.map((word, at) => {
    const matches = candidates[at]
      .map((candidate) => {
        const frequency = frequencies[next++];
        return { ...candidate, frequency, anyFrequency: candidate.term.languages ? frequencies[next++] : frequency };
      })
      .filter(({ frequency }) => frequency > 0);
    const total = (exact: boolean): number =>
      matches.reduce(
        (sum, { term, isOwn, frequency }) => sum + (isOwn && Boolean(term.exact) === exact ? frequency : 0),
        0,
      );
    const isListed = word.kind !== "bigram" && main.keys(word.text).isStop;
    const isLowerListed = word.kind !== "bigram" && main.keys(word.text.toLowerCase()).isStop;
    const isListedElsewhere =
      word.kind === "word" && !isLowerListed && chains.some((chain) => chain.keys(word.text).isStop);
    // The index decides: `die` is a stop word among German documents, and a tool among English ones.
    const isStop = total(true) === 0 ? isListed : (isListed || isListedElsewhere) && 2 * total(false) <= total(true);
    return { ...word, matches, isStop, isName: !isStop && isLowerListed };
  });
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

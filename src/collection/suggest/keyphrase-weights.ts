import { type CountedPhrase, type PhraseCounts, wordsOf } from "../counts/phrase-counts.js";
import { usualSpelling } from "../counts/spellings.js";
import { FULL_POINTS } from "../counts/tallies.js";
import { fragmentHolders, isSymbol } from "../fragments.js";

/** What a phrase that no document chose starts with, so that a long list is filled by the counts alone. */
const LEAST_POINTS = 2;
/** A fragment that stands alone less often than this ("Moby") is left to the phrase that holds it. */
const ALONE_SHARE = 0.1;
/** An adjective that is in the title of this share of its documents ("vegan") is as good as a noun. */
const TOPIC_TITLE_SHARE = 0.2;

/** The default weights: the documents' key-phrase scores, corrected by what only the whole collection shows. */
export function byKeyPhrases(counts: PhraseCounts, phrases: CountedPhrase[]): Map<CountedPhrase, number> {
  const holders = fragmentHolders(phrases.filter(({ count }) => count > 2));
  const weights = new Map<CountedPhrase, number>();
  for (const phrase of phrases) {
    const { count, documents, whole, points } = phrase;
    if (whole === 0 || (whole < ALONE_SHARE * count && holders.has(phrase))) continue;
    const spelling = usualSpelling(phrase);
    if (isSymbol(spelling)) continue;
    const chosen = ((points + LEAST_POINTS) / FULL_POINTS) * (documents === 1 ? 0.25 : 1);
    const form = cohesion(counts, phrase) * breadth(phrase) * (spelling.includes(" ") ? 1 : nounShare(phrase));
    // Both `chosen` and `inTitles` grow with the documents; the root makes the weight grow only as they do.
    weights.set(phrase, 100 * Math.sqrt(chosen * inTitles(phrase) * form));
  }
  return weights;
}

/** Titles count for a little less where most documents mention the phrase only in passing. */
function inTitles({ titles, documents }: CountedPhrase): number {
  return 0.5 + titles * (titles / documents) ** 0.25;
}

/** Near 1 for words that belong together ("olive oil"), and small for words that merely meet ("good recipe"). */
function cohesion(counts: PhraseCounts, phrase: CountedPhrase): number {
  const wordCounts = wordsOf(counts, phrase).map(({ count }) => count);
  return wordCounts.length === 0 ? 1 : Math.sqrt(Math.min(1, phrase.count / Math.min(...wordCounts)));
}

/** Makes up for the places among key phrases that a general term ("flour") loses to the longer ones it is part of. */
function breadth({ count, whole }: CountedPhrase): number {
  return ((count + 1) / (whole + 0.5)) ** 0.3;
}

function nounShare({ count, nouns, verbs, titles, documents }: CountedPhrase): number {
  const adjectives = count - nouns - verbs;
  return (nouns + adjectives * Math.min(1, titles / documents / TOPIC_TITLE_SHARE)) / count;
}

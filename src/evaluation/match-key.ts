import snowball from "snowball-stemmers";
import { stemmer as porter } from "stemmer";

const TOKEN = /[\p{L}\p{M}\p{N}]+[+#]*/gu;
const CACHED_STEMS = 100_000;
/** No language has longer words, and the stemmers take quadratic time over some. */
const LONGEST_STEMMED = 100;

// The measure has its own stemmers, so that no change to extraction can move it.
const SNOWBALL_ALGORITHMS = new Map(
  Object.entries({
    ar: "arabic",
    ca: "catalan",
    cs: "czech",
    da: "danish",
    de: "german",
    es: "spanish",
    eu: "basque",
    fi: "finnish",
    fr: "french",
    ga: "irish",
    hu: "hungarian",
    hy: "armenian",
    it: "italian",
    nb: "norwegian",
    nl: "dutch",
    nn: "norwegian",
    no: "norwegian",
    pt: "portuguese",
    ro: "romanian",
    ru: "russian",
    sl: "slovene",
    sv: "swedish",
    ta: "tamil",
    tr: "turkish",
  }),
);

type Stem = (word: string) => string;

const stemmers = new Map<string, Stem>();

/**
 * Two phrases match when their keys are equal: NFKC, lower case, each token stemmed (English by Porter's original
 * stemmer, others by Snowball), joined by one space, or by nothing in Chinese. `exact` leaves the stemming out.
 */
export function matchKey(phrase: string, language = "en", exact = false): string {
  const tokens: string[] = phrase.normalize("NFKC").toLowerCase().match(TOKEN) ?? [];
  const stem = exact ? undefined : stemmerFor(language);
  return (stem ? tokens.map(stem) : tokens).join(language === "zh" ? "" : " ");
}

function stemmerFor(language: string): Stem | undefined {
  const algorithm = SNOWBALL_ALGORITHMS.get(language);
  if (!stemmers.has(language) && (algorithm || language === "en")) {
    const other = algorithm && snowball.newStemmer(algorithm);
    stemmers.set(language, cached(other ? (word) => other.stem(word) : porter));
  }
  return stemmers.get(language);
}

function cached(stem: Stem): Stem {
  const stems = new Map<string, string>();
  return (word) => {
    if (word.length > LONGEST_STEMMED) return word;
    let result = stems.get(word);
    if (result === undefined) {
      if (stems.size === CACHED_STEMS) stems.clear();
      result = stem(word);
      stems.set(word, result);
    }
    return result;
  };
}

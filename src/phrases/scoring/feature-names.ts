// Stored models refer to features by these names, so a name keeps its meaning.

/** What the shortlist is made by. These cost next to nothing. */
// biome-ignore format: several a line
export const CHEAP_FEATURES = [
  "count", "count as a whole phrase", "never whole", "places ill formed", "first position", "in the opening line",
  "one word", "three words", "words past three", "hyphens", "loose link", "mean rarity", "greatest rarity", "is a name", "has aliases",
] as const;

// biome-ignore format: several a line
const PHRASE_FEATURES = [
  "rank sum", "least rank", "greatest rank", "last word's rank", "count of the rarest word", "count of the commonest word",
  "least rarity", "last word's rarity", "shortest word", "longest word", "common words", "verb-like words",
  "mean word lift", "least word lift", "first word lift", "last word lift", "phrase lift", "phrase familiarity",
  "words in the opening line", "starts with an adjective", "starts with a participle",
  "ends in a gerund", "ends in a modifier", "acronym", "is a place", "is a person", "is a unit", "has a number or letter", "doubt",
  "repeated", "first position's share", "spread", "count in the opening", "share in a longer phrase", "extends a repeat",
  "names", "plurals", "after a content word", "after an article", "after a preposition", "after punctuation", "after and",
  "before a content word", "before of", "before punctuation", "before a verb", "defines an acronym",
] as const;

/** The same for all of a document's phrases. They tell its kind, and so which phrases its readers want. */
// biome-ignore format: several a line
const DOCUMENT_FEATURES = [
  "document length", "short document", "document's pronouns", "document's names", "document's adjectives", "document's verbs",
  "document's modals", "document's numbers", "document's rarity", "document's word length", "sentence length",
  "questions", "head first", "compounding", "unspaced", "own script",
] as const;

export const FEATURES = [...CHEAP_FEATURES, ...PHRASE_FEATURES, ...DOCUMENT_FEATURES] as const;
export type FeatureName = (typeof FEATURES)[number];

export const SPAN_FEATURE_COUNT = FEATURES.length - DOCUMENT_FEATURES.length;

/** Each feature's place in a list of values. */
export const F = Object.freeze(Object.fromEntries(FEATURES.map((name, at) => [name, at]))) as Record<
  FeatureName,
  number
>;

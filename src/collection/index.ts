export { addTagsToFile } from "../documents/add-tags.js";
export { NOUN_PHRASE_PATTERN } from "./counts/chunks.js";
export { type CountOptions, countPhrases } from "./counts/count.js";
export { type CountsRecord, countsLines, readCounts } from "./counts/counts-file.js";
export type { CollectionDocument } from "./counts/field-values.js";
export type { PhraseCounts } from "./counts/phrase-counts.js";
export {
  type DistinctiveGroup,
  type DistinctiveOptions,
  type DistinctivePhrase,
  distinctive,
  type FrequencyPoint,
} from "./distinctive/distinctive.js";
export {
  type CompleteOptions,
  type Completer,
  type Completion,
  complete,
  createCompleter,
} from "./suggest/complete.js";
export {
  type EvaluateSuggestionsOptions,
  evaluateSuggestions,
  type Label,
  type SuggestionScores,
} from "./suggest/evaluate-suggestions.js";
export { countingFor, type Suggestion, type SuggestOptions, suggest } from "./suggest/suggest.js";
export { completionBulkLines, luceneDictionaryLines } from "./suggest/suggester-files.js";
export type { DateOrder } from "./themes/dates.js";
export { findThemes, type Theme, type ThemeExample, type ThemeOptions, type Themes } from "./themes/themes.js";
export type { Period, Trend } from "./themes/trends.js";
export {
  type TagCollectionOptions,
  type TaggedCollection,
  type TaggedDocument,
  tagCollection,
} from "./vocabulary/tag-collection.js";
export { readVocabulary, type Vocabulary, vocabularyLines } from "./vocabulary/vocabulary.js";

export { NOUN_PHRASE_PATTERN } from "./chunks.js";
export { type CompleteOptions, type Completer, type Completion, complete, createCompleter } from "./complete.js";
export { type CountOptions, countPhrases } from "./count.js";
export { type CountsRecord, countsLines, readCounts } from "./counts-file.js";
export {
  type DistinctiveGroup,
  type DistinctiveOptions,
  type DistinctivePhrase,
  distinctive,
  type FrequencyPoint,
} from "./distinctive.js";
export {
  type EvaluateSuggestionsOptions,
  evaluateSuggestions,
  type Label,
  type SuggestionScores,
} from "./evaluate-suggestions.js";
export type { CollectionDocument } from "./field-values.js";
export type { PhraseCounts } from "./phrase-counts.js";
export { countingFor, type Suggestion, type SuggestOptions, suggest } from "./suggest.js";
export { completionBulkLines, luceneDictionaryLines } from "./suggester-files.js";

export { type BaselineName, type BaselineOptions, baseline } from "./baselines.js";
export { type Comparison, comparePhrases, type GoldDocument, type MatchOptions } from "./compare.js";
export {
  compareKeyphrases,
  type DocumentComparison,
  type EvaluateOptions,
  evaluateKeyphrases,
  evaluateSystems,
  meansOverSets,
  type Predictions,
  type Predictor,
  requireText,
  type SetScores,
  type System,
  type SystemScores,
} from "./evaluate.js";
export { type GoldOptions, type GoldSet, readGold } from "./gold.js";
export { matchKey } from "./match-key.js";
export { readPredictions } from "./predictions.js";
export { evaluateRatings, type RatingsOptions, type RatingsSummary } from "./ratings.js";
export { parseRatings, type Rating, type RatingsFile } from "./ratings-file.js";
export { readRatings } from "./read-ratings.js";
export { type Intervals, macroScores, microScores, type Scores, type Tally, tallyOf } from "./scores.js";

export type { Model } from "../phrases/scoring/model.js";
export { type TrainingDocument, type TrainingResult, type TrainOptions, trainScorer } from "./train.js";

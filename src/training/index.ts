export type { Model } from "../phrases/learned/model.js";
export { type TrainingDocument, type TrainingResult, type TrainOptions, trainScorer } from "./train.js";

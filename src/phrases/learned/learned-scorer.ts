import { PagerankScorer } from "../pagerank-scorer.js";
import type { RankedDocument } from "../ranked-document.js";
import type { Model } from "./model.js";

export class LearnedScorer extends PagerankScorer {
  constructor(document: RankedDocument, _model?: Model) {
    super(document);
  }
}

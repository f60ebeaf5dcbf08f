import { baseline } from "phraserank/evaluation";

export const firstPhrases = baseline("first");
export const tfIdf = baseline("tfidf");

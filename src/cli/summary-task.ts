import { type BatchDocument, perDocument, type Task } from "../batch/task.js";
import { type SummarizeOptions, type SummarySentence, summarize, summarizeRules } from "../summary/summarize.js";
import { checkOptions } from "../support/rules.js";

export const summaryTask: Task<SummarizeOptions, BatchDocument, (SummarySentence[] | undefined)[]> = {
  module: import.meta.url,
  name: "summaryTask",
  start(options) {
    checkOptions(options, summarizeRules);
    return perDocument(({ title, text }) => summarize({ title, text }, options));
  },
};

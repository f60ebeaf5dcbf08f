import { COUNTING_BASELINES } from "../evaluation/baseline-rankings.js";
import type { BaselineName, Predictor, System } from "../evaluation/index.js";
import { OptionError } from "../support/errors.js";
import { extractionOptions } from "./extraction-options.js";
import { choicesFlag, type FlagValues, filesFlag } from "./flags.js";
import { reportProblem } from "./messages.js";
import { withProgress } from "./progress.js";
import { type ExtractionFlags, extractionFlags } from "./shared-flags.js";

const BASELINES: BaselineName[] = [...extractionFlags.scorer.choices, ...COUNTING_BASELINES];

export const systemFlags = {
  predictions: filesFlag("Score these {id, keyphrases} records instead of extracting; may be repeated"),
  baseline: choicesFlag("Compare with these built-in systems, separated by commas", [...BASELINES, "all"]),
};

type SystemFlags = FlagValues<typeof systemFlags> & ExtractionFlags & { workers?: number };

/** What `evaluate` scores: the prediction files, or else our own extraction, and then the baselines. */
export async function systemsOf(flags: SystemFlags): Promise<System[]> {
  const { baseline } = await import("../evaluation/index.js");
  const names = [...new Set(flags.baseline?.flatMap((name) => (name === "all" ? BASELINES : [name])))];
  const options = { language: flags.language?.toLowerCase(), onProblem: reportProblem };
  return [
    ...(flags.predictions
      ? await predictionFiles(flags.predictions, names, flags)
      : [{ name: "phraserank", predict: await extractor(flags) }]),
    ...names.map((name) => ({ name, predict: baseline(name, options) })),
  ];
}

async function predictionFiles(inputs: string[], taken: string[], flags: SystemFlags): Promise<System[]> {
  const unused = Object.keys(extractionFlags).find(
    (key) => key !== "language" && Reflect.get(flags, key) !== undefined,
  );
  if (unused) throw new OptionError(`${unused} cannot be used with --predictions`);
  const { listFiles } = await import("../documents/index.js");
  const { shortNames } = await import("../evaluation/gold.js");
  const { readPredictions } = await import("../evaluation/index.js");
  const paths = new Set<string>();
  for (const input of inputs) {
    const files = await listFiles([input]);
    for (const path of files.length > 0 ? files : [input]) paths.add(path);
  }
  const names = shortNames([...paths], taken);
  const systems: System[] = [];
  for (const [index, path] of [...paths].entries()) {
    systems.push({ name: names[index], predict: await readPredictions(path, { onProblem: reportProblem }) });
  }
  return systems;
}

async function extractor(flags: SystemFlags): Promise<Predictor> {
  const { extractDocuments } = await import("../batch/extract.js");
  const { requireText } = await import("../evaluation/index.js");
  const settings = { ...(await extractionOptions(flags)), occurrences: false, workers: flags.workers };
  return async (set, top) => {
    requireText(set);
    const results = extractDocuments(set.documents, { ...settings, top, onProblem: reportProblem });
    const found = new Map<object, string[]>();
    for await (const { document, result } of withProgress(results)) {
      const phrases = result.keyphrases.map(({ phrase }) => phrase);
      found.set(document, phrases);
    }
    return set.documents.map((document) => found.get(document));
  };
}

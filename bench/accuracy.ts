// F1@10 with default options, beside the baselines. These are test sets: choose nothing by them.
// usage: accuracy.ts DATA_FOLDER [SYSTEM...], where a system is a scorer or a baseline.
import { join } from "node:path";
import { extract } from "phraserank";
import {
  type BaselineName,
  baseline,
  evaluateKeyphrases,
  type GoldSet,
  matchKey,
  readGold,
} from "phraserank/evaluation";
import { phraseSpelling } from "../dist/analysis/spans.js";
import { Vocabularies } from "../dist/analysis/vocabulary.js";
import { PhraseFinder } from "../dist/phrases/extractor.js";
import type { Span } from "../dist/phrases/merging/span.js";
import { LearnedScorer } from "../dist/phrases/scoring/learned-scorer.js";
import { tiersOf } from "../dist/phrases/scoring/shortlist.js";
import { dataFolder } from "./support/arguments.js";
import { mean } from "./support/statistics.js";
import { printTable } from "./support/table.js";

const GROUPS = {
  test: "research sets",
  everyday: "everyday sets",
  languages: "other languages, detected for each document",
};

const folder = join(dataFolder("[SYSTEM...]"), "keyphrases");
const named = process.argv.slice(3) as BaselineName[];
const systems: BaselineName[] = named.length > 0 ? named : ["learned", "pagerank", "textrank", "tfidf", "first"];
const finder = new PhraseFinder({}, new Vocabularies());

/** Of the gold that stands in the text, the share that is a candidate, and the share that reaches the network. */
function goldReach({ documents }: GoldSet): number[] {
  const totals = [0, 0, 0];
  for (const gold of documents) {
    const keyOf = (phrase: string): string => matchKey(phrase, gold.language);
    const edge = /zh|ja|ko/.test(gold.language) ? "" : " ";
    const text = ` ${keyOf(`${gold.title ?? ""} ${gold.text}`)} `;
    const present = [...new Set(gold.keyphrases.map(keyOf))].filter((key) => key && text.includes(edge + key + edge));
    const lists = finder.read(gold, (document) => {
      const [shortlist] = tiersOf(document, new LearnedScorer(document), finder.steersFor(document));
      const keysOf = (spans: readonly Span[]): Set<string> =>
        new Set(
          spans
            .flatMap((span) => [span, ...(span.aliases ?? []).map((alias) => alias.span)])
            .map(({ start, length }) => keyOf(phraseSpelling(document.tokens, start, length))),
        );
      return [new Set(present), keysOf(document.spans), keysOf(shortlist)];
    });
    for (const [at, keys] of lists.entries()) totals[at] += present.filter((key) => keys.has(key)).length;
  }
  return [totals[1] / totals[0], totals[2] / totals[0]];
}

/** The share of entries that hold a better one or lie in one, and the entries a list. */
function listShape({ documents }: GoldSet): [nested: number, length: number] {
  const lists = documents.map((gold) => extract(gold).map(({ phrase }) => ` ${matchKey(phrase, gold.language)} `));
  const nested = lists.flatMap((keys) =>
    keys.map((key, at) => Number(keys.slice(0, at).some((better) => better.includes(key) || key.includes(better)))),
  );
  return [mean(nested), nested.length / lists.length];
}

for (const [group, title] of Object.entries(GROUPS)) {
  const sets: GoldSet[] = [];
  for await (const set of readGold([join(folder, group)])) sets.push(set);
  const rows: [string, number[]][] = [];
  for (const system of systems) {
    const scores = [];
    for await (const { f1 } of evaluateKeyphrases(sets, baseline(system), { at: [10] })) scores.push(100 * f1);
    rows.push([`F1@10, ${system}`, scores]);
  }
  const shapes = sets.map(listShape);
  rows.push(
    ["Nested entries", shapes.map(([nested]) => 100 * nested)],
    ["Phrases a list", shapes.map(([, length]) => length)],
  );
  if (named.length === 0) {
    const reach = sets.map(goldReach);
    rows.push(["Present gold that is a candidate", reach.map(([share]) => 100 * share)]);
    rows.push(["Present gold that reaches the network", reach.map(([, share]) => 100 * share)]);
  }
  printTable(
    `The ${title}, % but for the list's length`,
    ["", ...sets.map(({ name }) => name), "Mean"],
    rows.map(([name, figures]) => [name, ...[...figures, mean(figures)].map((figure) => figure.toFixed(2))]),
  );
}

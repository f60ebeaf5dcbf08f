import loaders from "#on-demand";
import { wordsOf } from "./language.js";
import { openEnglish } from "./open.js";

let owners: Map<string, string[]> | undefined;

function indexStopLists(): Map<string, string[]> {
  const index = new Map([...openEnglish().roles.keys()].map((word) => [word, ["en"]]));
  for (const [code, lists] of Object.entries(loaders.stopLists())) {
    for (const word of Object.values(lists).flatMap(wordsOf)) index.set(word, [...(index.get(word) ?? []), code]);
  }
  return index;
}

/** How many distinct words of the list are function words in each language. */
export function countStopWords(words: Iterable<string>): Map<string, number> {
  owners ??= indexStopLists();
  const counts = new Map<string, number>();
  for (const word of new Set(words)) {
    for (const code of owners.get(word) ?? []) counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return counts;
}

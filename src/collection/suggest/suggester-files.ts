import type { Suggestion } from "./suggest.js";

/** Both engines keep a weight in a signed 32-bit integer. */
const HEAVIEST = 2 ** 31 - 1;
/** A document's `_id` holds 512 bytes, and a UTF-16 unit takes three at most. */
const LONGEST_ID = 170;

/** The lines of a Lucene or Solr `FileDictionary`: a phrase, a tab and a weight. */
export function* luceneDictionaryLines(suggestions: Iterable<Suggestion>): Generator<string> {
  for (const { phrase, weight } of suggestions) yield `${oneLine(phrase)}\t${engineWeight(weight)}\n`;
}

/**
 * The body of an OpenSearch or Elasticsearch `_bulk` request, for an index whose `suggest` field is a `completion`.
 * That field matches only at the start of an input, so each later word starts an input too.
 */
export function* completionBulkLines(suggestions: Iterable<Suggestion>): Generator<string> {
  for (const { phrase, weight, documents } of suggestions) {
    const text = oneLine(phrase);
    const input = Array.from(text.matchAll(/^.|(?<=[ -])[\p{L}\p{N}]/gu), ({ index }) => text.slice(index));
    yield `${JSON.stringify({ index: { _id: text.slice(0, LONGEST_ID) } })}\n`;
    yield `${JSON.stringify({ phrase: text, documents, suggest: { input, weight: engineWeight(weight) } })}\n`;
  }
}

/** Tabs and line breaks end a dictionary's fields, and a completion field refuses some control characters. */
function oneLine(phrase: string): string {
  return phrase.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function engineWeight(weight: number): number {
  return Math.min(HEAVIEST, Math.max(1, Math.round(weight)));
}

import { write } from "graphology-gexf";
import type { RankedGraph } from "../../phrases/ranked-graph.js";
import { printable } from "./printable.js";

/** XML can hold no control character, lone surrogate or non-character, not even as a reference. */
function xmlSafe(text: string): string {
  return printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

export function toGexf(graph: RankedGraph): string {
  return write(graph, {
    formatNode: (_key, { label, stem, count, rank }) => ({
      label: xmlSafe(label),
      attributes: { stem: xmlSafe(stem), count, rank },
    }),
  });
}

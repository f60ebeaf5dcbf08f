import type { RankedGraph } from "../phrases/ranked-graph.js";
import type { ShownEdge, ShownGraph } from "./page-data.js";

/** Beside the words of the key phrases. More than this is no longer legible. */
const BEST_WORDS = 40;
const EDGES_A_WORD = 1.5;

/**
 * The part of a ranked graph that is worth drawing, and the places in it of each phrase's words.
 * `phraseStems` holds the stems of each key phrase.
 */
export function shownGraph(
  graph: RankedGraph,
  phraseStems: string[][],
): { graph: ShownGraph; phraseWords: number[][] } {
  const keyStems = new Set(phraseStems.flat());
  const nodes = [...graph.nodeEntries()]
    .sort((a, b) => b.attributes.rank - a.attributes.rank)
    .filter(({ attributes }, place) => place < BEST_WORDS || keyStems.has(attributes.stem));
  const placeOfNode = new Map(nodes.map(({ node }, place) => [node, place]));
  const placeOfStem = new Map(nodes.map(({ attributes }, place) => [attributes.stem, place]));
  const phraseWords = phraseStems.map((stems) => stems.flatMap((stem) => placeOfStem.get(stem) ?? []));
  const edges: ShownEdge[] = [];
  for (const [node, from] of placeOfNode) {
    graph.forEachOutEdge(node, (_edge, { weight }, _source, target) => {
      const to = placeOfNode.get(target);
      if (to !== undefined) edges.push([from, to, threeDigits(weight)]);
    });
  }
  return {
    graph: {
      words: nodes.map(({ attributes: { label, rank, count } }) => [label, threeDigits(rank), count]),
      edges: thinned(edges, phraseWords, Math.ceil(EDGES_A_WORD * nodes.length)),
      order: graph.order,
    },
    phraseWords,
  };
}

/** In a book nearly all frequent words meet. Keeps the edges that spell phrases, each word's heaviest, and the heaviest of all. */
function thinned(edges: ShownEdge[], phraseWords: number[][], heaviest: number): ShownEdge[] {
  const spelling = new Set(phraseWords.flatMap((words) => words.slice(1).map((to, at) => `${words[at]} ${to}`)));
  const linked = new Set<number>();
  return edges
    .sort((a, b) => b[2] - a[2])
    .filter(([from, to], place) => {
      const isKept = place < heaviest || !linked.has(from) || !linked.has(to) || spelling.has(`${from} ${to}`);
      if (isKept) linked.add(from).add(to);
      return isKept;
    });
}

function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}

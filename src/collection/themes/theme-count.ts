import { UndirectedGraph } from "graphology";
import louvainModule from "graphology-communities-louvain";
import { seededRandom } from "../../support/random.js";
import type { Neighbours } from "../words/neighbours.js";

// The module's types declare a default export that Node does not deliver.
const louvain = louvainModule as unknown as typeof louvainModule.default;

const EDGES_A_DOCUMENT = 10;
const LEAST_SHARE = 0.01;
/** Nobody reads a longer list as an overview. */
const MOST_THEMES = 30;

/** How many themes there are: the communities (Blondel et al. 2008, Louvain) in the graph of nearest neighbours. */
export function themeCount(neighbours: Neighbours[]): number {
  const graph = new UndirectedGraph<object, { weight: number }>();
  const keys = neighbours.map((_, row) => graph.addNode(`d${row}`));
  for (const [row, { rows, cosines }] of neighbours.entries()) {
    for (const [at, other] of rows.slice(0, EDGES_A_DOCUMENT).entries()) {
      if (graph.hasEdge(keys[row], keys[other])) continue;
      graph.addEdgeWithKey(`e${graph.size}`, keys[row], keys[other], { weight: cosines[at] });
    }
  }
  const sizes = new Map<number, number>();
  for (const community of Object.values(louvain(graph, { rng: seededRandom(1) }))) {
    sizes.set(community, (sizes.get(community) ?? 0) + 1);
  }
  const large = [...sizes.values()].filter((size) => size >= Math.max(2, LEAST_SHARE * keys.length));
  // Many copies of each text make communities that are small but not few.
  const scattered = keys.length - large.reduce((sum, size) => sum + size, 0);
  return scattered > keys.length / 2 ? MOST_THEMES : Math.min(MOST_THEMES, large.length);
}

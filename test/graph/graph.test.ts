import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countCooccurrences, MAX_EDGES } from "../../src/graph/cooccurrences.js";
import { useHashAdjacency } from "../../src/graph/hash-adjacency.js";
import { emptyGraph } from "../../src/graph/word-graph.js";
import { extract, Gap, rankedGraph, rankWords, tokenize, WordClass } from "../../src/index.js";
import { prose } from "../support/texts.js";

const language = "en";
const windows = fc.integer({ min: 1, max: 5 });

function edgesOf(text, options = {}) {
  const graph = rankedGraph(text, { language, ...options });
  return new Map(
    graph.mapEdges((_key, { weight }, _from, _to, source, target) => [`${source.stem}>${target.stem}`, weight]),
  );
}

/** Looks at every pair of tokens. */
function bruteForce(text, window) {
  const { words, classes, gaps } = tokenize(text, { language });
  const edges = new Map();
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to < words.length; to++) {
      if (to - from > window || gaps.slice(from + 1, to + 1).includes(Gap.Boundary)) continue;
      if (classes[from] > WordClass.Participle || classes[to] > WordClass.Participle) continue;
      const key = `${words[from].stem}>${words[to].stem}`;
      if (words[from].stem !== words[to].stem) edges.set(key, (edges.get(key) ?? 0) + 1 / (to - from));
    }
  }
  return edges;
}

function denseRanks(graph, damping) {
  const nodes = graph.nodes();
  const rows = nodes.map((from) => {
    const weights = nodes.map((to) => (graph.hasEdge(from, to) ? graph.getEdgeAttribute(from, to, "weight") : 0));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return weights.map((weight) => (total ? weight / total : 1 / nodes.length));
  });
  let ranks = nodes.map(() => 1 / nodes.length);
  for (let round = 0; round < 500; round++) {
    const before = ranks;
    ranks = nodes.map(
      (_, to) =>
        (1 - damping) / nodes.length + damping * rows.reduce((sum, row, from) => sum + before[from] * row[to], 0),
    );
  }
  return ranks;
}

describe("the co-occurrence graph", () => {
  it("has the edges and weights of a brute-force count", () => {
    fc.assert(
      fc.property(prose, windows, (text, window) => {
        const [found, expected] = [edgesOf(text, { window }), bruteForce(text, window)];
        expect([...found.keys()].sort()).toEqual([...expected.keys()].sort());
        for (const [key, weight] of expected) expect(found.get(key)).toBeCloseTo(weight, 9);
      }),
      { numRuns: 300 },
    );
  });

  const nouns = fc.shuffledSubarray("tomato cabbage garlic onion lemon pizza melon radish".split(" "), {
    minLength: 2,
  });
  const stemsOf = (words) => tokenize(words.join(" "), { language }).words.map(({ stem }) => stem);

  it("points in reading order and reaches exactly as far as the window", () => {
    fc.assert(
      fc.property(nouns, windows, (words, window) => {
        const edges = edgesOf(words.join(", "), { window });
        const stems = stemsOf(words);
        for (const [from, source] of stems.entries()) {
          for (const [to, target] of stems.entries()) {
            expect(edges.get(`${source}>${target}`)).toBe(
              to > from && to - from <= window ? 1 / (to - from) : undefined,
            );
          }
        }
      }),
    );
  });

  it("reaches two tokens by default, in extraction too", () => {
    const text = "tomato, cabbage, garlic, onion";
    const expected = ["tomato>cabbag", "tomato>garlic", "cabbag>garlic", "cabbag>onion", "garlic>onion"];
    expect([...edgesOf(text).keys()]).toEqual(expected);
    expect(extract(text, { explain: true })).toEqual(extract(text, { explain: true, window: 2 }));
    expect(extract(text, { explain: true })).not.toEqual(extract(text, { explain: true, window: 3 }));
  });

  it("keeps the heaviest edges of a huge text", () => {
    const tokens = 2 * MAX_EDGES;
    const nodeOfToken = Int32Array.from({ length: tokens }, (_, token) =>
      token >= tokens - 6 ? token % 2 : token + 2,
    );
    const { size, sources, targets, weights } = countCooccurrences(nodeOfToken, new Uint8Array(tokens), 1);
    expect(size).toBe(MAX_EDGES);
    expect([sources[size - 2], targets[size - 2], weights[size - 2]]).toEqual([0, 1, 3]);
  });

  it("keeps its edges in hash tables, through graphology's private fields", () => {
    const graph = emptyGraph();
    for (const key of ["a", "b"]) {
      graph.addNode(key);
      useHashAdjacency(graph, key, true, true);
    }
    graph.addEdge("a", "b");
    const { out } = graph._nodes.get("a");
    const incoming = graph._nodes.get("b").in;
    expect([out, incoming].map(Object.getPrototypeOf)).toEqual([null, null]);
    expect([out, incoming].map(Object.keys)).toEqual([["b"], ["a"]]);
  });

  it("never crosses a sentence, a block or the title's end", () => {
    fc.assert(
      fc.property(nouns, windows, fc.constantFrom(". ", "! ", "\n\n", "\t", "\n- "), (words, window, boundary) => {
        expect(edgesOf(words.join(boundary), { window }).size).toBe(0);
        expect(edgesOf({ title: words[0], text: words[1] }, { window }).size).toBe(0);
      }),
    );
  });

  it("has a node for each content stem and no self-loop", () => {
    fc.assert(
      fc.property(prose, windows, (text, window) => {
        const graph = rankedGraph(text, { language, window });
        const { words, classes } = tokenize(text, { language });
        const stems = words.filter((_, token) => classes[token] <= WordClass.Participle).map(({ stem }) => stem);
        expect(graph.mapNodes((_key, { stem }) => stem)).toEqual([...new Set(stems)]);
        expect(graph.filterEdges((_key, _attributes, from, to) => from === to)).toEqual([]);
      }),
    );
  });

  it("treats the names of Object's properties as words", () => {
    expect([...edgesOf("tomato, constructor, __proto__", { window: 1 }).keys()]).toEqual([
      "tomato>constructor",
      "constructor>__proto__",
    ]);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});

describe("word ranks", () => {
  it("sum to 1 and match a dense reference", () => {
    fc.assert(
      fc.property(prose, fc.constantFrom(0, 0.5, 0.85, 0.95), (text, damping) => {
        const graph = rankedGraph(text, { language, damping });
        fc.pre(graph.order > 0);
        const ranks = graph.mapNodes((_key, { rank }) => rank);
        expect(ranks.reduce((sum, rank) => sum + rank, 0)).toBeCloseTo(1, 9);
        for (const [node, rank] of denseRanks(graph, damping).entries()) expect(ranks[node]).toBeCloseTo(rank, 6);
      }),
      { numRuns: 200 },
    );
  });

  it("reach the scorer nearly exact", () => {
    const text = "onion, lemon, melon, garlic, tomato, carrot, pizza, cabbage. onion, cabbage. lemon, cabbage.";
    const exact = new Map(rankWords(text, { language }).map(({ label, rank }) => [label, rank]));
    const rough = extract(text, { language, scorer: "pagerank", explain: true }).flatMap(
      ({ explanation }) => explanation.words,
    );
    expect(rough).toHaveLength(8);
    expect(rough.reduce((error, { word, rank }) => error + Math.abs(rank / 8 - exact.get(word)), 0)).toBeLessThan(0.05);
  });

  it("converge on a cycle at the highest damping, and come best first", () => {
    const ranked = rankWords("onion, lemon. lemon, melon. melon, lemon.", { language, damping: 0.99 });
    expect(ranked.map(({ label, count }) => [label, count])).toEqual([
      ["lemon", 3],
      ["melon", 2],
      ["onion", 1],
    ]);
  });
});

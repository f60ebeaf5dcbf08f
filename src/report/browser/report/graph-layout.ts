import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { ShownEdge } from "../../page-data.js";
import type { Anchor } from "../place-labels.js";

export interface PlacedWord extends Anchor {
  /** Its place in the document's `words`. */
  word: number;
}

const TICKS = 300;
const PADDING = 10;

/** Sets each word's x and y within the box. d3's start and jitter are fixed, so a page always looks the same. */
export function spread(words: PlacedWord[], edges: ShownEdge[], width: number, height: number): void {
  const room = Math.min(90, Math.sqrt((width * height) / words.length));
  const nodes = words.map(({ word, radius }) => ({ word, radius, x: Number.NaN, y: Number.NaN }));
  type Node = (typeof nodes)[number];
  const links = forceLink<Node, { source: number; target: number }>(
    edges.map(([source, target]) => ({ source, target })),
  );
  const simulation = forceSimulation(nodes)
    .force("links", links.id(({ word }) => word).distance(room * 0.9))
    .force("charge", forceManyBody().strength(-(room ** 2) / 22))
    .force("x", forceX().strength((0.1 * height) / width))
    .force("y", forceY().strength((0.1 * width) / height))
    .stop()
    .tick(TICKS);

  // Once untangled, the words are spaced out to make room for labels, and held inside the box.
  simulation.force("apart", forceCollide<Node>(({ radius }) => room * 0.36 + radius / 2).iterations(3)).alpha(0.3);
  for (let tick = 0; tick < TICKS / 2; tick++) {
    simulation.tick();
    for (const node of nodes) {
      node.x = within(node.x, width / 2 - node.radius - 2 * PADDING);
      node.y = within(node.y, height / 2 - node.radius - PADDING);
    }
  }
  for (const [at, { x, y }] of nodes.entries()) Object.assign(words[at], { x: x + width / 2, y: y + height / 2 });
}

function within(value: number, reach: number): number {
  return Math.max(-reach, Math.min(value, reach));
}

import type { ShownGraph } from "../../page-data.js";
import { svg } from "../dom.js";
import { drawLabel, type Point, placeLabels } from "../place-labels.js";
import { counted, labelWidth, rounded, shortened } from "../wording.js";
import { type PlacedWord, spread } from "./graph-layout.js";

export interface GraphDrawing {
  element: SVGElement;
  /** Lights these words and the edges between them, and fades what does not touch them. */
  light(words: number[]): void;
}

interface Curve {
  from: PlacedWord;
  bend: Point;
  to: PlacedWord;
}

const BEND = 0.14;
const MAX_RADIUS = 17;
const MIN_RADIUS = 3.5;

/** Draws the words named in `shown`: area by rank, and arrows in reading order with width by weight. */
export function drawGraph(
  graph: ShownGraph,
  shown: number[],
  keyWords: Set<number>,
  width: number,
  height: number,
): GraphDrawing {
  const [[, bestRank]] = graph.words;
  const texts = shown.map((word) => shortened(graph.words[word][0], 22));
  const placed = shown.map((word, at) => ({
    word,
    x: 0,
    y: 0,
    radius: Math.max(MIN_RADIUS, MAX_RADIUS * Math.sqrt(graph.words[word][1] / bestRank)),
    width: labelWidth(texts[at]),
  }));
  const places = new Map(placed.map((place) => [place.word, place]));
  const edges = graph.edges.filter(([from, to]) => places.has(from) && places.has(to));
  spread(placed, edges, width, height);

  const heaviest = Math.max(2, ...edges.map(([, , weight]) => weight));
  const curves = edges.map(([from, to]) => curve(places.get(from) as PlacedWord, places.get(to) as PlacedWord));
  const arrows = edges.map(([from, to, weight], at) =>
    svg(
      "g",
      { class: "edge" },
      svg("title", {}, `${graph.words[from][0]} → ${graph.words[to][0]}: weight ${rounded(weight)}`),
      arrow(curves[at], 0.5 + 4 * (weight / heaviest) ** 0.75),
    ),
  );
  const boxes = placeLabels(
    placed,
    { left: 2, top: 2, right: width - 2, bottom: height - 2 },
    { avoid: curves.flatMap(pointsAlong) },
  );
  const nodes = placed.map((place, at) => {
    const [label, rank, count] = graph.words[place.word];
    const box = boxes[at];
    return svg(
      "g",
      { class: keyWords.has(place.word) ? "word key" : "word", "data-word": place.word },
      svg("title", {}, `${label}: rank ${rounded(rank)}, ${counted(count, "time")}`),
      box && Object.values(drawLabel(texts[at], place, box)),
      svg("circle", { cx: place.x, cy: place.y, r: place.radius }),
    );
  });
  const description = `The highest-ranked words: ${texts.slice(0, 10).join(", ")}`;

  function light(words: number[]): void {
    const near = new Set(words);
    edges.forEach(([from, to], at) => {
      const ends = Number(words.includes(from)) + Number(words.includes(to));
      if (ends > 0) near.add(from).add(to);
      arrows[at].classList.toggle("lit", ends === 2);
      arrows[at].classList.toggle("faded", words.length > 0 && ends === 0);
    });
    shown.forEach((word, at) => {
      nodes[at].classList.toggle("lit", words.includes(word));
      nodes[at].classList.toggle("faded", words.length > 0 && !near.has(word));
    });
  }
  return { element: svg("svg", { width, height, role: "img", "aria-label": description }, arrows, nodes), light };
}

/** It bends to one side, so that two words that follow each other both ways get two arrows. */
function curve(from: PlacedWord, to: PlacedWord): Curve {
  const x = (from.x + to.x) / 2 + (to.y - from.y) * BEND;
  const y = (from.y + to.y) / 2 - (to.x - from.x) * BEND;
  return { from, to, bend: { x, y } };
}

function pointsAlong({ from, bend, to }: Curve): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 8);
  return Array.from({ length: count }, (_, step) => {
    const t = step / count;
    const mix = (axis: "x" | "y"): number =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
    return { x: mix("x"), y: mix("y") };
  });
}

function arrow({ from, bend, to }: Curve, thickness: number): SVGElement[] {
  const head = 5 + thickness * 1.3;
  /** A point at a distance from a word's rim towards the bend, and to one side. */
  const off = (word: PlacedWord, distance: number, aside = 0): string => {
    const angle = Math.atan2(bend.y - word.y, bend.x - word.x);
    const [cos, sin, reach] = [Math.cos(angle), Math.sin(angle), word.radius + distance];
    return `${word.x + cos * reach - sin * aside} ${word.y + sin * reach + cos * aside}`;
  };
  return [
    svg("path", { d: `M${off(from, 1)}Q${bend.x} ${bend.y} ${off(to, head)}`, "stroke-width": thickness }),
    svg("polygon", { points: `${off(to, 1)} ${off(to, head + 1, head / 2.2)} ${off(to, head + 1, -head / 2.2)}` }),
  ];
}

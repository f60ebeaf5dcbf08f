import { svg } from "./dom.js";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

interface Surroundings {
  /** Dots with this x are labelled in one stack. */
  column?: number;
  /** Of places equally near, the one that covers the fewest of these wins. */
  avoid?: Point[];
}

export interface Anchor extends Point {
  radius: number;
  /** Of its label. */
  width: number;
}

const HALF_HEIGHT = 7.5;
const STACK_GAP = 24;
const GAPS = Array.from({ length: 24 }, (_, ring) => 2 + 10 * ring);
/** In twelfths of a turn from the right: beside the dot reads best. */
const DIRECTIONS = [0, 6, -1, 1, -5, 5, -3, 3, -2, 2, -4, 4].map((twelfth) => (twelfth * Math.PI) / 6);

/** Gives each label in turn the nearest free place. One that finds none gets no box. */
export function placeLabels(anchors: Anchor[], frame: Box, { column, avoid = [] }: Surroundings): (Box | undefined)[] {
  const room = Math.floor((frame.bottom - frame.top) / (2 * HALF_HEIGHT));
  const stack = stacked(anchors.filter(({ x }) => x === column).slice(0, room), frame);
  const taken = [...stack.values(), ...anchors.map(({ x, y, radius }) => boxAround(x, y, radius, radius))];
  return anchors.map((anchor) => {
    const box = stack.get(anchor) ?? nearestFree(anchor, frame, taken, avoid);
    if (box) taken.push(box);
    return box;
  });
}

/** Labels for dots in one column keep the dots' order, so that no two leaders cross. */
function stacked(anchors: Anchor[], frame: Box): Map<Anchor, Box> {
  const line = 2 * HALF_HEIGHT;
  const sorted = anchors.toSorted((a, b) => a.y - b.y);
  const raised = sorted.map(({ y }, at) => y - at * line);
  const lowest = frame.bottom + HALF_HEIGHT - sorted.length * line;
  return new Map(
    sorted.map((anchor, at) => {
      // Halfway between pushing crowded labels down and pushing them up.
      const spread = (Math.max(...raised.slice(0, at + 1)) + Math.min(...raised.slice(at))) / 2;
      const y = Math.min(Math.max(spread, frame.top + HALF_HEIGHT), lowest) + at * line;
      return [anchor, boxAround(anchor.x + STACK_GAP + anchor.width / 2, y, anchor.width / 2 + 2, HALF_HEIGHT)];
    }),
  );
}

function nearestFree({ x, y, radius, width }: Anchor, frame: Box, taken: Box[], avoid: Point[]): Box | undefined {
  const halfWidth = width / 2 + 2;
  const covered = (box: Box): number => avoid.filter((point) => overlap(box, boxAround(point.x, point.y, 0, 0))).length;
  for (const gap of GAPS) {
    const free = DIRECTIONS.map((angle) => {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const middle = x + across * (radius + gap) + Math.sign(Math.round(across * 10)) * halfWidth;
      return boxAround(middle, y + down * (radius + gap + HALF_HEIGHT), halfWidth, HALF_HEIGHT);
    }).filter((box) => contains(frame, box) && !taken.some((other) => overlap(box, other)));
    if (free.length > 0) return free.sort((a, b) => covered(a) - covered(b))[0];
  }
  return undefined;
}

function boxAround(x: number, y: number, halfWidth: number, halfHeight: number): Box {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function contains(outer: Box, inner: Box): boolean {
  return (
    inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom
  );
}

/** A label in its box, and the line that ties it to its dot. */
export function drawLabel(text: string, { x, y }: Anchor, box: Box): { leader: SVGElement; name: SVGElement } {
  const middle = (box.top + box.bottom) / 2;
  const edge = Math.min(Math.max(x, box.left), box.right);
  return {
    leader: svg("path", { class: "leader", d: `M${x} ${y}L${edge} ${middle}` }),
    name: svg("text", { class: "label", x: (box.left + box.right) / 2, y: middle }, text),
  };
}

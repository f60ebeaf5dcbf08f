import { svg } from "./dom.js";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Anchor {
  x: number;
  y: number;
  radius: number;
  /** Of its label. */
  width: number;
}

const HALF_HEIGHT = 7.5;
const STACK_GAP = 24;
const GAPS = Array.from({ length: 24 }, (_, ring) => 2 + 10 * ring);
/** In twelfths of a turn from the right: beside the dot reads best. */
const DIRECTIONS = [0, 6, -1, 1, -5, 5, -3, 3, -2, 2, -4, 4].map((twelfth) => (twelfth * Math.PI) / 6);

/**
 * Gives each label in turn the nearest free place. One that finds none gets no box.
 * Dots whose x is `column` are labelled in one stack.
 */
export function placeLabels(anchors: Anchor[], frame: Box, column?: number): (Box | undefined)[] {
  const room = Math.floor((frame.bottom - frame.top) / (2 * HALF_HEIGHT));
  const stack = stacked(anchors.filter(({ x }) => x === column).slice(0, room), frame);
  const taken = [...stack.values(), ...anchors.map(({ x, y, radius }) => boxAround(x, y, radius, radius))];
  return anchors.map((anchor) => {
    const box = stack.get(anchor) ?? nearestFree(anchor, frame, taken);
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

function nearestFree({ x, y, radius, width }: Anchor, frame: Box, taken: Box[]): Box | undefined {
  const halfWidth = width / 2 + 2;
  for (const gap of GAPS) {
    const distance = radius + gap;
    for (const angle of DIRECTIONS) {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const middle = x + across * distance + Math.sign(Math.round(across * 10)) * halfWidth;
      const box = boxAround(middle, y + down * (distance + HALF_HEIGHT), halfWidth, HALF_HEIGHT);
      if (contains(frame, box) && !taken.some((other) => overlap(box, other))) return box;
    }
  }
  return undefined;
}

function boxAround(x: number, y: number, halfWidth: number, halfHeight: number): Box {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}

function overlap(a: Box, b: Box): boolean {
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

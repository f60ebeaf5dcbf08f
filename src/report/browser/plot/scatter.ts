import type { PlottedGroup, PlottedPhrase } from "../../page-data.js";
import { svg } from "../dom.js";
import { type Box, drawLabel, placeLabels } from "../place-labels.js";
import { labelWidth, shortened } from "../wording.js";
import { type LogAxis, logAxis } from "./log-axis.js";

export interface Dot {
  point: PlottedPhrase;
  x: number;
  y: number;
  label?: Box;
}

/** Zero has no place on a log axis, so phrases that the reference lacks get a band of their own. */
const ABSENT_BAND = 64;
const WINNER_RADIUS = 4.5;
const MAX_LABELS = 100;
const tickFormat = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 1 });

/** The drawing, and where each phrase is in it: winners first. */
export function drawScatter(group: PlottedGroup, width: number): { chart: SVGElement; dots: Dot[] } {
  const height = Math.round(Math.max(420, Math.min(width * 0.75, innerHeight - 260)));
  const frame = { left: 58, top: 12, right: width - 14, bottom: height - 52 };
  const points = [...group.winners, ...group.others];
  const references = points.map(([, , , there]) => there);
  const column = frame.left + ABSENT_BAND / 2;
  const band = references.includes(0) ? ABSENT_BAND : 0;
  const stackWidths = group.winners
    .slice(0, MAX_LABELS)
    .map(([phrase, , , there]) => (there > 0 ? 0 : labelWidth(label(phrase))));
  const across = logAxis(references, frame.left + band + Math.min(Math.max(0, ...stackWidths), width / 6), frame.right);
  const frequencies = points.map(([, , here]) => here);
  const up = logAxis(frequencies, frame.bottom, frame.top);
  const dots: Dot[] = points.map((point) => ({
    point,
    x: point[3] > 0 ? across.position(point[3]) : column,
    y: up.position(point[2]),
  }));
  const winners = dots.slice(0, group.winners.length);
  const chart = svg(
    "svg",
    { width, height, "aria-hidden": "true" },
    band > 0 && absentBand(frame, bandName(group)),
    grid(across, up, frame),
    axisTitles(frame, shortened(group.reference, 30)),
    hasEqualLine(points) && equalLine(across, up),
    dots.slice(winners.length).map((dot) => circle(dot, "other", 2.5)),
    labels(winners.slice(0, MAX_LABELS), frame, column),
    winners.map((dot) => circle(dot, "winner", WINNER_RADIUS)),
  );
  return { chart, dots };
}

function circle({ point: [, , , , estimated], x, y }: Dot, kind: string, r: number): SVGElement {
  return svg("circle", { class: estimated ? `${kind} estimated` : kind, cx: x, cy: y, r });
}

export function bandName({ isGeneral }: PlottedGroup): string {
  return isGeneral ? "unknown" : "never";
}

function absentBand({ left, top, bottom }: Box, name: string): SVGElement[] {
  return [
    svg("rect", { class: "band", x: left + 8, y: top, width: ABSENT_BAND - 16, height: bottom - top, rx: 6 }),
    svg("text", { class: "tick", x: left + ABSENT_BAND / 2, y: bottom + 16 }, name),
  ];
}

function tickLabel(tick: number): string {
  return tick < 0.001 ? tick.toExponential(0) : tickFormat.format(tick);
}

function grid(across: LogAxis, up: LogAxis, { left, top, right, bottom }: Box): SVGElement[] {
  return [
    ...across.ticks.flatMap((tick) => [
      svg("path", { class: "grid", d: `M${across.position(tick)} ${top}V${bottom}` }),
      svg("text", { class: "tick", x: across.position(tick), y: bottom + 16 }, tickLabel(tick)),
    ]),
    ...up.ticks.flatMap((tick) => [
      svg("path", { class: "grid", d: `M${left} ${up.position(tick)}H${right}` }),
      svg("text", { class: "tick end", x: left - 6, y: up.position(tick) }, tickLabel(tick)),
    ]),
  ];
}

function axisTitles({ left, top, right, bottom }: Box, reference: string): SVGElement[] {
  return [
    svg("text", { class: "axis", x: (left + right) / 2, y: bottom + 38 }, `Per million words in ${reference}`),
    svg(
      "text",
      { class: "axis", transform: `translate(16 ${(top + bottom) / 2}) rotate(-90)` },
      "Per million words here",
    ),
  ];
}

/** The frequencies that both axes hold, which are the same at any size. */
function sharedRange(across: LogAxis, up: LogAxis): number[] {
  return [Math.max(across.least, up.least), Math.min(across.most, up.most)];
}

export function hasEqualLine(points: PlottedPhrase[]): boolean {
  const [references, frequencies] = [points.map(([, , , there]) => there), points.map(([, , here]) => here)];
  const [least, most] = sharedRange(logAxis(references, 0, 1), logAxis(frequencies, 0, 1));
  return references.some((there) => there > 0) && least < most;
}

function equalLine(across: LogAxis, up: LogAxis): SVGElement {
  const ends = sharedRange(across, up);
  return svg("path", {
    class: "equal",
    d: `M${ends.map((end) => `${across.position(end)} ${up.position(end)}`).join("L")}`,
  });
}

function label(phrase: string): string {
  return shortened(phrase, 32);
}

/** Also tells each dot where its label is. */
function labels(winners: Dot[], frame: Box, column: number): SVGElement[] {
  const texts = winners.map(({ point: [phrase] }) => label(phrase));
  const anchors = winners.map(({ x, y }, at) => ({ x, y, radius: WINNER_RADIUS, width: labelWidth(texts[at]) }));
  const drawn = placeLabels(anchors, frame, { column }).flatMap((box, at) => {
    winners[at].label = box;
    return box ? drawLabel(texts[at], anchors[at], box) : [];
  });
  return [...drawn.map(({ leader }) => leader), ...drawn.map(({ name }) => name)];
}

import type { PlottedGroup, PlottedPhrase } from "../../page-data.js";
import { drawToWidth, html, svg } from "../dom.js";
import { overlap } from "../place-labels.js";
import { counted, rounded, shortened } from "../wording.js";
import { type Dot, drawScatter } from "./scatter.js";

export interface Explorer {
  element: HTMLElement;
  /** Rings and describes a phrase, by its place among the winners and then the others. -1 is none. */
  show(at: number): void;
  /** The same, and the phrase comes back whenever the pointer is on no other. */
  pin(at: number): void;
}

const REACH = 24;

export function comparison([, , here, there, estimated]: PlottedPhrase, { isGeneral }: PlottedGroup): string {
  if (there === 0) return isGeneral ? "not in the word list" : "only here";
  return `${estimated ? "at least " : ""}${rounded(here / there)}× as frequent`;
}

/** The scatter plot with its tooltip, which follows the pointer or the arrow keys. */
export function explorer(group: PlottedGroup): Explorer {
  const tooltip = html("div", { class: "tooltip", role: "status" });
  const ring = svg("circle", { class: "ring", r: 0 });
  const drawing = html("div");
  const element = html(
    "div",
    { class: "scatter", tabindex: 0, role: "group", "aria-label": "Plot. The arrow keys step through the phrases." },
    drawing,
    tooltip,
  );
  let dots: Dot[] = [];
  let shown = -1;
  let pinned = -1;

  function show(at: number): void {
    shown = at;
    const dot = dots[at];
    ring.setAttribute("r", dot ? "8" : "0");
    tooltip.replaceChildren(...(dot ? describe(dot, dots, group) : []));
    if (!dot) return;
    ring.setAttribute("transform", `translate(${dot.x} ${dot.y})`);
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    const left = Math.max(4, Math.min(dot.x - width / 2, element.clientWidth - width - 4));
    tooltip.style.translate = `${left}px ${dot.y > height + 16 ? dot.y - height - 14 : dot.y + 14}px`;
  }

  function pin(at: number): void {
    pinned = at;
    show(at);
  }

  function showNearest(event: MouseEvent): void {
    const { left, top } = element.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    // A label lies over other dots, and may be far from its own.
    const labelled = dots.findIndex(({ label }) => label && overlap(label, { left: x, right: x, top: y, bottom: y }));
    const distances = dots.map((dot) => Math.hypot(dot.x - x, dot.y - y));
    const nearest = distances.indexOf(distances.reduce((a, b) => Math.min(a, b), REACH));
    const wanted = [labelled, nearest].find((at) => at >= 0) ?? pinned;
    if (wanted !== shown) show(wanted);
  }

  drawToWidth(element, (width) => {
    const scatter = drawScatter(group, width);
    dots = scatter.dots;
    scatter.chart.append(ring);
    drawing.replaceChildren(scatter.chart);
    show(shown);
  });
  element.addEventListener("mousemove", showNearest);
  element.addEventListener("mouseleave", () => show(pinned));
  element.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    show(Math.max(0, Math.min(shown + step, dots.length - 1)));
  });
  return { element, show, pin };
}

function describe(dot: Dot, dots: Dot[], group: PlottedGroup): HTMLElement[] {
  const [phrase, count, here, there, estimated] = dot.point;
  const against = there === 0 && group.isGeneral ? "here" : `against ${estimated ? "at most " : ""}${rounded(there)}`;
  const lines = [
    `${counted(count, "time")}, ${comparison(dot.point, group)}`,
    `Per million: ${rounded(here)} ${against}`,
  ];
  // Equal counts are common, and would hide all but one phrase from the pointer.
  const hidden = dots.filter((other) => other !== dot && other.x === dot.x && other.y === dot.y);
  if (hidden.length > 0) lines.push(`Also here: ${shortened(hidden.map(({ point }) => point[0]).join(", "), 240)}`);
  return [html("b", { dir: "auto" }, phrase), ...lines.map((line) => html("span", {}, line))];
}

import type { ShownTheme } from "../../themes.js";
import { drawToWidth, html, svg } from "../dom.js";
import { counted } from "../wording.js";

const HEIGHT = 190;
const MARGIN = { top: 22, bottom: 24 };
/** A bar at least this wide has its count above it. */
const LABELLED_BAR = 34;

/** Bars of a theme's documents in each period. Those since it began to rise stand out. */
export function trendChart({ counts, growth }: ShownTheme, periods: string[]): HTMLElement {
  const element = html("div", { class: "trend" });
  const most = Math.max(1, ...counts);
  const risesFrom = growth ? periods.indexOf(growth.since) : periods.length;
  const floor = HEIGHT - MARGIN.bottom;
  drawToWidth(element, (width) => {
    const step = width / counts.length;
    const barWidth = Math.min(64, Math.max(1, 0.8 * step));
    const marks = counts.flatMap((count, at) => {
      const height = ((floor - MARGIN.top) * count) / most;
      const centre = (at + 0.5) * step;
      const bar = svg(
        "rect",
        {
          class: at >= risesFrom ? "bar risen" : "bar",
          x: centre - barWidth / 2,
          y: floor - height,
          width: barWidth,
          height,
        },
        svg("title", {}, `${periods[at]}: ${counted(count, "document")}`),
      );
      if (step < LABELLED_BAR && at !== counts.indexOf(most)) return [bar];
      const x = Math.max(16, Math.min(width - 16, centre));
      return [bar, svg("text", { x, y: floor - height - 10 }, count.toLocaleString("en"))];
    });
    const label = `From ${counts[0]} documents in ${periods[0]} to ${counts.at(-1)} in ${periods.at(-1)}`;
    element.replaceChildren(
      svg(
        "svg",
        { width, height: HEIGHT, role: "img", "aria-label": label },
        marks,
        svg("line", { class: "floor", x1: 0, x2: width, y1: floor, y2: floor }),
        svg("text", { class: "first", x: 0, y: floor + 14 }, periods[0]),
        periods.length > 1 && svg("text", { class: "last", x: width, y: floor + 14 }, periods.at(-1)),
      ),
    );
  });
  return element;
}

/** The same counts as a line the size of a word. */
export function sparkline(counts: number[]): SVGElement {
  const most = Math.max(1, ...counts);
  const points = counts.map(
    (count, at) => `${(1 + (62 * at) / (counts.length - 1)).toFixed(1)},${(19 - (18 * count) / most).toFixed(1)}`,
  );
  return svg(
    "svg",
    { class: "spark", width: 64, height: 20, "aria-hidden": "true" },
    svg("polyline", { points: points.join(" ") }),
  );
}

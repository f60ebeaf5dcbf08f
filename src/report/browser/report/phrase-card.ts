import type { ShownDocument, ShownPhrase } from "../../page-data.js";
import { arrowThrough, button, html, svg } from "../dom.js";
import { card, emptyNote, scrollingList } from "../layout.js";
import { counted } from "../wording.js";
import type { Choice } from "./choice.js";

const STRIP_STEPS = 150;

function occurrenceCount({ inTitle, inText }: ShownPhrase): number {
  return inTitle.length + inText.length;
}

export function phraseCard({ phrases, text }: ShownDocument, choice: Choice): HTMLElement {
  if (phrases.length === 0) return card("phrases", "Key phrases", "", emptyNote("No key phrases were found."));
  const rows = phrases.map((phrase, at) =>
    button(
      { class: "row", "aria-pressed": "false" },
      () => choice.choose(choice.chosen === at ? undefined : at),
      html("span", { class: "name", dir: "auto" }, phrase.phrase),
      html("span", { class: "figure score" }, phrase.score.toFixed(2)),
      strip(phrase, text.length, (offset) => choice.choose(at, offset)),
      html("span", { class: "figure times" }, counted(occurrenceCount(phrase), "time")),
    ),
  );
  arrowThrough(rows);
  choice.follow((chosen) => {
    for (const [at, row] of rows.entries()) row.ariaPressed = String(at === chosen);
  });
  const items = rows.map((row) => html("li", {}, row));
  return card("phrases", "Key phrases", "Score", scrollingList(html("ol", { class: "ranking" }, items)));
}

/** Where in the text the phrase occurs, from start to end. */
function strip({ inTitle, inText }: ShownPhrase, length: number, goNear: (offset: number) => void): SVGElement {
  const steps = new Set(inText.map(([start]) => Math.round((start / length) * STRIP_STEPS)));
  if (inTitle.length > 0) steps.add(0);
  const element = svg(
    "svg",
    { class: "strip", viewBox: `-1 0 ${STRIP_STEPS + 2} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d: [...steps].map((step) => `M${step} 0v1`).join("") }),
  );
  element.addEventListener("click", (event) => {
    const { left, width } = element.getBoundingClientRect();
    event.stopPropagation();
    goNear(((((event.clientX - left) / width) * (STRIP_STEPS + 2) - 1) / STRIP_STEPS) * length);
  });
  return element;
}

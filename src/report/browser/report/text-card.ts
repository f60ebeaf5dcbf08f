import type { ShownDocument } from "../../page-data.js";
import { html } from "../dom.js";
import { card, emptyNote, stepper } from "../layout.js";
import type { Choice } from "./choice.js";
import { markedBlocks, toMarked } from "./marked-text.js";
import { reveal, sideOf } from "./reading-place.js";

/** The text with every occurrence marked, and buttons that step through those of the chosen phrase. */
export function textCard({ title, text, language, phrases }: ShownDocument, choice: Choice): HTMLElement {
  const inTitle = phrases.map((phrase, at) => toMarked(phrase.inTitle, at));
  const inText = phrases.map((phrase, at) => toMarked(phrase.inText, at));
  const prose = html(
    "div",
    { class: "prose scrolls", lang: language, tabindex: 0, role: "group", "aria-label": "The document" },
    title && html("div", { class: "title" }, markedBlocks(title, inTitle.flat())),
    /\S/.test(text) ? markedBlocks(text, inText.flat()) : emptyNote("This document has no text."),
  );
  const steps = stepper("occurrence", (step) => goTo(following(step)));
  let lit: HTMLElement[][] = [];
  let current = 0;
  let clicked: HTMLElement | null = null;

  function goTo(wanted: number): void {
    for (const mark of lit[current] ?? []) mark.classList.remove("current");
    current = (wanted + lit.length) % lit.length;
    for (const mark of lit[current]) mark.classList.add("current");
    steps.show(current, lit.length);
    reveal(lit[current][0], prose);
  }

  /** A reader who has scrolled away from the current occurrence goes on from what they see. */
  function following(step: number): number {
    const side = ([mark]: HTMLElement[]): number => sideOf(mark, prose);
    if (side(lit[current]) === 0) return current + step;
    const found =
      step > 0 ? lit.findIndex((marks) => side(marks) >= 0) : lit.findLastIndex((marks) => side(marks) <= 0);
    return found < 0 && step > 0 ? 0 : found;
  }

  function nearest(phrase: number, offset: number): number {
    const starts = [...inTitle[phrase].map(() => 0), ...inText[phrase].map(({ start }) => start)];
    const distances = starts.map((start) => Math.abs(start - offset));
    return distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
  }

  choice.follow((chosen, near) => {
    for (const mark of lit.flat()) mark.removeAttribute("class");
    lit = chosen === undefined ? [] : [...inTitle[chosen], ...inText[chosen]].map(({ marks }) => marks);
    for (const mark of lit.flat()) mark.className = "lit";
    steps.show(0, lit.length);
    if (chosen === undefined || lit.length === 0) return;
    const clickedAt = lit.findIndex((marks) => marks.some((mark) => mark === clicked));
    goTo(near === undefined ? Math.max(0, clickedAt) : nearest(chosen, near));
  });
  prose.addEventListener("click", (event) => {
    clicked = (event.target as Element).closest("mark");
    if (clicked) choice.choose(Number(clicked.dataset.phrase));
    clicked = null;
  });
  return card("text", "Text", steps.element, prose);
}

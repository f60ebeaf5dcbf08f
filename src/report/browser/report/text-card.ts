import type { ShownDocument } from "../../page-data.js";
import { button, html } from "../dom.js";
import { card, emptyNote } from "../layout.js";
import type { Choice } from "./choice.js";
import { markedBlocks, toMarked } from "./marked-text.js";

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
  const place = html("span", { role: "status" });
  const stepper = html(
    "div",
    { class: "stepper", hidden: "" },
    place,
    button({ class: "chevron up", "aria-label": "Previous occurrence" }, () => goTo(current - 1)),
    button({ class: "chevron", "aria-label": "Next occurrence" }, () => goTo(current + 1)),
  );
  let lit: HTMLElement[][] = [];
  let current = 0;
  let clicked: HTMLElement | null = null;

  function goTo(wanted: number): void {
    for (const mark of lit[current] ?? []) mark.classList.remove("current");
    current = (wanted + lit.length) % lit.length;
    for (const mark of lit[current]) mark.classList.add("current");
    place.textContent = `${(current + 1).toLocaleString("en")} of ${lit.length.toLocaleString("en")}`;
    reveal(lit[current][0], prose);
  }

  choice.follow((chosen) => {
    for (const mark of lit.flat()) mark.removeAttribute("class");
    lit = chosen === undefined ? [] : [...inTitle[chosen], ...inText[chosen]].map(({ marks }) => marks);
    for (const mark of lit.flat()) mark.className = "lit";
    stepper.hidden = lit.length === 0;
    const clickedAt = lit.findIndex((marks) => marks.some((mark) => mark === clicked));
    if (lit.length > 0) goTo(Math.max(0, clickedAt));
  });
  prose.addEventListener("click", (event) => {
    clicked = (event.target as Element).closest("mark");
    if (clicked) choice.choose(Number(clicked.dataset.phrase));
    clicked = null;
  });
  return card("text", "Text", stepper, prose);
}

/** Scrolls the text alone: `scrollIntoView` would also move the page from under the reader's finger. */
function reveal(mark: HTMLElement, scroller: HTMLElement): void {
  // A block's height is a guess until it is laid out, so the blocks that will come into view are laid out first.
  const block = mark.closest("div");
  for (const near of [block?.previousElementSibling, block, block?.nextElementSibling]) near?.classList.remove("far");
  const [{ top, bottom }, frame] = [mark.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (top < frame.top || bottom > frame.bottom) scroller.scrollTop += top - frame.top - frame.height / 3;
}

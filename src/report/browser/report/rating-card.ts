import { RATING_STEPS } from "../../../evaluation/ratings-file.js";
import type { ShownDocument } from "../../page-data.js";
import { arrowThrough, button, html } from "../dom.js";
import { card, emptyNote, scrollingList } from "../layout.js";
import type { Choice } from "./choice.js";
import { itemOf, type Progress } from "./progress.js";

export interface RatingCard {
  element: HTMLElement;
  /** Lights and focuses the given phrase's row, or else the first without a rating. */
  start(phrase: number | undefined): void;
  /** Takes a key that was pressed anywhere on the page. */
  onKey(event: KeyboardEvent): void;
  /** Shows the ratings as they are now. */
  refresh(): void;
}

const QUESTION = "How relevant is each phrase?";
const CLEARING_KEYS = ["0", "Backspace", "Delete"];

/** The phrases in alphabetical order and without scores, so that the extractor's opinion does not sway the rater's. */
export function ratingCard(shown: ShownDocument, choice: Choice, progress: Progress): RatingCard {
  const { phrases } = shown;
  const order = [...phrases.keys()].sort((a, b) => phrases[a].phrase.localeCompare(phrases[b].phrase, "en"));
  const items = order.map((at) => itemOf(shown, phrases[at].phrase));
  const rows = order.map((at, place) => {
    const row = ratingRow(phrases[at].phrase, at, (rating) => progress.rate(items[place], rating));
    for (const event of ["focusin", "click"])
      row.addEventListener(event, () => choice.chosen === at || choice.choose(at));
    return row;
  });
  const list = html("ol", { role: "group" }, rows);
  arrowThrough(rows);
  ignoreSecondClick(list);
  choice.follow((chosen) => {
    for (const [place, row] of rows.entries()) row.classList.toggle("lit", order[place] === chosen);
    // A row that was just pressed must not move from under the pointer.
    list.querySelector(".lit:not(:focus-within)")?.scrollIntoView({ block: "nearest" });
  });

  function refresh(): void {
    rows.forEach((row, place) => {
      const rating = progress.rating(items[place]);
      row.classList.toggle("rated", rating !== undefined);
      for (const radio of row.querySelectorAll("input")) radio.checked = Number(radio.value) === rating;
    });
  }

  function onKey(event: KeyboardEvent): void {
    const place = order.indexOf(choice.chosen ?? -1);
    const rating = CLEARING_KEYS.includes(event.key) ? 0 : /^[1-5]$/.test(event.key) ? Number(event.key) : undefined;
    if (place < 0 || rating === undefined) return;
    event.preventDefault();
    if (event.repeat) return;
    progress.rate(items[place], rating);
    if (rating > 0) moveTo(place + 1);
  }

  function moveTo(place: number): void {
    // Past the last row none is lit, so that one key too many changes nothing.
    choice.choose(order[place]);
    const onward = progress.count() < progress.total ? "a[rel=next][href]" : ".rating-bar .actions .primary";
    (rows[place] ?? document.querySelector<HTMLElement>(onward))?.focus();
  }

  function start(phrase: number | undefined): void {
    const place = phrase === undefined ? items.findIndex((item) => !progress.rating(item)) : order.indexOf(phrase);
    choice.choose(order[Math.max(0, place)]);
    (rows[Math.max(0, place)] ?? document.querySelector<HTMLElement>("h1"))?.focus({ preventScroll: true });
  }

  refresh();
  const keys = html("span", { class: "keys" }, "Keys 1 to 5 rate, left to right; 0 clears");
  const element =
    rows.length > 0
      ? card("ratings", QUESTION, keys, scrollingList(list))
      : card("ratings", QUESTION, "", emptyNote("No key phrases were found."));
  return { element, start, onKey, refresh };
}

function ratingRow(phrase: string, at: number, rate: (rating: number) => void): HTMLElement {
  const steps = RATING_STEPS.map((step, place) => {
    const radio = html("input", { type: "radio", name: `phrase-${at}`, value: place + 1, tabindex: -1 });
    radio.addEventListener("change", () => rate(place + 1));
    return html("label", {}, radio, html("span", {}, step));
  });
  const row = html(
    "li",
    { role: "radiogroup", "aria-label": phrase },
    html("span", { class: "name", dir: "auto" }, phrase),
    button({ class: "clear", tabindex: -1, "aria-label": `Clear the rating of ${phrase}` }, () => rate(0), "Clear"),
    html("div", { class: "steps" }, steps),
  );
  // The row holds the focus, since on a radio button the arrows and Space would rate.
  row.addEventListener("focusin", ({ target }) => target === row || row.focus({ preventScroll: true }));
  return row;
}

/** A double click on a link opens this list with its first click, and must not rate with its second. */
function ignoreSecondClick(list: HTMLElement): void {
  let wasClicked = false;
  const guard = (event: MouseEvent): void => {
    wasClicked ||= event.detail === 1;
    if (wasClicked || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"] as const) list.addEventListener(type, guard, true);
}

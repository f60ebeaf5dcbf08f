import { RATING_STEPS } from "../../../evaluation/ratings-file.js";
import type { ShownDocument } from "../../page-data.js";
import { html } from "../dom.js";
import { card, emptyNote } from "../layout.js";
import type { Choice } from "./choice.js";
import { itemOf, type Progress } from "./progress.js";

const QUESTION = "How relevant is each phrase?";

/** The phrases in alphabetical order and without scores, so that the extractor's opinion does not sway the rater's. */
export function ratingCard(shown: ShownDocument, choice: Choice, progress: Progress): HTMLElement {
  const { phrases } = shown;
  if (phrases.length === 0) return card("ratings", QUESTION, "", emptyNote("No key phrases were found."));
  const order = [...phrases.keys()].sort((a, b) => phrases[a].phrase.localeCompare(phrases[b].phrase, "en"));
  const rows = order.map((at, place) => {
    const item = itemOf(shown, phrases[at].phrase);
    const radios = RATING_STEPS.map((_, step) =>
      html("input", { type: "radio", name: `phrase-${at}`, value: step + 1, "data-item": item }),
    );
    const row = html(
      "li",
      { role: "radiogroup", "aria-label": phrases[at].phrase },
      html("span", { class: "name", dir: "auto" }, phrases[at].phrase),
      html(
        "div",
        { class: "steps" },
        radios.map((radio, step) => html("label", {}, radio, html("span", {}, RATING_STEPS[step]))),
      ),
    );
    for (const event of ["focusin", "click"])
      row.addEventListener(event, () => choice.chosen === at || choice.choose(at));
    row.addEventListener("change", ({ target }) => progress.rate(item, Number((target as HTMLInputElement).value)));
    row.addEventListener("keydown", (event) => {
      const radio = radios.find(({ value }) => value === event.key);
      if (!radio || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      radio.click();
      const next = rows[place + 1];
      (
        next?.querySelector<HTMLElement>(":checked") ??
        next?.querySelector("input") ??
        document.querySelector<HTMLElement>("a[rel=next]")
      )?.focus();
    });
    return row;
  });
  choice.follow((chosen) => {
    for (const [place, row] of rows.entries()) row.classList.toggle("lit", order[place] === chosen);
  });
  const list = html("ol", { class: "scrolls", role: "group" }, rows);
  showRatings(list, progress);
  return card("ratings", QUESTION, html("span", { class: "keys" }, "Keys 1 to 5 rate, left to right"), list);
}

export function showRatings(within: HTMLElement, progress: Progress): void {
  for (const radio of within.querySelectorAll<HTMLInputElement>("input[data-item]")) {
    radio.checked = Number(radio.value) === progress.rating(radio.dataset.item ?? "");
  }
}

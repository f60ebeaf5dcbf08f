import type { ShownDocument } from "../../page-data.js";
import { html } from "../dom.js";
import { masthead } from "../layout.js";
import { counted, shortened, shortenedInside } from "../wording.js";
import { Choice } from "./choice.js";
import { graphCard } from "./graph-card.js";
import { phraseCard } from "./phrase-card.js";
import type { Progress } from "./progress.js";
import { ratingCard } from "./rating-card.js";
import { textCard } from "./text-card.js";

export interface DocumentView {
  element: HTMLElement;
  choice: Choice;
  /** Once the view is on the page: sets the focus, so that a keyboard can go on, and lights the phrase sought. */
  start(phrase: number | undefined): void;
  onKey?(event: KeyboardEvent): void;
  refresh?(): void;
}

const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

export function shownId({ id }: ShownDocument, most: number): string {
  if (id === "-") return "Standard input";
  return shortenedInside(/^\d*$/.test(String(id)) ? `Document ${id}` : String(id), most);
}

export function documentName(shown: ShownDocument): string {
  return shortened(shown.title.trim(), 200) || shownId(shown, 200);
}

function languageName(code: string): string {
  return (/^[a-z]{2,3}$/.test(code) && languageNames.of(code)) || "Language not recognised";
}

/** With `progress`, the phrases are there to be rated. */
export function documentView(shown: ShownDocument, controls: HTMLElement[], progress?: Progress): DocumentView {
  const choice = new Choice();
  const facts = [
    counted(shown.phrases.length, "key phrase"),
    counted(shown.text.length, "character"),
    languageName(shown.language),
  ];
  if (shown.title.trim()) facts.unshift(shownId(shown, 200));
  const ratings = progress && ratingCard(shown, choice, progress);
  const element = html(
    "div",
    { class: "document-view" },
    masthead(progress ? "Ratings" : "Report", documentName(shown), facts, ...controls),
    html(
      "main",
      { class: progress ? "rating" : "reading" },
      ratings?.element ?? phraseCard(shown, choice),
      textCard(shown, choice),
      shown.graph && graphCard(shown.graph, shown.phrases, choice),
    ),
  );
  function start(phrase: number | undefined): void {
    element.querySelector("h1")?.focus({ preventScroll: true });
    choice.choose(phrase);
  }
  return { start, ...ratings, element, choice };
}

import type { ShownDocument } from "../../page-data.js";
import { html } from "../dom.js";
import { masthead } from "../layout.js";
import { counted, shortened } from "../wording.js";
import { Choice } from "./choice.js";
import { graphCard } from "./graph-card.js";
import { phraseCard } from "./phrase-card.js";
import type { Progress } from "./progress.js";
import { ratingCard } from "./rating-card.js";
import { textCard } from "./text-card.js";

export interface DocumentView {
  element: HTMLElement;
  choice: Choice;
}

const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

export function shownId({ id }: ShownDocument, most: number): string {
  if (id === "-") return "Standard input";
  return shortened(/^\d*$/.test(String(id)) ? `Document ${id}` : String(id), most);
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
  const element = html(
    "div",
    { class: "document-view" },
    masthead(progress ? "Ratings" : "Report", documentName(shown), facts, ...controls),
    html(
      "main",
      { class: progress ? "rating" : "reading" },
      progress ? ratingCard(shown, choice, progress) : phraseCard(shown, choice),
      textCard(shown, choice),
      shown.graph && graphCard(shown.graph, shown.phrases, choice),
    ),
  );
  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") choice.choose(undefined);
  });
  return { element, choice };
}

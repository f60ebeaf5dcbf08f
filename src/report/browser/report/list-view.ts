import type { ShownDocument } from "../../page-data.js";
import { hrefOf } from "../address.js";
import { arrowThrough, button, html } from "../dom.js";
import { card, emptyNote, masthead } from "../layout.js";
import { counted, shortened } from "../wording.js";
import { documentName, shownId } from "./document-view.js";
import { type PhraseFilter, quoted } from "./phrase-filter.js";
import type { Progress } from "./progress.js";

export interface ListView {
  element: HTMLElement;
  /** Brings the list up to date and the focus to a document in it. */
  returnTo(document: number): void;
  clearFilter(): void;
  /** Shows the ratings as they are now. */
  refresh(): void;
}

const PAGE_SIZE = 50;
const SHARED_PHRASES = 20;
const PHRASES_A_ROW = 10;

export function listView(
  documents: ShownDocument[],
  filter: PhraseFilter,
  onFilter: () => void,
  progress?: Progress,
): ListView {
  const input = html("input", { type: "search", placeholder: "Filter by phrase", "aria-label": "Filter by phrase" });
  const found = html("p", { class: "legend", role: "status" });
  const rows = html("ol", { class: "rows" });
  const more = button({ class: "action more" }, showMore, "Show more");
  const shared = html("div");
  const none = emptyNote("No key phrase matches. The filter looks at key phrases, not at the full text.");
  let drawnFor: string | undefined;

  function filterBy(query: string): void {
    input.value = query;
    refilter();
    input.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function noteOf(shown: ShownDocument): string {
    if (progress) return `${progress.ratedIn(shown)} of ${shown.phrases.length} rated`;
    return shown.title.trim() && shownId(shown, 40);
  }

  function row(at: number): HTMLElement {
    const shown = documents[at];
    const matching = filter.matching(at);
    // Pointer shortcuts only: as tab stops they would put ten between each two documents.
    const chips = shown.phrases.map(({ phrase }, place) => {
      const isLit = matching.includes(place);
      const attributes = { class: isLit ? "chip lit" : "chip", dir: "auto", tabindex: -1 };
      return (isLit || place < PHRASES_A_ROW) && button(attributes, () => filterBy(quoted(phrase)), phrase);
    });
    const unlisted = chips.filter((chip) => !chip).length;
    return html(
      "li",
      {},
      html("a", { class: "name", href: hrefOf({ at, filter: filter.query }), dir: "auto" }, documentName(shown)),
      html("span", { class: "figure" }, noteOf(shown)),
      html("p", { class: "excerpt", dir: "auto", lang: shown.language }, shortened(shown.text, 240)),
      !progress &&
        html("div", { class: "chips" }, chips, unlisted > 0 && html("span", { class: "unlisted" }, `${unlisted} more`)),
    );
  }

  function showRows(count: number): void {
    const { passing } = filter;
    rows.replaceChildren(...passing.slice(0, count).map(row));
    arrowThrough([...rows.querySelectorAll("a")]);
    none.hidden = passing.length > 0;
    more.hidden = count >= passing.length;
    const all = counted(documents.length, "document");
    found.textContent = passing.length === documents.length ? all : `${passing.length.toLocaleString("en")} of ${all}`;
  }

  function focusRow(place: number): void {
    rows.children[place]?.querySelector("a")?.focus();
  }

  function showMore(): void {
    const first = rows.children.length;
    showRows(first + PAGE_SIZE);
    focusRow(first);
  }

  function refilter(): void {
    filter.apply(input.value);
    onFilter();
    draw();
  }

  /** A common phrase is counted among the documents that pass, so it joins the query and does not replace it. */
  function narrowBy(phrase: string): void {
    // A quote left open would pair up with the new phrase's.
    const query = filter.query.replace(/(["“][^"“”]*["”])|["“”]/g, "$1").trim();
    filterBy(query.includes(quoted(phrase)) ? query : `${query} ${quoted(phrase)}`.trim());
  }

  function draw(): void {
    drawnFor = filter.query;
    showRows(PAGE_SIZE);
    const buttons = filter
      .commonest(SHARED_PHRASES)
      .map(({ phrase, documents: count }) =>
        button(
          { class: "row" },
          () => narrowBy(phrase),
          html("span", { class: "name", dir: "auto" }, phrase),
          html("span", { class: "figure" }, count.toLocaleString("en")),
        ),
      );
    arrowThrough(buttons);
    const items = buttons.map((item) => html("li", {}, item));
    shared.replaceChildren(
      items.length > 0 ? html("ol", { class: "ranking" }, items) : emptyNote("No phrase is shared."),
    );
  }

  input.addEventListener("input", refilter);
  const element = html(
    "div",
    { class: "list-view" },
    masthead(progress ? "Ratings" : "Report", counted(documents.length, "document"), [
      progress ? "Open a document to rate its key phrases." : "Open a document to see its key phrases in the text.",
    ]),
    html(
      "main",
      {},
      card("documents", "Documents", input, found, none, rows, more),
      card("shared", "Common phrases", "Documents", shared),
    ),
  );
  return {
    element,
    clearFilter: () => filter.query === "" || filterBy(""),
    refresh() {
      // In place: the click that leaves the name field may be on one of these rows.
      for (const [place, figure] of rows.querySelectorAll(".figure").entries())
        figure.textContent = noteOf(documents[filter.passing[place]]);
    },
    returnTo(document) {
      input.value = filter.query;
      if (drawnFor !== filter.query) draw();
      const place = filter.passing.indexOf(document);
      // A link can lead far down the list, and drawing all rows above it would take seconds.
      showRows(Math.max(rows.children.length, place < 10 * PAGE_SIZE ? place + 1 : 0));
      focusRow(place);
    },
  };
}

import { hrefOf } from "../address.js";
import { html } from "../dom.js";
import { counted } from "../wording.js";
import type { PhraseFilter } from "./phrase-filter.js";

/** Steps through the documents that pass the filter. */
export function pager({ passing, query }: PhraseFilter, at: number): HTMLElement {
  const link = (to: number | undefined, label: string, rel?: string): HTMLElement =>
    html("a", { class: "action", rel, href: to === undefined ? undefined : hrefOf({ at: to, filter: query }) }, label);
  const [before, after] = [passing.findLast((other) => other < at), passing.find((other) => other > at)];
  return html(
    "nav",
    { class: "actions", "aria-label": "Documents" },
    link(-1, "All documents"),
    link(before, "Previous", "prev"),
    link(after, "Next", "next"),
  );
}

/** Says why Previous and Next skip documents. */
export function filterNotice({ passing, query }: PhraseFilter, at: number): HTMLElement {
  const place = passing.indexOf(at) + 1;
  const matches = counted(passing.length, "matching document");
  return html(
    "p",
    { class: "filter-notice" },
    html("span", {}, "Filter: ", html("b", { dir: "auto" }, query)),
    html("span", {}, place > 0 ? `${place.toLocaleString("en")} of ${matches}` : `Not among the ${matches}`),
    html("a", { href: hrefOf({ at, filter: "" }) }, "Clear filter"),
  );
}

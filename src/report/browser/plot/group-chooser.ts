import { foldedWords } from "../../matching.js";
import type { PlottedGroup } from "../../page-data.js";
import type { Address } from "../address.js";
import { html } from "../dom.js";
import { counted, shortenedInside } from "../wording.js";

export interface GroupChooser {
  element: HTMLElement;
  show(address: Address): void;
}

/** A shorter list is taken in at a glance. */
const FEWEST_TO_FILTER = 10;

export function groupChooser(groups: PlottedGroup[], onChoose: (address: Address) => void): GroupChooser {
  const names = groups.map(({ id }) => foldedWords(id).join(" "));
  const input = html("input", { type: "search", placeholder: "Filter the list", "aria-label": "Filter the list" });
  const select = html("select");
  let shown = 0;

  function option(at: number): HTMLElement {
    const { id, documents = 1 } = groups[at];
    const size = documents > 1 ? ` (${counted(documents, "document")})` : "";
    return html("option", { value: at }, shortenedInside(id, 48) + size);
  }

  /** Lists the groups that pass the filter, and moves to the first of them if the shown one does not. */
  function refilter(): void {
    const words = foldedWords(input.value);
    const passing = [...names.keys()].filter((at) => words.every((word) => names[at].includes(word)));
    if (!passing.includes(shown)) shown = passing[0] ?? shown;
    select.disabled = passing.length === 0;
    input.ariaInvalid = String(select.disabled);
    select.replaceChildren();
    for (const at of passing) select.append(option(at));
    if (select.disabled) select.append(html("option", { value: shown }, "No group matches"));
    select.value = String(shown);
  }

  input.addEventListener("input", () => {
    refilter();
    onChoose({ at: shown, filter: input.value });
  });
  // Not every browser empties a search box on Escape.
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    input.value = "";
    input.dispatchEvent(new Event("input"));
  });
  select.addEventListener("change", () => {
    shown = Number(select.value);
    onChoose({ at: shown, filter: input.value });
  });
  const label = html("label", { class: "field" }, html("span", {}, "Group"), select);
  return {
    element: html("div", { class: "chooser" }, label, groups.length >= FEWEST_TO_FILTER && input),
    show({ at, filter }) {
      shown = at;
      input.value = filter;
      refilter();
    },
  };
}

import { partMatcher, searchable, wholeMatcher } from "../../matching.js";
import type { PlottedGroup } from "../../page-data.js";
import { html } from "../dom.js";
import { stepper } from "../layout.js";
import type { Explorer } from "./explorer.js";

export interface Finder {
  element: HTMLElement;
  clear(): void;
}

/** A search box that steps through the matching phrases, the very one typed first. */
export function finder({ winners, others }: PlottedGroup, plot: Explorer): Finder {
  const phrases = [...winners, ...others].map(([phrase]) => searchable(phrase));
  const input = html("input", { type: "search", placeholder: "Find a phrase", "aria-label": "Find a phrase" });
  const steps = stepper("match", (step) => goTo(current + step));
  const none = html("span", { class: "none", "aria-live": "polite" });
  let matches: number[] = [];
  let current = 0;

  function goTo(wanted: number): void {
    current = matches.length > 0 ? (wanted + matches.length) % matches.length : 0;
    steps.show(current, matches.length);
    plot.pin(matches[current] ?? -1);
  }

  function search(): void {
    const [isWhole, isPart] = [wholeMatcher(input.value), partMatcher(input.value)];
    matches = [...phrases.keys()]
      .filter((at) => isPart(phrases[at]))
      .sort((a, b) => Number(isWhole(phrases[b])) - Number(isWhole(phrases[a])));
    const isMissing = matches.length === 0 && input.value.trim() !== "";
    input.ariaInvalid = String(isMissing);
    none.textContent = isMissing ? "No match" : "";
    goTo(0);
  }

  input.addEventListener("input", search);
  input.addEventListener("keydown", (event) => {
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    goTo(current + step);
  });
  return {
    element: html("div", { class: "finder" }, steps.element, none, input),
    clear() {
      input.value = "";
      search();
    },
  };
}

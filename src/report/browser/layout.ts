import { button, html } from "./dom.js";

export function masthead(kind: string, title: string, facts: string[], ...controls: HTMLElement[]): HTMLElement {
  return html(
    "header",
    { class: "masthead" },
    html(
      "div",
      { class: "heading" },
      html("p", { class: "eyebrow" }, html("b", {}, "phraserank"), kind),
      html("h1", { dir: "auto", tabindex: -1 }, title),
      html(
        "p",
        { class: "facts" },
        facts.map((fact) => html("span", { dir: "auto" }, fact)),
      ),
    ),
    controls,
  );
}

export function card(name: string, title: string, aside: Node | string, ...content: Node[]): HTMLElement {
  return html(
    "section",
    { class: `card ${name}`, "aria-label": title },
    html("header", {}, html("h2", {}, title), html("div", { class: "aside" }, aside)),
    content,
  );
}

export function emptyNote(message: string): HTMLElement {
  return html("p", { class: "empty" }, message);
}

/** A list that scrolls, with a button that tells how many items are out of sight below. */
export function scrollingList(list: HTMLElement): HTMLElement {
  const more = button({ class: "below", tabindex: -1, hidden: "" }, () => list.scrollBy(0, 0.8 * list.clientHeight));
  function update(): void {
    const edge = list.scrollTop + list.clientHeight;
    const items = [...list.children] as HTMLElement[];
    const hidden = items.filter(({ offsetTop, offsetHeight }) => offsetTop + offsetHeight / 2 > edge).length;
    more.hidden = hidden === 0;
    more.textContent = `${hidden.toLocaleString("en")} more`;
  }
  list.classList.add("scrolls");
  list.addEventListener("scroll", update);
  new ResizeObserver(update).observe(list);
  return html("div", { class: "scrolling-list" }, list, more);
}

export interface Stepper {
  element: HTMLElement;
  /** Says "2 of 5", or hides where there are none. */
  show(current: number, count: number): void;
}

export function stepper(noun: string, onStep: (step: 1 | -1) => void): Stepper {
  const place = html("span", { role: "status" });
  const element = html(
    "div",
    { class: "stepper", hidden: "" },
    place,
    button({ class: "chevron up", "aria-label": `Previous ${noun}` }, () => onStep(-1)),
    button({ class: "chevron", "aria-label": `Next ${noun}` }, () => onStep(1)),
  );
  return {
    element,
    show(current, count) {
      element.hidden = count === 0;
      place.textContent = `${(current + 1).toLocaleString("en")} of ${count.toLocaleString("en")}`;
    },
  };
}

import { html } from "./dom.js";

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

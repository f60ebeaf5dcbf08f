import type { ShownGraph, ShownPhrase } from "../../page-data.js";
import { html } from "../dom.js";
import { card, emptyNote } from "../layout.js";
import { counted } from "../wording.js";
import type { Choice } from "./choice.js";
import { drawGraph, type GraphDrawing } from "./graph-drawing.js";

/** In square pixels: what a word and its label need to stay legible. */
const ROOM_A_WORD = 8_000;
const LEGEND =
  "Size shows rank; blue words are in key phrases. Arrows follow reading order, and their width shows how often two words meet.";

export function graphCard(graph: ShownGraph, phrases: ShownPhrase[], choice: Choice): HTMLElement {
  if (graph.words.length === 0) return card("graph", "Word graph", "", emptyNote("There are no words to rank."));
  const canvas = html("div", { class: "canvas" });
  const size = html("span");
  const keyWords = new Set(phrases.flatMap(({ words }) => words));
  // Where not all fit, the very best words come first, then those of the phrases.
  const byRank = [...graph.words.keys()];
  const byPriority = [...new Set([...byRank.slice(0, 5), ...keyWords, ...byRank])];
  let drawing: GraphDrawing | undefined;
  let drawnFor = "";

  function update(): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0) return;
    const lit = choice.chosen === undefined ? [] : phrases[choice.chosen].words;
    const fitting = byPriority.slice(0, Math.floor((width * height) / ROOM_A_WORD));
    const shown = [...new Set([...fitting, ...lit])].sort((a, b) => a - b);
    const wanted = `${width} ${height} ${shown}`;
    if (!drawing || wanted !== drawnFor) {
      drawing = drawGraph(graph, shown, keyWords, width, height);
      drawnFor = wanted;
      canvas.replaceChildren(drawing.element);
      size.textContent = `${shown.length < graph.order ? `${shown.length} of ` : ""}${counted(graph.order, "word")}`;
    }
    drawing.light(lit);
  }

  new ResizeObserver(update).observe(canvas);
  choice.follow(update);
  // Clicking a word again goes on to the next phrase that holds it.
  canvas.addEventListener("click", (event) => {
    const word = Number((event.target as Element).closest<SVGElement>(".word")?.dataset.word);
    const holders = [...phrases.keys()].filter((at) => phrases[at].words.includes(word));
    choice.choose(holders[holders.indexOf(choice.chosen ?? -1) + 1]);
  });
  return card("graph", "Word graph", size, canvas, html("p", { class: "legend" }, LEGEND));
}

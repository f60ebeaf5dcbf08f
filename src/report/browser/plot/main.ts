import type { PlotData, PlottedGroup } from "../../page-data.js";
import { arrowThrough, button, html, readPageData } from "../dom.js";
import { card, emptyNote, masthead } from "../layout.js";
import { counted, folded, shortened } from "../wording.js";
import { comparison, type Explorer, explorer } from "./explorer.js";

const { groups, reference } = readPageData<PlotData>();
const main = html("main", { class: "plot-view" });

function winnerList({ winners }: PlottedGroup, plot: Explorer): HTMLElement {
  if (winners.length === 0) return emptyNote("No phrase stands out here.");
  const buttons = winners.map((point, at) => {
    const choose = (): void => {
      plot.show(at);
      plot.element.scrollIntoView({ block: "nearest" });
    };
    const row = button(
      { class: "row" },
      choose,
      html("span", { class: "name", dir: "auto" }, point[0]),
      html("span", { class: "figure" }, comparison(point)),
    );
    for (const event of ["focus", "mouseenter"]) row.addEventListener(event, () => plot.show(at));
    return row;
  });
  arrowThrough(buttons);
  return html(
    "ol",
    { class: "ranking scrolls" },
    buttons.map((row) => html("li", {}, row)),
  );
}

function finder({ winners, others }: PlottedGroup, plot: Explorer): HTMLElement {
  const phrases = [...winners, ...others].map(([phrase]) => folded(phrase));
  const input = html("input", { type: "search", placeholder: "Find a phrase", "aria-label": "Find a phrase" });
  input.addEventListener("input", () => {
    const wanted = folded(input.value);
    const exact = phrases.indexOf(wanted);
    const found = exact >= 0 ? exact : phrases.findIndex((phrase) => phrase.includes(wanted));
    input.ariaInvalid = String(found < 0);
    plot.show(wanted ? found : -1);
  });
  return input;
}

function showGroup(group: PlottedGroup | undefined): void {
  if (!group || group.winners.length + group.others.length === 0) {
    main.replaceChildren(emptyNote("There are no phrases to draw."));
    return;
  }
  const plot = explorer(group, reference);
  const omitted = group.omitted > 0 ? ` Not drawn: ${counted(group.omitted, "rarer phrase")}.` : "";
  const legend = `Phrases above the dashed line are more frequent here. Point at a dot to name it.${omitted}`;
  main.replaceChildren(
    card("chart", "Frequency", finder(group, plot), plot.element, html("p", { class: "legend" }, legend)),
    card("winners", "Most distinctive", "", winnerList(group, plot)),
  );
}

function groupChooser(): HTMLElement {
  const select = html(
    "select",
    {},
    groups.map(({ id }) => html("option", {}, shortened(id, 80))),
  );
  select.addEventListener("change", () => showGroup(groups[select.selectedIndex]));
  return html("label", { class: "field" }, html("span", {}, "Group"), select);
}

const title = groups.length === 1 ? groups[0].id : counted(groups.length, "group");
const controls = groups.length > 1 ? [groupChooser()] : [];
document.body.append(masthead("Distinctive phrases", title, [`Compared with ${reference}`], ...controls), main);
showGroup(groups[0]);

import type { PlotData, PlottedGroup } from "../../page-data.js";
import { keepAddress, readAddress } from "../address.js";
import { arrowThrough, button, html, readPageData } from "../dom.js";
import { card, emptyNote, masthead, scrollingList } from "../layout.js";
import { counted, shortenedInside } from "../wording.js";
import { comparison, type Explorer, explorer } from "./explorer.js";
import { type Finder, finder } from "./finder.js";
import { groupChooser } from "./group-chooser.js";
import { legend } from "./legend.js";

const KIND = "Distinctive phrases";

const { groups } = readPageData<PlotData>();
const main = html("main", { class: "plot-view" });
const chooser = groupChooser(groups, (address) => {
  keepAddress(address);
  showGroup(address.at);
});
const header = masthead(KIND, "No groups", [], ...(groups.length > 1 ? [chooser.element] : []));
let search: Finder | undefined;
let shown = -1;

function winnerList(group: PlottedGroup, plot: Explorer): HTMLElement {
  const { winners } = group;
  if (winners.length === 0) return emptyNote("No phrase stands out here.");
  const buttons = winners.map((point, at) => {
    const choose = (): void => {
      plot.pin(at);
      plot.element.scrollIntoView({ block: "nearest" });
    };
    const row = button(
      { class: "row" },
      choose,
      html("span", { class: "name", dir: "auto" }, point[0]),
      html("span", { class: "figure" }, comparison(point, group)),
    );
    for (const event of ["focus", "mouseenter"]) row.addEventListener(event, () => plot.show(at));
    return row;
  });
  arrowThrough(buttons);
  const items = buttons.map((row) => html("li", {}, row));
  return scrollingList(html("ol", { class: "ranking" }, items));
}

/** Only the heading is drawn anew, so that the chooser beside it keeps the focus. */
function showHeading(at: number): void {
  const { id, documents, reference } = groups[at];
  const facts = [
    groups.length > 1 && `Group ${(at + 1).toLocaleString("en")} of ${groups.length.toLocaleString("en")}`,
    documents !== undefined && counted(documents, "document"),
    `Compared with ${reference}`,
  ].filter((fact) => fact !== false);
  header.children[0].replaceWith(masthead(KIND, shortenedInside(id, 90), facts).children[0]);
  document.title = `${shortenedInside(id, 48)} · ${KIND}`;
}

function showGroup(at: number): void {
  if (at === shown) return;
  shown = at;
  const group = groups[at];
  if (group) showHeading(at);
  if (!group || group.winners.length + group.others.length === 0) {
    main.replaceChildren(emptyNote("There are no phrases to draw."));
    return;
  }
  const plot = explorer(group);
  search = finder(group, plot);
  main.replaceChildren(
    card("chart", "Frequency", search.element, plot.element, legend(group)),
    card("winners", "Most distinctive", "", winnerList(group, plot)),
  );
}

function route(): void {
  const address = readAddress();
  const at = groups[address.at] ? address.at : 0;
  chooser.show({ ...address, at });
  showGroup(at);
}

document.body.append(header, main);
addEventListener("hashchange", route);
addEventListener("keydown", ({ key }) => key === "Escape" && search?.clear());
route();

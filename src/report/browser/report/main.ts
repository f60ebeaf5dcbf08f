import type { ReportData } from "../../page-data.js";
import { hrefOf, keepAddress, readAddress } from "../address.js";
import { html, readPageData } from "../dom.js";
import { type DocumentView, documentView } from "./document-view.js";
import { type ListView, listView } from "./list-view.js";
import { filterNotice, pager } from "./navigation.js";
import { PhraseFilter } from "./phrase-filter.js";
import { Progress } from "./progress.js";
import { ratingBar } from "./rating-bar.js";

const { documents, rate, lemmas } = readPageData<ReportData>();
const progress = rate ? new Progress(documents) : undefined;
const filter = new PhraseFilter(documents, lemmas);
const stage = html("div", { class: "stage" });
let list: ListView | undefined;
let view: DocumentView | undefined;
let opened = -1;

function showDocument(at: number): void {
  const isAlone = documents.length === 1;
  view = documentView(documents[at], isAlone ? [] : [pager(filter, at)], progress);
  if (filter.isOn) view.element.querySelector("main")?.before(filterNotice(filter, at));
  if (!isAlone) view.element.append(html("footer", {}, pager(filter, at)));
  stage.replaceChildren(view.element);
  scrollTo(0, 0);
  view.start(filter.isOn ? filter.matching(at)[0] : undefined);
}

function showList(): void {
  view = undefined;
  list ??= listView(documents, filter, () => keepAddress({ at: -1, filter: filter.query }), progress);
  stage.replaceChildren(list.element);
  list.returnTo(opened);
}

function route(): void {
  const address = readAddress();
  const at = documents.length === 1 ? 0 : address.at;
  if (address.filter !== filter.query) filter.apply(address.filter);
  if (documents[at]) showDocument(at);
  else showList();
  opened = at;
  document.title = `${stage.querySelector("h1")?.textContent} · phraserank`;
}

/** The lit phrase goes first, then the filter. */
function clear(): void {
  if (!view) list?.clearFilter();
  else if (view.choice.chosen !== undefined) view.choice.choose(undefined);
  else if (filter.isOn) location.hash = hrefOf({ at: opened, filter: "" });
}

history.scrollRestoration = "manual";
document.body.append(stage, progress ? ratingBar(progress) : "");
progress?.follow(() => (view ?? list)?.refresh?.());
addEventListener("hashchange", route);
// On the window, since a click on plain text or a redrawn list leaves the focus nowhere.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") clear();
  else if (!(event.target as Element).matches("input[type=text]")) view?.onKey?.(event);
});
route();

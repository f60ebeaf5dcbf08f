import type { ReportData } from "../../page-data.js";
import { html, readPageData } from "../dom.js";
import { documentView } from "./document-view.js";
import { type ListView, listView } from "./list-view.js";
import { PhraseFilter } from "./phrase-filter.js";
import { Progress } from "./progress.js";
import { ratingBar } from "./rating-bar.js";

const { documents, rate } = readPageData<ReportData>();
const progress = rate ? new Progress(documents) : undefined;
const filter = new PhraseFilter(documents);
const stage = html("div", { class: "stage" });
let list: ListView | undefined;
let opened = -1;

/** Steps through the documents that pass the filter. */
function pager(at: number): HTMLElement {
  const { passing } = filter;
  const step = (to: number | undefined, rel: string, label: string): HTMLElement =>
    html("a", { class: "action", rel, href: to === undefined ? undefined : `#${to + 1}` }, label);
  const [before, after] = [passing.findLast((other) => other < at), passing.find((other) => other > at)];
  return html(
    "nav",
    { class: "actions", "aria-label": "Documents" },
    html("a", { class: "action", href: "#" }, "All documents"),
    step(before, "prev", "Previous"),
    step(after, "next", "Next"),
  );
}

function showDocument(at: number): void {
  const { element, choice } = documentView(documents[at], documents.length > 1 ? [pager(at)] : [], progress);
  if (documents.length > 1) element.append(html("footer", {}, pager(at)));
  stage.replaceChildren(element);
  scrollTo(0, 0);
  choice.choose(filter.matching(at)[0]);
  // Lets a keyboard go on from document to document.
  element
    .querySelector<HTMLElement>(progress && documents.length > 1 ? ".steps input" : "h1")
    ?.focus({ preventScroll: true });
}

function showList(): void {
  list ??= listView(documents, filter, progress);
  stage.replaceChildren(list.element);
  list.returnTo(opened);
}

/** The address holds the open document's number, so that Back, reloading and links work. */
function route(): void {
  const at = documents.length === 1 ? 0 : Number(location.hash.slice(1)) - 1;
  if (documents[at]) showDocument(at);
  else showList();
  opened = at;
  document.title = `${stage.querySelector("h1")?.textContent} · phraserank`;
}

history.scrollRestoration = "manual";
document.body.append(stage, progress ? ratingBar(progress) : "");
addEventListener("hashchange", route);
route();

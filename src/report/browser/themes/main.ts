import type { ShownTheme, ThemesData } from "../../themes.js";
import { arrowThrough, button, html, readPageData } from "../dom.js";
import { card, emptyNote, masthead } from "../layout.js";
import { counted, rounded, shortened } from "../wording.js";
import { sparkline, trendChart } from "./trend-chart.js";

const { documents, period, periods, themes } = readPageData<ThemesData>();
const detail = html("div", { class: "detail", "aria-live": "polite" });
const sizeOf = (theme: ShownTheme): string =>
  `${theme.documents.toLocaleString("en")} · ${((100 * theme.documents) / documents).toFixed(1)}%`;

function detailOf(theme: ShownTheme): HTMLElement[] {
  const { label, phrases, examples, growth } = theme;
  const trend = growth
    ? `Rising: since ${growth.since} its share of the documents is ${rounded(growth.factor)} times what it was before.`
    : "It is not rising beyond chance.";
  return [
    html("h3", { dir: "auto" }, label),
    html(
      "ul",
      { class: "phrases", "aria-label": "Other phrases" },
      phrases.slice(1).map((phrase) => html("li", { dir: "auto" }, phrase)),
    ),
    ...(period
      ? [html("h4", {}, `Documents a ${period}`), trendChart(theme, periods), html("p", { class: "aside" }, trend)]
      : []),
    html("h4", {}, "Typical documents"),
    ...examples.map(({ id, title, text }) =>
      html(
        "blockquote",
        { dir: "auto" },
        title !== text && title && html("b", {}, shortened(title, 200)),
        html("p", {}, text),
        html("cite", {}, shortened(String(id), 80)),
      ),
    ),
  ];
}

function themeList(): HTMLElement {
  const isNarrow = matchMedia("(max-width: 899px)");
  let chosen = 0;
  // On a phone the details open under their row, and on a wide screen beside the list.
  const place = (): void => (isNarrow.matches ? rows[chosen].after(detail) : detailCard.append(detail));
  function choose(at: number): void {
    chosen = at;
    for (const [other, row] of rows.entries()) row.setAttribute("aria-current", String(other === at));
    detail.replaceChildren(...detailOf(themes[at]));
    place();
  }
  const rows = themes.map((theme, at) =>
    button(
      { class: theme.growth ? "row rising" : "row" },
      () => {
        choose(at);
        rows[at].scrollIntoView({ block: "nearest" });
      },
      html(
        "span",
        { class: "name", dir: "auto" },
        theme.label,
        theme.growth && html("span", { class: "badge" }, "rising"),
      ),
      html("span", { class: "figure" }, sizeOf(theme)),
      html(
        "span",
        { class: "size" },
        html("span", { style: `width: ${(100 * theme.documents) / themes[0].documents}%` }),
      ),
      periods.length > 1 && sparkline(theme.counts),
    ),
  );
  arrowThrough(rows);
  const list = html(
    "ol",
    { class: "ranking" },
    rows.map((row) => html("li", {}, row)),
  );
  isNarrow.addEventListener("change", place);
  choose(0);
  return list;
}

const detailCard = html("section", { class: "card chosen", "aria-label": "The chosen theme" });
const unthemed = documents - themes.reduce((sum, theme) => sum + theme.documents, 0);
const facts = [
  period && `${periods[0]} to ${periods.at(-1)}, by ${period}`,
  period && `${themes.filter(({ growth }) => growth).length} rising`,
  unthemed > 0 && `${counted(unthemed, "document")} without a theme`,
].filter((fact) => typeof fact === "string");
document.body.append(
  masthead("Themes", `${counted(themes.length, "theme")} in ${counted(documents, "document")}`, facts),
  themes.length === 0
    ? html("main", {}, emptyNote("The documents have too few words in common."))
    : html("main", { class: "themes-view" }, card("themes", "Largest first", "Documents", themeList()), detailCard),
);

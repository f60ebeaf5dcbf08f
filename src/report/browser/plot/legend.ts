import type { PlottedGroup } from "../../page-data.js";
import { html } from "../dom.js";
import { counted } from "../wording.js";
import { bandName, hasEqualLine } from "./scatter.js";

/** Explains each kind of thing that the group's plot draws, and no other. */
export function legend(group: PlottedGroup): HTMLElement {
  const { winners, others, omitted, reference, isGeneral } = group;
  const points = [...winners, ...others];
  const lacking = isGeneral ? "the word list of general English lacks the word, or one of them" : `not in ${reference}`;
  const entries: [isDrawn: boolean, swatch: string, text: string][] = [
    [winners.length > 0, "winner", "Most distinctive"],
    [others.length > 0, "other", "Other phrases"],
    [hasEqualLine(points), "equal", "As frequent in both; phrases above the dashed line are more frequent here"],
    [points.some(([, , , there]) => there === 0), "band", `Band “${bandName(group)}”: ${lacking}`],
    [
      points.some(([, , , , estimated]) => estimated),
      "estimated",
      "Estimate: a phrase is drawn as frequent as its rarest word, and may lie further left",
    ],
  ];
  return html(
    "ul",
    { class: "legend", "aria-label": "Legend" },
    entries.map(([isDrawn, swatch, text]) => isDrawn && html("li", {}, html("i", { "data-swatch": swatch }), text)),
    omitted > 0 && html("li", {}, `Not drawn: ${counted(omitted, "rarer phrase")}`),
  );
}

import type { DocumentComparison, SetScores, SystemScores } from "../../evaluation/index.js";
import { type Layout, percent } from "./layout.js";

export type ScoreRow = SetScores & Partial<SystemScores>;

const MEASURES = ["precision", "recall", "f1"] as const;

export function scoreColumns(hasIntervals: boolean, hasSystems: boolean): string[] {
  const intervals = hasIntervals ? MEASURES.flatMap((name) => [`${name}Low`, `${name}High`]) : [];
  const scores = ["documents", "k", ...MEASURES, ...intervals, "meanLength"];
  return hasSystems ? ["dataset", "system", ...scores, "against", "difference", "p"] : ["dataset", ...scores];
}

export function scoresForPeople(row: ScoreRow): object {
  const { dataset, system, documents, k, meanLength, difference, p } = row;
  const cells = MEASURES.map((name) => {
    const [low, high] = [row[`${name}Low`], row[`${name}High`]];
    const interval = low === undefined || high === undefined ? "" : ` (${percent(low, 2)} to ${percent(high, 2)})`;
    return [name, `${percent(row[name], 2)}${interval}`];
  });
  return {
    dataset,
    ...(system && { system }),
    documents,
    k,
    ...Object.fromEntries(cells),
    "mean length": meanLength.toFixed(1),
    ...(difference !== undefined && {
      "f1 difference": `${difference > 0 ? "+" : ""}${percent(difference, 2)}`,
      p: p?.toFixed(4),
    }),
  };
}

export function detailsLayout(isTable: boolean, hasSystems: boolean): Layout<DocumentComparison> {
  const lists = ["hits", "misses", "extras"] as const;
  const heading = hasSystems ? ["dataset", "system", "id"] : ["dataset", "id"];
  if (!isTable) return { columns: [...heading, "k", ...lists] };
  return {
    columns: [...heading, "top"],
    list: { field: "rows", columns: ["kind", "phrases"] },
    forPeople: (row) => ({ ...row, top: `top ${row.k}`, rows: lists.map((kind) => ({ kind, phrases: row[kind] })) }),
  };
}

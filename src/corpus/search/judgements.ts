import { readText } from "../../documents/index.js";
import { InputError } from "../../support/errors.js";

/** By query id and then document id, the grade of relevance. Above 0 is relevant. */
export type Judgements = Map<string, Map<string, number>>;

const GRADE = /^-?\d+(\.\d+)?$/;

/** Reads TREC's `query 0 document grade` lines, or BEIR's `query document grade` with its header. */
export async function readJudgements(path: string): Promise<Judgements> {
  const judgements: Judgements = new Map();
  let width: number | undefined;
  for (const [index, line] of (await readText(path)).split(/\r\n?|\n/).entries()) {
    const cells = cellsOf(line.trim());
    if (cells.length === 0 || line.startsWith("#")) continue;
    const [document, grade] = cells.slice(-2);
    const isJudgement =
      (width ? cells.length === width : cells.length === 3 || cells.length === 4) && GRADE.test(grade);
    if (!isJudgement && width === undefined && !/\d/.test(line)) continue;
    if (!isJudgement) {
      throw new InputError(
        `${path}:${index + 1}: expected a judgement such as "q1 0 doc7 1": query, 0, document, grade`,
      );
    }
    width = cells.length;
    judgements.set(cells[0], (judgements.get(cells[0]) ?? new Map()).set(document, Number(grade)));
  }
  if (judgements.size === 0) throw new InputError(`${path} holds no judgements`);
  return judgements;
}

/** Spaces separate only where tabs do not, and commas or semicolons only where neither does: an id may hold them. */
function cellsOf(line: string): string[] {
  const tabbed = line.split(/\s*\t\s*/);
  const spaced = tabbed.length >= 3 ? tabbed : line.split(/\s+/);
  const cells = spaced.length >= 3 && !/[,;]$/.test(spaced[0]) ? spaced : line.split(/\s*[,;]\s*/);
  return cells.map((cell) => cell.replace(/^"(.*)"$/, "$1")).filter(Boolean);
}

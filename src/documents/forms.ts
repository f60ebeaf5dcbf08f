/** A label is a form's once so many different records have it. */
const LEAST_RECORDS = 3;
/** A record with only one such label is no form, unless the label is this common. */
const LEAST_LONE_RECORDS = 20;
/** A line without the marks of a label needs more records, and this share of those that have the labels around it. */
const LEAST_PLAIN_RECORDS = 4;
const PLAIN_SHARE = 0.7;
/** An answer of a few words that so many records give was picked from the form's own list. */
const LEAST_CHOICE_RECORDS = 6;
const CHOICE_WORDS = 3;
const LONGEST_LINE = 400;
/** Anything longer is an article, whose headings others may share. */
const LONGEST_CELL = 20_000;
const MOST_COUNTED = 200_000;

/** A heading, a line in bold or italics, or a check box. */
const MARKED_LINE =
  /^(?:#{1,6} |(?:[-*] +)?(?:[*_]{1,3}\S.*[*_][:?]?|\*\*[^*]+)$|[-*] \[[ xX]\] |<(?:details|summary|h\d|em|b|strong)>)/;
/** A short question, or a line that ends in a colon. */
const PROMPT = /^(?:.{1,120}[:：][*_]*|[^.?]{1,80}[?？])$/;
/** "Version: 2", "- **Version** (if known): 2", or "Version => 2". */
const LABEL_START = /^(?:(?:[-*] +)?\*\*[^*]{2,200}\*\*:?|.{2,200}?(?::[*_]*(?= )|\):|：| =>))/;
const TABLE_RULE = /^\s*\|? ?:?-{3,}:? ?\|/;
const SHORT_AND_BARE = /^\p{Lu}[^.!,;]{1,50}$/u;

export interface FormLine {
  /** Its number in the cell, and that of the next. A table counts as one line, known by its header. */
  at: number;
  end: number;
  key: number;
  /** `field` is a label with its answer on the same line; `bare` could be a label that has lost its marks. */
  kind: "label" | "field" | "bare" | "prose";
  /** Where a field's answer starts. */
  answerStart: number;
  /** The key of the line or of a field's answer, if that is short enough to be a choice; else 0. */
  choice: number;
}

/** The lines of a cell that could be a filled-in form; undefined for any other. */
export function formLines(text: string): FormLine[] | undefined {
  if (text.length > LONGEST_CELL || !text.includes("\n")) return undefined;
  const lines: (Omit<FormLine, "key" | "choice"> & { wording: string; answer: string })[] = [];
  let labels = 0;
  const sources = text.split("\n");
  for (let at = 0, end = 1; at < sources.length; at = end++) {
    const line = sources[at].trim();
    if (!line) continue;
    const isTable = TABLE_RULE.test(sources[end] ?? "");
    while (isTable && sources[end]?.includes("|")) end++;
    const isLabel = isTable || isLabelLine(line);
    const start = isLabel ? undefined : fieldLabel(line);
    const kind = isLabel ? "label" : start ? "field" : SHORT_AND_BARE.test(line) ? "bare" : "prose";
    if (kind === "field" || (kind !== "prose" && end < sources.length)) labels++;
    const answerStart = start ? sources[at].indexOf(start) + start.length : 0;
    lines.push({ at, end, kind, wording: start ?? line, answer: line.slice(start?.length), answerStart });
  }
  if (labels < 2 && !lines.some(({ wording }) => /^(?:#|\*\*)/.test(wording))) return undefined;
  return lines.map(({ at, end, kind, answerStart, wording, answer }) => {
    const isChoice = answer.length < 50 && answer.trim().split(" ").length <= CHOICE_WORDS && !/[.!。]$/.test(answer);
    return {
      at,
      end,
      kind,
      answerStart,
      key: keyOf(wording),
      choice: isChoice ? hashOf(answer.replace(/<\/?\w+>|\s/g, "")) : 0,
    };
  });
}

function isLabelLine(line: string): boolean {
  if (line.length > LONGEST_LINE) return false;
  return MARKED_LINE.test(line) || (":：?？*_".includes(line[line.length - 1]) && PROMPT.test(line));
}

function fieldLabel(line: string): string | undefined {
  const hasMark = line.includes(":") || line.includes("**") || line.includes("=>") || line.includes("：");
  return hasMark && line.length <= LONGEST_LINE ? LABEL_START.exec(line)?.[0] : undefined;
}

/** A hash of the letters alone, so that "**Steps:**" is "### Steps", and no cell is kept in memory. */
function keyOf(wording: string): number {
  return hashOf(
    wording
      .slice(0, LONGEST_LINE)
      .toLowerCase()
      .replace(/\[x\]|\P{L}+/gu, ""),
  );
}

function hashOf(letters: string): number {
  let high = 0;
  let low = 0;
  for (let at = 0; at < letters.length; at++) {
    high = Math.imul(high ^ letters.charCodeAt(at), 0x01000193) + 1;
    low = Math.imul(low + letters.charCodeAt(at), 0x5bd1e995) ^ (low >>> 15);
  }
  return (high >>> 0) * 2 ** 20 + (low >>> 12);
}

/** Learns which lines the records of one file repeat, and takes those of a form out. */
export class Forms {
  readonly #counts = new Map<number, number>();
  #records = 0;

  learn(text: string, lines: FormLine[]): void {
    const keys = new Set(lines.flatMap(({ key, choice }) => [key, choice]));
    // A record that is sent three times is no form.
    const whole = -1 - hashOf(text);
    if (this.#counts.has(whole)) return;
    this.#records++;
    for (const key of keys.add(whole)) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    if (this.#counts.size <= MOST_COUNTED) return;
    for (let least = 2; this.#counts.size > MOST_COUNTED / 2; least *= 2) {
      for (const [key, count] of this.#counts) if (count < least) this.#counts.delete(key);
    }
  }

  /** The text without its form's labels, choices and fixed wording. What people typed stays, however common it is. */
  answers(text: string, lines: FormLine[], hasTitle: boolean): string {
    const countOf = ({ key }: FormLine): number => (key === 0 ? 0 : (this.#counts.get(key) ?? 0));
    const isMarked = (line: FormLine): boolean =>
      (line.kind === "label" || line.kind === "field") && countOf(line) >= LEAST_RECORDS;
    const isBareLabel = (line: FormLine): boolean =>
      line.kind === "bare" && line !== lines.at(-1) && countOf(line) >= Math.max(LEAST_RECORDS, this.#records / 2);
    const marked = lines.filter(isMarked);
    const labels = new Set(marked.length >= 2 ? marked : [...marked, ...lines.filter(isBareLabel)]);
    const isCommonLabel = (line: FormLine): boolean => line.kind === "label" && countOf(line) >= LEAST_LONE_RECORDS;
    if (labels.size < 2 && !marked.some(isCommonLabel)) return text;
    const kept = text.split("\n");
    // Where there is no title and all answers are short, they are all that the record says.
    const hasProse =
      hasTitle ||
      lines.some((line) => line.kind !== "label" && line.choice === 0 && kept[line.at].length > 2 * line.answerStart);
    const isChoice = ({ choice }: FormLine): boolean =>
      hasProse && choice !== 0 && (this.#counts.get(choice) ?? 0) >= LEAST_CHOICE_RECORDS;
    const counts = [...labels].map(countOf);
    let passed = 0;
    for (const [place, line] of lines.entries()) {
      const isOnlyAnswer = labels.has(lines[place - 1]) && (place + 1 === lines.length || labels.has(lines[place + 1]));
      const labelCount = Math.min(...counts.slice(Math.max(0, passed - 1), passed + 1));
      if (labels.has(line)) {
        passed++;
        if (line.kind === "field" && !isChoice(line))
          kept[line.at] = `\n${kept[line.at].slice(line.answerStart).trim()}\n`;
        else kept.fill("", line.at, line.end);
      } else if (
        isOnlyAnswer ? isChoice(line) : countOf(line) >= Math.max(LEAST_PLAIN_RECORDS, PLAIN_SHARE * labelCount)
      ) {
        kept[line.at] = "";
      }
    }
    return kept
      .join("\n")
      .replace(/\n\s*\n/g, "\n\n")
      .trim();
  }
}

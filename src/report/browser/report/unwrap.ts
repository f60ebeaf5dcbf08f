/** Editors and mail programs wrap between these widths. */
const NARROWEST = 45;
const WIDEST = 130;
/** A wrapped line and the next word together come at least this near to the paragraph's width. */
const FULL = 0.85;
const WRAPPED_SHARE = 0.7;
const LIST_ITEM = /^(?:[-*•#>|\s]|\d+[.)] )/;
/** How a line of a chat or a log starts: a time, a date, `<name>` or `Name:`. */
const TURN = /^(?:[[(]?\d{1,4}[:./-]\d|<[^\s>]+>|[^\s:]{1,30}(?: [^\s:]{1,30}){0,2}: )/;
const SENTENCE_END = /[.!?…。]["'”’)]*\s*$/;

/** Lets hard-wrapped prose flow to the reader's width, and keeps other line breaks. Offsets stay the same. */
export function unwrapped(text: string): string {
  return text
    .split(/(\n[ \t\r]*\n)/)
    .map((part, at) => (at % 2 === 0 ? flowed(part.split("\n")) : part))
    .join("");
}

/** A paragraph was wrapped if the lines that stop within a sentence had, as a rule, no room for the next word. */
function flowed(lines: string[]): string {
  const width = lines.reduce((most, { length }) => (length > WIDEST ? most : Math.max(most, length)), 0);
  const hasTurns = lines.filter((line) => TURN.test(line)).length >= Math.max(2, lines.length / 4);
  const breaks = lines.slice(1).map((next, at) => {
    const { length } = lines[at];
    const mayRunOn = next !== "" && !LIST_ITEM.test(next) && !(hasTurns && TURN.test(next));
    const isFull = length >= NARROWEST && length <= WIDEST && length + 1 + next.search(/\s|$/) >= FULL * width;
    return { runsOn: mayRunOn && isFull, isOpen: mayRunOn && !SENTENCE_END.test(lines[at].slice(-8)) };
  });
  const open = breaks.filter(({ isOpen }) => isOpen);
  const isWrapped = open.filter(({ runsOn }) => runsOn).length >= Math.max(1, WRAPPED_SHARE * open.length);
  return lines.map((line, at) => (at === 0 ? "" : isWrapped && breaks[at - 1].runsOn ? " " : "\n") + line).join("");
}

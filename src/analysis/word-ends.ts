import type { Language } from "../languages/open.js";
import { isBlank, isLetter, Kind, kindAt, matchEnd, runEnd, startsWord } from "./characters.js";
import { normalize } from "./spelling.js";

/** Longer tokens are data (hashes, base64), not words. */
export const MAX_WORD_LENGTH = 64;

const LINE_END_BREAK = /[ \t]{0,8}(?:\r\n?|\n)[ \t]{0,16}/y;
const EXTENSION =
  /(?:js|jsx|ts|tsx|mjs|NET|Net|net|io|ai|py|rb|rs|json|ya?ml|toml|xml|html?|css|md|txt|csv|pdf|docx?|xlsx?|exe|dll|sh|php|cpp|ini|cfg|conf|png|jpe?g|zip|gz|com|JS)(?![\w-])/y;
const INITIALS = /(?:(?:[A-Za-z]\.){2,6}|(?:[A-Z]\.){1,5}[A-Z]|Ph\.D\.?)(?!\w)/y;
const ADDRESS =
  /(?:[a-z]{2,10}:\/\/|www\.|mailto:|doi:\s?10\.)\S|[\w.+%-]{1,64}@[\w-]{1,64}\.\w|(?:[a-z\d-]{1,40}\.){1,5}(?:com|org|edu|gov|info|co\.uk|ac\.uk)\b|(?:[\w-]{1,40}\.){1,5}[a-z]{2,6}\/\w|(?:HTTPS?:\/\/|WWW\.|Www\.|Https?:\/\/)\S/y;
/** Unlike a forgotten space, a name in code has two dots, a call or a capital inside a part: Array.from(), os.path.join. */
const CODE_PATH =
  /[A-Za-z_]\w{1,30}(?:(?:\.[a-z_]\w{1,30}){2,5}|\.[a-z_]\w{0,30}(?=\()|\.[a-z]{1,20}[A-Z_]\w{1,30})(?!\w)/y;
const NUMBER_SUFFIX = /\d{1,3}(?![\w/])/y;

/** Where a URL or mail address that starts at `start` ends, less the punctuation after it; else 0. */
export function addressEnd(text: string, start: number): number {
  let end = matchEnd(ADDRESS, text, start);
  if (end === 0) return 0;
  while (kindAt(text, end) !== Kind.Unspaced && !/[\s<>"，。]/.test(text[end] ?? " ")) end++;
  while (!startsWord(kindAt(text, end - 1)) && end > start + 1) end--;
  return end;
}

/** Where a word ends whose first run of letters is `start` to `end`: C++, Node.js, TCP/IP and COVID-19 are one each. */
export function wordEnd(text: string, start: number, firstEnd: number, language: Language): number {
  let partStart = start;
  let end = firstEnd;
  if (text[end] === "." && end - start <= 2) end = matchEnd(INITIALS, text, start) || end;
  if (text[end] === ".") end = matchEnd(CODE_PATH, text, start) || end;
  while (end - start <= MAX_WORD_LENGTH) {
    const next = continuation(text, partStart, end, language);
    if (next === 0) return symbolsEnd(text, partStart, end);
    partStart = next;
    end = runEnd(text, next);
  }
  return end;
}

/** Where the word's next part starts, if the character at `end` joins two parts; else 0. */
function continuation(text: string, start: number, end: number, language: Language): number {
  const before = kindAt(text, end - 1);
  const after = kindAt(text, end + 1);
  let joins = false;
  switch (text[end]) {
    case "-":
    case "\u2010":
    case "\u2011":
    case "－":
      if (!startsWord(after)) return isLetter(before) ? afterLineEnd(text, end + 1) : 0;
      joins = true;
      break;
    case "\u2013":
      joins = isLetter(before) && after === Kind.Upper && kindAt(text, start) === Kind.Upper;
      break;
    case "'":
    case "’":
    case "\u02bc":
      joins = isLetter(after) && !splitsAtApostrophe(text.slice(start, end), runAfter(text, end), language);
      break;
    case "&":
      joins = before === Kind.Upper && after === Kind.Upper;
      break;
    case "/":
      joins = isAcronymPair(text, start, end);
      break;
    case ".":
      // A lone capital before digits names a standard: H.264, X.509.
      joins =
        (after === Kind.Digit && (before === Kind.Digit || (before === Kind.Upper && end - start === 1))) ||
        matchEnd(EXTENSION, text, end + 1) > 0;
      break;
    case ",":
    case ":":
      joins = kindAt(text, start) === Kind.Digit && before === Kind.Digit && after === Kind.Digit;
      break;
    default:
      if (text[end - 1] === "\u00ad") return afterLineEnd(text, end);
  }
  return joins ? end + 1 : 0;
}

function splitsAtApostrophe(before: string, after: string, { rules, roles }: Language): boolean {
  const start = normalize(before, rules);
  if (rules.elides) return start.length === 1 || roles.has(start);
  return (rules.clitic ?? /^s$/).test(after.toLowerCase()) && start !== "let";
}

function runAfter(text: string, at: number): string {
  return text.slice(at + 1, runEnd(text, at + 1));
}

function afterLineEnd(text: string, at: number): number {
  const next = matchEnd(LINE_END_BREAK, text, at);
  // A hyphen before "and" stands for a word left out, as in "pre- and post-war".
  return next > 0 && startsWord(kindAt(text, next)) && !/^(?:and|or|und|oder) /.test(text.slice(next, next + 5))
    ? next
    : 0;
}

function isAcronymPair(text: string, start: number, slash: number): boolean {
  if (kindAt(text, slash - 1) !== Kind.Upper || slash - start > 4) return false;
  return /^[A-Z]{1,4}$/.test(runAfter(text, slash)) || matchEnd(NUMBER_SUFFIX, text, slash + 1) > 0;
}

/** Takes in the symbols of C++, C#, A* and LGBT+. */
function symbolsEnd(text: string, start: number, end: number): number {
  const symbol = text[end];
  if ((symbol !== "+" && symbol !== "#" && symbol !== "*") || kindAt(text, end - 1) === Kind.Digit) return end;
  if (text.startsWith("++", end)) {
    const next = kindAt(text, end + 2);
    return next === Kind.Digit ? runEnd(text, end + 2) : isLetter(next) ? end : end + 2;
  }
  if (startsWord(kindAt(text, end + 1)) || text[end + 1] === symbol) return end;
  if (symbol === "#") return end - start === 1 ? end + 1 : end;
  if (symbol === "+") return kindAt(text, start) === Kind.Upper ? end + 1 : end;
  return end - start === 1 && kindAt(text, start) === Kind.Upper && text[start - 1] !== "*" ? end + 1 : end;
}

/** Whether the full stop at `at` starts a name such as .NET or .gitignore. */
export function startsDottedName(text: string, at: number): boolean {
  if (!isLetter(kindAt(text, at + 1)) || !(isBlank(kindAt(text, at - 1)) || /[(["“/`]/.test(text[at - 1])))
    return false;
  const name = runAfter(text, at);
  return name.length > 1 && (name === name.toLowerCase() || name === name.toUpperCase() || name === "Net");
}

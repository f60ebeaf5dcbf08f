import { Gap, type Tokens, WordClass } from "../analysis/types.js";

export interface Sentence {
  /** Its tokens: `first` up to, but not including, `last`. */
  first: number;
  last: number;
  /** Offsets into the text, with the punctuation and quotation marks around its words. */
  start: number;
  end: number;
  /** False for a heading, a caption or a cell, which ends in no full stop. */
  isComplete: boolean;
}

/** A full stop with what closes after it. Chinese and Japanese leave no space behind theirs. */
const STOP =
  /[.!?…؟۔।॥։።](?:[\p{Pe}\p{Pf}"'“*_]|\s»){0,4}(?:\[[\d, –-]{1,20}\])?(?=\s|$)|[。！？｡．]{1,3}[\p{Pe}\p{Pf}]{0,3}/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const LINE_BREAK = /[\n\r\u0085\u2028\u2029]/;
const BLANK_LINE = /\n\s*\n|\r\s*\r|\u2029/;
/** Longer text without a full stop, such as a transcript, is cut into passages. */
const MOST_TOKENS = { withStop: 360, without: 120 };
const PASSAGE_TOKENS = 30;
/** Languages that write "3rd" as "3." */
const DOTTED_ORDINALS = new Set(["cs", "da", "de", "fi", "hu", "no", "pl", "tr"]);
const LONGEST_ABBREVIATION = 4;
/** A word without a vowel (`Dr`, `bzw`) cannot be read out as it stands. */
const SHORTENED = /^[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]+$/;

/** The sentences of the text, without the title. The analysis also ends a phrase at an abbreviation, and this does not. */
export function sentencesOf(tokens: Tokens): Sentence[] {
  const { text, titleLength, starts, ends, gaps } = tokens;
  const runsOn = abbreviationTest(tokens);
  const sentences: Sentence[] = [];
  let first = titleLength;
  let from = 0;

  function close(last: number, to: number, isComplete: boolean): void {
    // Bullets, rules and earlier lines without words belong to no sentence.
    const lead = text.slice(from, starts[first]).split(LINE_BREAK).at(-1) as string;
    const start = starts[first] - lead.replace(/^[\s#>•*+-]*\s/, "").length;
    sentences.push({ first, last, start, end: start + text.slice(start, to).trimEnd().length, isComplete });
    [first, from] = [last, to];
  }

  function closeInPassages(last: number, to: number, isComplete: boolean): void {
    const size =
      last - first > (isComplete ? MOST_TOKENS.withStop : MOST_TOKENS.without) ? PASSAGE_TOKENS : last - first;
    const wasCut = size < last - first;
    while (last - first >= 2 * size) close(first + size, starts[first + size], true);
    close(last, to, isComplete || wasCut);
  }

  for (let token = titleLength + 1; token <= starts.length; token++) {
    const isLast = token === starts.length;
    if (!isLast && gaps[token] === Gap.None) continue;
    const end = ends[token - 1];
    const between = text.slice(end, isLast ? text.length : starts[token]);
    if (!isLast && gaps[token] !== Gap.Boundary && !/[؟۔।॥։።]/.test(between)) continue;
    const lineEnd = between.search(LINE_BREAK);
    const line = lineEnd < 0 ? between : between.slice(0, lineEnd);
    // A word straight after the mark undoes it (`3.x`), except in a script without spaces.
    const touchesNext = lineEnd < 0 && !isLast && !UNSPACED.test(text[starts[token]]);
    const stop = STOP.exec(touchesNext ? `${line}x` : line);
    if (stop) {
      if (isLast || BLANK_LINE.test(between) || !runsOn(token, between)) {
        closeInPassages(token, end + stop.index + stop[0].length, true);
      }
    } else if (isLast || BLANK_LINE.test(between) || (lineEnd >= 0 && !/^[;:]\s*\n[\s“"‘(]*$/.test(between))) {
      closeInPassages(token, end + line.length, false);
    }
  }
  return sentences;
}

/** Tells whether a sentence goes on at a token in spite of the mark before it: `E. coli`, `Fig. 2`, `am 3. Mai`, `"Why?" he asked`. */
function abbreviationTest(tokens: Tokens): (token: number, between: string) => boolean {
  const { language, text, titleLength, words, classes, gaps, ends } = tokens;
  const isLower = (token: number): boolean => /^\p{Ll}[^\p{Lu}]*$/u.test(words[token].text);
  // A short word that has a full stop each time, and often, is an abbreviation (Kiss and Strunk 2006, Punkt).
  const dotted = new Map<string, number>();
  let lowerStarts = 0;
  let otherStarts = 0;
  for (let token = titleLength; token < words.length; token++) {
    if (gaps[token] === Gap.Boundary && isLower(token)) lowerStarts++;
    else if (gaps[token] === Gap.Boundary) otherStarts++;
    const { normal } = words[token];
    if (normal.length > LONGEST_ABBREVIATION) continue;
    dotted.set(normal, text[ends[token]] === "." ? (dotted.get(normal) ?? 0) + 1 : Number.NEGATIVE_INFINITY);
  }
  const usesCapitals = otherStarts > 0 && (otherStarts >= lowerStarts || !isLower(titleLength));
  return (token, between) => {
    if (/[。！？｡．]/.test(between) || UNSPACED.test(words[token].text)) return false;
    if (isLower(token) && usesCapitals) return true;
    const before = words[token - 1].text;
    if (between[0] !== "." || !/^[\p{LC}\d.]+$/u.test(before)) return false;
    // The number of a list's item.
    if (/^\d{1,2}$/.test(before) && gaps[token - 1] === Gap.Boundary) return true;
    if (classes[token] === WordClass.Stop && !isLower(token) && words[token].text.length > 1) return false;
    if (/^(?:\p{L}\.)*\p{L}$/u.test(before)) return true;
    if (/\d/.test(before)) return before.length <= 2 && DOTTED_ORDINALS.has(language);
    if (before.length > LONGEST_ABBREVIATION) return false;
    const leadsToNumber = /^\d/.test(words[token].text) && classes[token - 1] !== WordClass.Verb && before.length <= 3;
    return leadsToNumber || SHORTENED.test(before) || (dotted.get(words[token - 1].normal) ?? 0) > 2;
  };
}

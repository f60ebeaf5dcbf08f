export const Kind = {
  Lower: 1,
  Upper: 2,
  Digit: 3,
  /** Continues a word but starts none: a combining mark, soft hyphen or joiner. */
  Mark: 4,
  /** A letter of a script that is written without spaces. */
  Unspaced: 5,
  Space: 6,
  LineBreak: 7,
  SentenceEnd: 8,
  Other: 9,
  Surrogate: 10,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

const ASCII_KINDS: [RegExp, Kind][] = [
  [/[a-z_]/, Kind.Lower],
  [/[A-Z]/, Kind.Upper],
  [/\d/, Kind.Digit],
  [/ /, Kind.Space],
  [/[\n\r]/, Kind.LineBreak],
  [/[.!?|\t\v\f]/, Kind.SentenceEnd],
];

const WIDE_KINDS: [RegExp, Kind][] = [
  [/[\u2028\u0085]/, Kind.LineBreak],
  [/[\u2029…。！？．¿¡؟।•‣◦▪●]/, Kind.SentenceEnd],
  [/[\s\u200e\u200f]/, Kind.Space],
  [/\p{Cs}/u, Kind.Surrogate],
  [/[\u02bc\u2139]/, Kind.Other],
  [
    /(?=[\p{L}\p{M}])[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰﾞﾟ]/u,
    Kind.Unspaced,
  ],
  [/[\p{Lu}\p{Lt}]/u, Kind.Upper],
  [/\p{L}/u, Kind.Lower],
  [/\p{N}/u, Kind.Digit],
  [/\p{M}|\u00ad|\u200b|\u200c|\u200d|\u2060/u, Kind.Mark],
];

function classify(codePoint: number): Kind {
  const character = String.fromCodePoint(codePoint);
  // Unicode classes take milliseconds to compile, which plain ASCII text need not pay.
  const kinds = codePoint < 128 ? ASCII_KINDS : WIDE_KINDS;
  return kinds.find(([pattern]) => pattern.test(character))?.[1] ?? Kind.Other;
}

/** Filled on first sight of each character. */
const knownKinds = new Uint8Array(0x20000);

function kindOf(codePoint: number): Kind {
  if (codePoint >= knownKinds.length) return classify(codePoint);
  knownKinds[codePoint] ||= classify(codePoint);
  return knownKinds[codePoint] as Kind;
}

/** The kind of the character at an offset. Both halves of a surrogate pair have the pair's kind. */
export function kindAt(text: string, at: number): Kind {
  if (at < 0 || at >= text.length) return Kind.Space;
  const kind = kindOf(text.charCodeAt(at));
  return kind === Kind.Surrogate ? pairKind(text, at) : kind;
}

function pairKind(text: string, at: number): Kind {
  const isSecondHalf = text.charCodeAt(at) >= 0xdc00;
  const codePoint = text.codePointAt(isSecondHalf ? at - 1 : at) ?? 0;
  return codePoint > 0xffff ? kindOf(codePoint) : Kind.Other;
}

export function isLetter(kind: Kind): boolean {
  return kind <= Kind.Upper;
}

export function startsWord(kind: Kind): boolean {
  return kind <= Kind.Digit;
}

export function isBlank(kind: Kind): boolean {
  return kind === Kind.Space || kind === Kind.LineBreak;
}

/** Where the run of letters, digits and marks that starts at `at` ends. */
export function runEnd(text: string, at: number): number {
  let end = at;
  for (; end < text.length; end++) {
    // Most characters are small ASCII letters.
    const code = text.charCodeAt(end);
    if ((code < 97 || code > 122) && (code === 32 || kindAt(text, end) > Kind.Mark)) break;
  }
  return end;
}

/** Where a sticky pattern's match at `at` ends, or 0. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

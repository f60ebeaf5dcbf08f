const ASCII = /^[ -~]*$/;
/** Latin, Greek and Cyrillic accents, and the optional points of Hebrew and Arabic. Other scripts' marks are vowels. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]|\u0640/g;
/** Letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = {
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ø: "o", ŧ: "t", ŋ: "n" },
  ...{ ς: "σ", ة: "ه", ى: "ي", ی: "ي", ک: "ك", ٱ: "ا" },
};
const SPECIAL = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
const SPELT_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

/** Lower case, without accents or ligatures. */
export function fold(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(SPECIAL, (letter) => PLAIN[letter])
    .normalize("NFC");
}

/** The other ways to type a word with accents: with them, and spelt out, as `mueller` is. */
export function accentedForms(text: string): string[] {
  if (ASCII.test(text)) return [];
  const lower = text.toLowerCase();
  const folded = fold(text);
  const speltOut = fold(lower.replace(/[äöüøå]/g, (letter) => SPELT_OUT[letter]));
  return [lower, speltOut].filter((form) => form !== folded);
}

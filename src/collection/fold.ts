/** Letters whose accent or ligature Unicode does not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const ALREADY_FOLDED = /^[a-z0-9]+(?: [a-z0-9]+)*$/;

/** Text as a hurried person types it: lower case, no accents, and one space for any run of punctuation. */
export function fold(text: string): string {
  if (ALREADY_FOLDED.test(text)) return text;
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      // Only the accents of Latin, Greek and Cyrillic go: the marks of other scripts are vowels.
      .replace(/[\u0300-\u036f]|\u00ad/g, "")
      .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter])
      // The apostrophe of "baker's" starts no word; that of "d'eau" does.
      .replace(/(?<=\p{L}{2})['’]/gu, "")
      .replace(/[^\p{L}\p{M}\p{N}+#]+/gu, " ")
      .trimStart()
  );
}

/** Code-unit order, which no locale or version of Node changes. */
export function compareText(first: string, second: string): number {
  return first < second ? -1 : first > second ? 1 : 0;
}

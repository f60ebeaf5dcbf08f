/** A phrase with its occurrences in the text at hand. */
interface Counted {
  key: string;
  count: number;
}

/** A phrase is a fragment when one longer phrase accounts for this share of its occurrences. */
const FRAGMENT_SHARE = 0.8;

/** Maps each fragment among `phrases` to the commonest phrase that holds it: "Moby" to "Moby Dick". */
export function fragmentHolders<Phrase extends Counted>(phrases: readonly Phrase[]): Map<Phrase, Phrase> {
  const byKey = new Map(phrases.map((phrase) => [phrase.key, phrase]));
  const holders = new Map<Phrase, Phrase>();
  for (const holder of phrases) {
    for (const key of piecesOf(holder.key)) {
      const piece = byKey.get(key);
      if (!piece || holder.count < FRAGMENT_SHARE * piece.count) continue;
      if (holder.count > (holders.get(piece)?.count ?? 0)) holders.set(piece, holder);
    }
  }
  return holders;
}

/** Every shorter run of a key's words. */
export function piecesOf(key: string): string[] {
  const words = key.split(" ");
  const pieces: string[] = [];
  for (let length = 1; length < Math.min(words.length, LONGEST_PIECE + 1); length++) {
    for (let first = 0; first + length <= words.length; first++)
      pieces.push(words.slice(first, first + length).join(" "));
  }
  return pieces;
}

const LONGEST_PIECE = 5;

/** A lone small letter, perhaps with an index, is a variable or a unit. Capitals may be names: R, C. */
export function isSymbol(spelling: string): boolean {
  return /^\p{Ll}(?:_\w*)?$/u.test(spelling);
}

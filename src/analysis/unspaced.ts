import { Kind, kindAt } from "./characters.js";

/** Intl.Segmenter takes quadratic time on Node 20, so it gets pieces of at most this length. */
const PIECE_LENGTH = 200;

let segmenter: Intl.Segmenter | undefined;

/** Reports the words of a run written without spaces, up to a piece of it, and returns where it stopped. */
export function segmentUnspaced(text: string, start: number, onWord: (start: number, end: number) => void): number {
  let end = start;
  const continues = (): boolean => kindAt(text, end) === Kind.Unspaced || kindAt(text, end) === Kind.Mark;
  while (end - start < PIECE_LENGTH && continues()) end += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
  const isCut = continues();
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const segments = segmenter.segment(text.slice(start, end));
  // Asking for each segment is a fifth faster than iterating.
  for (let from = start; from < end; ) {
    const wordEnd = from + (segments.containing(from - start) as Intl.SegmentData).segment.length;
    // The last word of a cut piece may be half a word: the next piece starts with it.
    if (isCut && wordEnd === end && from > start) return from;
    onWord(from, wordEnd);
    from = wordEnd;
  }
  return end;
}

import { isFunctionWord } from "../../languages/roles.js";
import { Gap, isContent } from "../types.js";
import type { Sentences } from "./context.js";
import { EDGE } from "./context.js";
import { CLASS_COUNT, type Features } from "./weights.js";

/** Describes the place between a content word and the one before it, to tell whether a new phrase starts there. */
export function breakFeatures(
  features: Features,
  { words, gaps, capitals }: Sentences,
  classes: ArrayLike<number>,
  token: number,
): void {
  const left = words[token - 1];
  const right = words[token];
  const pair = CLASS_COUNT * classes[token - 1] + classes[token];
  const stateOf = (other: number): number =>
    isFunctionWord(words[other].role) ? CLASS_COUNT + words[other].role : classes[other];
  const before = gaps[token - 1] === Gap.None ? stateOf(token - 2) : EDGE + gaps[token - 1];
  const after = gaps[token + 1] === Gap.None ? stateOf(token + 1) : EDGE + gaps[token + 1];
  features.add(30, pair, capitals[token - 1], capitals[token]);
  features.add(31, pair, before, left.inflection);
  features.add(32, pair, after, right.inflection);
  features.add(33, left.guess.ending, pair, 0);
  features.add(34, right.guess.ending, pair, 0);
  features.add(35, left.normalHash, 0, 0);
  features.add(36, right.normalHash, 0, 0);
  features.add(37, lastLetter(left), lastLetter(right), pair);
  if (after < EDGE && !isContent(after)) features.add(38, words[token + 1].normalHash, 0, 0);
}

function lastLetter({ normal }: { normal: string }): number {
  return normal.charCodeAt(normal.length - 1);
}

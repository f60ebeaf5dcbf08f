import { isFunctionWord } from "../../languages/roles.js";
import { Gap, isContent } from "../types.js";
import type { Sentences } from "./context.js";
import { CLASS_COUNT, type FeatureSink, feature } from "./weights.js";

const EDGE = 200;

/** Describes the place between a content word and the one before it, to tell whether a new phrase starts there. */
export function breakFeatures(
  sink: FeatureSink,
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
  sink.add(feature(30, pair, capitals[token - 1], capitals[token]));
  sink.add(feature(31, pair, before, left.inflection));
  sink.add(feature(32, pair, after, right.inflection));
  sink.add(feature(33, left.guess.ending, pair));
  sink.add(feature(34, right.guess.ending, pair));
  sink.add(feature(35, left.normalHash));
  sink.add(feature(36, right.normalHash));
  sink.add(feature(37, lastLetter(left), lastLetter(right), pair));
  if (after < EDGE && !isContent(after)) sink.add(feature(38, words[token + 1].normalHash));
}

function lastLetter({ normal }: { normal: string }): number {
  return normal.charCodeAt(normal.length - 1);
}

import type nlp from "compromise/two";
import { Gap, isContent, type Tagger, type Tokens, WordClass } from "../types.js";

/** compromise slows down on endless sentences, and its memory grows with the piece. */
const MAX_PIECE_TOKENS = 400;

const CLASS_BY_TAG: [string, WordClass][] = [
  ["ProperNoun", WordClass.ProperNoun],
  ["Noun", WordClass.Noun],
  ["Adjective", WordClass.Adjective],
  ["Verb", WordClass.Verb],
  ["Adverb", WordClass.Adverb],
];

/** Runs compromise's full tagger on each English sentence. */
export function compromiseTagger(parse: typeof nlp): Tagger {
  return (tokens) => {
    if (tokens.language !== "en") return tokens.classes;
    const classes = [...tokens.classes];
    for (let first = 0, end = 1; first < classes.length; first = end++) {
      while (end < classes.length && tokens.gaps[end] !== Gap.Boundary && end - first < MAX_PIECE_TOKENS) end++;
      tagSentence(parse, tokens, first, end, classes);
    }
    return classes;
  };
}

function tagSentence(
  parse: typeof nlp,
  { words, gaps, starts, ends }: Tokens,
  first: number,
  end: number,
  classes: WordClass[],
): void {
  // The sentence is rebuilt from its tokens, since compromise would end it at every wrapped line.
  let sentence = "";
  const tokenAt = new Map<number, number>();
  for (let token = first; token < end; token++) {
    if (token > first && starts[token] > ends[token - 1]) sentence += gaps[token] === Gap.None ? " " : ", ";
    tokenAt.set(sentence.length, token);
    sentence += words[token].text;
  }
  let offset = 0;
  for (const { pre, text, post, tags } of parse(`${sentence}.`).document.flat()) {
    const token = tokenAt.get(offset + pre.length);
    offset += pre.length + text.length + post.length;
    // Where compromise splits a word (C++, real-time), its tag is that of a piece.
    if (
      token === undefined ||
      text !== words[token].text ||
      !(isContent(classes[token]) || classes[token] === WordClass.Verb)
    )
      continue;
    const tagged = CLASS_BY_TAG.find(([tag]) => tags?.has(tag))?.[1] ?? classes[token];
    const isModifier = classes[token] === WordClass.Gerund || classes[token] === WordClass.Participle;
    if (!(isModifier && (tags?.has("Gerund") || tags?.has("PastTense") || tagged !== WordClass.Verb)))
      classes[token] = tagged;
  }
}

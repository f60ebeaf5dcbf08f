import { type ExtractOptions, extract } from "phraserank";
import { type Sentence, type TreeWord, write } from "../../scripts/train/treebank.js";

const SENTENCES_A_DOCUMENT = 12;
const IGNORED = ["PUNCT", "ADP", "DET", "PART"];
const NOUNS = ["NOUN", "PROPN", "X", "SYM"];
const SISTERS = /^(compound|flat|amod|nmod|nummod)/;

function isNounPhrase(overlapped: TreeWord[]): boolean {
  const words = overlapped.filter(({ tag }) => !IGNORED.includes(tag));
  if (words.some(({ tag, features }) => tag === "AUX" || (tag === "VERB" && /VerbForm=(Fin|Inf)/.test(features))))
    return false;
  const tops = words.filter(({ head }) => !words.some(({ id }) => id === head));
  if (!tops.some(({ tag }) => NOUNS.includes(tag))) return false;
  return tops.length === 1 || tops.every(({ head, relation }) => head === tops[0].head && SISTERS.test(relation));
}

/** Judges the first place of each document's ten phrases by the treebank. */
export function judgePhrases(
  sentences: Sentence[],
  options: ExtractOptions = {},
): { failures: string[]; share: number; length: number } {
  const failures: string[] = [];
  let phrases = 0;
  let documents = 0;
  for (let first = 0; first + SENTENCES_A_DOCUMENT <= sentences.length; first += SENTENCES_A_DOCUMENT, documents++) {
    let text = "";
    const paragraphs = sentences.slice(first, first + SENTENCES_A_DOCUMENT).map((sentence) => {
      const paragraph = { offset: text.length, ...write(sentence) };
      text += `${paragraph.text.trimEnd()}\n\n`;
      return paragraph;
    });
    for (const { phrase, occurrences } of extract(text, options)) {
      const [{ start, end }] = occurrences;
      const { offset, wordsAt } = paragraphs.findLast((paragraph) => paragraph.offset <= start) ?? paragraphs[0];
      const words = wordsAt(start - offset, end - offset);
      if (!isNounPhrase(words)) failures.push(`${phrase} (${words.map(({ tag }) => tag).join(" ")})`);
      phrases++;
    }
  }
  return { failures, share: failures.length / phrases, length: phrases / documents };
}

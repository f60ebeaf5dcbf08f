import type { Tokens } from "../analysis/types.js";
import type { Keyphrase } from "../phrases/types.js";
import { foldedWords, guessLemma } from "./matching.js";
import type { Lemma } from "./page-data.js";

/** The spellings of a phrase's occurrences that a filter would not take for the phrase as shown. */
export function otherForms({ phrase, occurrences }: Keyphrase, { title, text }: Tokens): string[] {
  const spellings = new Set(occurrences.map(({ field, start, end }) => (field ? title : text).slice(start, end)));
  spellings.delete(phrase);
  const forms = new Map([...spellings].map((spelling) => [foldedWords(spelling).join(" "), spelling]));
  if (forms.size > 0) forms.delete(foldedWords(phrase).join(" "));
  return [...forms.values()];
}

/** The lemmas that the analysis gave to the words of these phrases, where a page would guess another. */
export function lemmasOf(phrases: string[], { words }: Tokens): Lemma[] {
  const all = phrases.join(" ");
  return [...new Set(words)]
    .filter(({ text }) => all.includes(text))
    .flatMap(({ text, lemma }) => {
      const [parts, lemmas] = [foldedWords(text), foldedWords(lemma)];
      // The parts of a hyphenated word pair up with those of its lemma, but a synonym's may not.
      return parts.length === lemmas.length ? parts.map((part, at): Lemma => [part, lemmas[at]]) : [];
    })
    .filter(([word, lemma]) => guessLemma(word) !== lemma);
}

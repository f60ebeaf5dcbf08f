import type { AnalysedText } from "../../analysis/analyser.js";
import { sourceOf } from "../../analysis/spans.js";
import { Gap, isContent, WordClass } from "../../analysis/types.js";
import { COMPOUNDING } from "../../languages/language.js";
import { Role } from "../../languages/roles.js";
import { F } from "./feature-names.js";
import { logCount } from "./scorer.js";

/** A document's style shows in this many of its first tokens. */
const SAMPLE = 400;
/** Shares are taken as if the text had this many more words of no kind, so that a few words say little. */
const PADDING = 10;

/** Writes the features that describe a whole document. */
export function readDocument(tokens: AnalysedText, values: Float64Array): void {
  const { words, classes, gaps, ends } = tokens;
  const { rules } = tokens.vocabulary.language;
  const sample = Math.min(SAMPLE, words.length);
  let pronouns = 0;
  let modals = 0;
  let names = 0;
  let adjectives = 0;
  let verbs = 0;
  let numbers = 0;
  let content = 1;
  let rarity = 4 * 14;
  let letters = 6;
  let sentences = 1;
  let questions = 0;
  for (let token = 0; token < sample; token++) {
    const wordClass = classes[token];
    const word = words[token];
    if (isContent(wordClass)) {
      content++;
      rarity += word.rarityInQuarters;
      letters += word.normal.length;
      if (wordClass === WordClass.ProperNoun) names++;
      else if (wordClass === WordClass.Adjective) adjectives++;
    } else if (wordClass === WordClass.Verb) verbs++;
    else if (wordClass === WordClass.Number) numbers++;
    else if (word.role === Role.Pronoun) pronouns++;
    else if (word.role === Role.Modal) modals++;
    if (gaps[token + 1] !== Gap.Boundary) continue;
    sentences++;
    if (sourceOf(tokens, token)[ends[token]] === "?") questions++;
  }
  const size = sample + PADDING;
  // Past a long paper, length says nothing that training has seen.
  values[F["document length"]] = logCount(Math.max(40, Math.min(12_000, words.length)));
  values[F["short document"]] = 100 / (100 + words.length);
  values[F["document's pronouns"]] = 10 * Math.min(0.2, pronouns / size);
  values[F["document's names"]] = 10 * Math.min(0.3, names / size);
  values[F["document's adjectives"]] = 10 * Math.min(0.25, adjectives / size);
  values[F["document's verbs"]] = (10 * verbs) / size;
  values[F["document's modals"]] = 10 * Math.min(0.1, modals / size);
  values[F["document's numbers"]] = 10 * Math.min(0.15, numbers / size);
  values[F["document's rarity"]] = rarity / content / 4;
  values[F["document's word length"]] = Math.min(12, (letters * (rules.letterWeight ?? 1)) / content);
  values[F["sentence length"]] = Math.log(Math.min(40, size / sentences));
  values[F.questions] = questions / sentences;
  values[F["head first"]] = Number(rules.headFirst === true);
  values[F.compounding] = Number(rules.habits === COMPOUNDING);
  values[F.unspaced] = Number(rules.letterWeight === 3);
  values[F["own script"]] = Number(rules.hasOwnScript === true);
}

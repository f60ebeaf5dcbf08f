// Treebanks are mostly edited prose. These copies teach the tagger chat, commands, headlines and shouting.
import { nounsOrVerbs } from "../derive-lexicon.js";
import { type Sentence, type Surface, type TreeWord, wordsIn } from "./treebank.js";

const respelled = (sentence: Sentence, change: (form: string, surface: Surface) => string): Sentence =>
  sentence.map((surface) => ({ ...surface, form: change(surface.form, surface) }));

const capitalised = (form: string): string => form[0].toUpperCase() + form.slice(1);

function clipped(sentence: Sentence): Sentence {
  const isDropped = ({ tag, features }: TreeWord): boolean => /PronType=Art|Poss=Yes/.test(features) && tag !== "ADP";
  const kept = sentence.filter(
    ({ words }, at) => !words.every(isDropped) && !(at === sentence.length - 1 && words[0].tag === "PUNCT"),
  );
  return respelled(kept, (form, surface) =>
    surface === kept[0] && /^\p{Lu}/u.test(sentence[0].form) ? capitalised(form) : form,
  );
}

/** "Rule-based system" is often typed "rule based system". */
function withoutHyphens(sentence: Sentence): Sentence {
  const isHyphen = (at: number): boolean => sentence[at]?.form === "-" && !sentence[at].spaceAfter;
  return sentence
    .map((surface, at) => (isHyphen(at + 1) ? { ...surface, spaceAfter: true } : surface))
    .filter((_, at) => !isHyphen(at));
}

const withS = (lemma: string): string =>
  `${lemma.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=[sxzo]|[cs]h)$/, "e")}s`;

const NOUNS_OR_VERBS = nounsOrVerbs();

/** Puts words that are both noun and verb in the places of either, so that only the neighbours can tell which. */
function withDoubtfulWords(sentence: Sentence, random: () => number): Sentence {
  return respelled(sentence, (form, { words: [{ tag, lemma }, second] }) => {
    const lower = form.toLowerCase();
    const isPlain = lower === lemma || lower === withS(lemma);
    if (second || !isPlain || /^(be|have|do|get|make|take|say|come)$/.test(lemma)) return form;
    if (random() > (tag === "VERB" ? 0.6 : tag === "NOUN" ? 0.25 : 0)) return form;
    const other = NOUNS_OR_VERBS[Math.floor(random() * NOUNS_OR_VERBS.length)];
    const inflected = lower === lemma ? other : withS(other);
    return lower === form ? inflected : capitalised(inflected);
  });
}

/** English reports in the present tense, where a verb looks like a noun, are rare in its treebank. */
function inPresentTense(sentence: Sentence): Sentence {
  const words = wordsIn(sentence);
  return respelled(sentence, (form, { words: [word, second] }) => {
    if (second || word.tag !== "VERB" || !word.features.includes("Tense=Past|VerbForm=Fin")) return form;
    const subject = words.find(({ head, relation }) => head === word.id && relation === "nsubj");
    if (!subject || !/NOUN|PROPN/.test(subject.tag)) return form;
    if (subject.features.includes("Number=Plur")) return word.lemma;
    return word.lemma === "have" ? "has" : withS(word.lemma);
  });
}

export function variantsOf(sentence: Sentence, isEnglish: boolean, random: () => number): Sentence[] {
  const present = isEnglish ? withDoubtfulWords(inPresentTense(sentence), random) : sentence;
  const variants = present.some(({ form }, at) => form !== sentence[at].form) ? [sentence, present] : [sentence];
  if (!sentence.some(({ form }) => /\p{Lu}/u.test(form))) return variants;
  const short = clipped(present);
  const open = withoutHyphens(sentence);
  if (isEnglish && open.length < sentence.length) variants.push(open);
  if (random() < 0.3) variants.push(respelled(random() < 0.5 ? sentence : short, (form) => form.toLowerCase()));
  if (random() < 0.3) variants.push(short);
  if (random() < (isEnglish && short.length < 16 ? 0.6 : 0.1)) variants.push(respelled(short, capitalised));
  if (random() < 0.08) variants.push(respelled(present, (form) => form.toUpperCase()));
  return variants;
}

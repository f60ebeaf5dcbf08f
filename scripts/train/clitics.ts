import { scanText } from "../../dist/analysis/analyser.js";
import { type Cut, cutFeatures, possibleCuts } from "../../dist/analysis/tagger/clitics.js";
import { Vocabulary } from "../../dist/analysis/vocabulary.js";
import type { Language } from "../../dist/languages/open.js";
import { type Decision, featuresOf } from "./fit-linear.js";
import { isFunctionTag, type Sentence, type TreeWord, write } from "./treebank.js";

/** Whether the treebank parts a token here: into words, as in Arabic, or into the morphemes of a lemma, as in Korean. */
function isRightCut({ isPrefix, clitic, rest }: Cut, words: TreeWord[]): boolean {
  for (let size = 1; size < words.length; size++) {
    const side = isPrefix ? words.slice(0, size) : words.slice(-size);
    if (side.every(isFunctionTag) && side.map(({ form }) => form).join("") === clitic) return true;
  }
  const { lemma, tag } = words[words.length - 1];
  const morphemes = lemma.split("+");
  const at = morphemes.findIndex((_, size) => size > 0 && morphemes.slice(0, size).join("") === rest);
  // A noun with "to be" counts as a verb there, but other verbs keep their endings.
  return !isPrefix && at > 0 && (!["VERB", "ADJ", "AUX"].includes(tag) || morphemes[at] === "이");
}

export function cutDecisions(language: Language, sentences: Sentence[]): Decision[] {
  const vocabulary = new Vocabulary({ ...language, tables: undefined });
  const decisions: Decision[] = [];
  for (const sentence of language.rules.suffixes ? sentences : []) {
    const { text, wordsAt } = write(sentence);
    const { words, starts, ends } = scanText(vocabulary, "", text);
    words.forEach((word, token) => {
      const own = wordsAt(starts[token], ends[token]);
      let rest = word.text;
      for (const isPrefix of language.roles.has(rest) || own.length === 0 ? [] : [true, false]) {
        const cuts = possibleCuts(rest, language.rules, isPrefix);
        const right = cuts.findLast((cut) => isRightCut(cut, own));
        for (const cut of cuts)
          decisions.push({
            features: featuresOf((features) => cutFeatures(features, cut)),
            label: Number(cut === right),
            weight: 1,
          });
        rest = right?.rest ?? rest;
      }
    });
  }
  return decisions;
}

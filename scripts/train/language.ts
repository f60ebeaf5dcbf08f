import { join } from "node:path";
import { scanText } from "../../dist/analysis/analyser.js";
import { EnglishLexicon } from "../../dist/languages/english.js";
import { RULES } from "../../dist/languages/index.js";
import { type Language, openLanguage, rolesOf } from "../../dist/languages/open.js";
import { deriveLexicon } from "../derive-lexicon.js";
import { commonWords } from "../derive-stop-lists.js";
import type { TrainedLanguage } from "../derive-tables.js";
import { learnFunctionWords } from "./function-words.js";
import { englishSets } from "./sets.js";
import { trainTagger, vocabularyWith } from "./tagger.js";
import { readTreebank, write } from "./treebank.js";
import { countRarities, countUsage, packRarities } from "./word-counts.js";

/** A small treebank can tell only which words are common. The rest all count as unseen, alike in every language. */
const RAREST_FROM_TREEBANK = 13.5;
const RARITY_OF_LISTED = 11.5;

export async function trainLanguage(code: string, data: string): Promise<TrainedLanguage> {
  const sentences = readTreebank(join(data, "treebanks/train", `${code}.conllu.gz`));
  const rules = RULES[code];
  const functionWords = learnFunctionWords(code, sentences);
  const language: Language = { ...openLanguage(code, {}), roles: rolesOf(rules, functionWords), tables: undefined };
  const credit = `Learned from the Universal Dependencies treebank ${rules.treebanks} (${code}), labelled by its annotators. These weights are under CC BY-SA 4.0.`;
  if (code === "en") {
    const scanner = vocabularyWith({ ...language, lexicon: new EnglishLexicon(deriveLexicon("")) }, {});
    const sets = (await englishSets(data)).map(({ documents }) =>
      documents.map(({ title = "", text }) => scanText(scanner, title, text)),
    );
    const usage = countUsage(sets.flat());
    const rarity = packRarities(countRarities(sets, 3, Number.POSITIVE_INFINITY, 19_500));
    const weights = trainTagger({ ...language, lexicon: new EnglishLexicon(deriveLexicon(usage)) }, sentences);
    return { credit, functionWords, usage, rarity, ...weights };
  }
  const weights = trainTagger(language, sentences);
  const scanner = vocabularyWith(language, weights);
  const texts = sentences.map((sentence) => scanText(scanner, "", write(sentence).text));
  const listed = commonWords(code).flatMap((word) =>
    scanner.word(word).terms.map((term) => [term, RARITY_OF_LISTED] as const),
  );
  const rarity = packRarities(new Map([...listed, ...countRarities([texts], 2, RAREST_FROM_TREEBANK, 3000)]));
  return { credit, functionWords, rarity, ...weights };
}

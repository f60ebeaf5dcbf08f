import { scanText } from "../../dist/analysis/analyser.js";
import { Vocabulary } from "../../dist/analysis/vocabulary.js";
import { RULES } from "../../dist/languages/index.js";
import { wordsOf } from "../../dist/languages/language.js";
import type { FunctionWords } from "../../dist/languages/roles.js";
import { libraryStopWords } from "../derive-stop-lists.js";
import { isFunctionTag, type Sentence, type TreeWord, wordsIn, write } from "./treebank.js";

type RoleName = keyof FunctionWords;

/** A word is a function word if the treebank has it as one this regularly. */
const LEAST_SHARE = 0.85;

function roleOf(word: TreeWord, sentence: TreeWord[]): RoleName | "Noun" | "Verb" | "Content" {
  const { tag, features, head } = word;
  if (/PronType=(Rel|Int)/.test(features) && !features.includes("Poss=Yes")) return "Subordinator";
  if (!isFunctionTag(word) && /VerbForm=(Fin|Inf)/.test(features)) return "Verb";
  if (!isFunctionTag(word)) return tag === "NOUN" || tag === "PROPN" ? "Noun" : tag === "ADV" ? "Adverb" : "Content";
  if (/PronType=Art|Poss=Yes/.test(features)) return "Article";
  if (tag === "SCONJ") return "Subordinator";
  if (tag === "AUX")
    return sentence.find(({ id }) => id === head)?.features.includes("VerbForm=Inf") ? "Modal" : "Auxiliary";
  if (tag === "PART") return features.includes("Polarity=Neg") || word.relation === "advmod" ? "Adverb" : "Particle";
  const byTag: Record<string, RoleName> = { ADP: "Preposition", DET: "Quantifier", PRON: "Pronoun", CCONJ: "And" };
  return byTag[tag] ?? "Other";
}

/** The treebank's function words, and the listed stop words that it does not show to be nouns, each with its usual role. */
export function learnFunctionWords(code: string, sentences: Sentence[]): FunctionWords {
  const rules = RULES[code];
  // Elided words are cut off only where they are known, and the treebank spells them with their apostrophe.
  const elided = sentences.flat().flatMap(({ form }) => form.toLowerCase().match(/^\p{L}+(?=['’]$)/u) ?? []);
  const vocabulary = new Vocabulary({ code, rules, roles: new Map(elided.map((word) => [word, 1])) });
  const tallies = new Map<string, Map<string, number>>();
  for (const sentence of sentences) {
    const { text, wordsAt } = write(sentence);
    const { words, starts, ends } = scanText(vocabulary, "", text);
    words.forEach(({ normal }, token) => {
      const own = wordsAt(starts[token], ends[token]);
      const word = own.find((part) => !isFunctionTag(part) && part.tag !== "PUNCT") ?? own[0];
      if (!word || !/^[\p{L}\p{M}']+$/u.test(normal) || (word.tag === "PROPN" && code === "en")) return;
      const role = roleOf(word, wordsIn(sentence));
      const tally = tallies.get(normal) ?? new Map();
      tallies.set(normal, tally.set(role, (tally.get(role) ?? 0) + 1));
    });
  }

  const own = new Set(wordsOf(`${rules.stopWords ?? ""} ${rules.linkers ?? ""}`));
  const listed = new Set([...libraryStopWords(code), ...own]);
  const lists = new Map<RoleName, string[]>();
  for (const word of new Set([...tallies.keys(), ...listed])) {
    const tally = [...(tallies.get(word) ?? [])].sort((a, b) => b[1] - a[1]);
    const countOf = (...names: string[]): number =>
      tally.reduce((sum, [name, count]) => sum + (names.includes(name) ? count : 0), 0);
    const total = tally.reduce((sum, [, count]) => sum + count, 0);
    const closed = total - countOf("Noun", "Verb", "Content", "Adverb");
    const isNoun = code !== "en" && !own.has(word) && countOf("Noun") > total / 2;
    // In a large treebank, a function word that is seen just twice is a typing slip.
    const isRegular =
      closed >= (sentences.length > 8000 ? 4 : 2) &&
      closed + countOf("Adverb") >= LEAST_SHARE * total &&
      closed >= total / 3;
    if ((listed.has(word) ? isNoun : !isRegular) || wordsOf(rules.notStopWords).includes(word)) continue;
    const [usual = "Other"] =
      tally.filter(([name, count]) => name !== "Noun" && name !== "Content" && count > total / 5)[0] ?? [];
    // A verb that is listed as a stop word still gives its clause a verb.
    const role = usual === "Verb" ? "Auxiliary" : (usual as RoleName);
    lists.set(role, [...(lists.get(role) ?? []), word]);
  }
  return Object.fromEntries([...lists].sort().map(([role, words]) => [role, words.sort().join(" ")]));
}

// Reads Universal Dependencies sentences, and says what each word is to a phrase.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { WordClass } from "../../dist/analysis/types.js";

export interface TreeWord {
  id: number;
  form: string;
  lemma: string;
  tag: string;
  features: string;
  head: number;
  relation: string;
}

/** What is written as one piece. It holds several words where the treebank splits it: del, don't. */
export interface Surface {
  form: string;
  spaceAfter: boolean;
  words: TreeWord[];
}

export type Sentence = Surface[];

export function readTreebank(path: string): Sentence[] {
  return gunzipSync(readFileSync(path))
    .toString()
    .split("\n\n")
    .map(readSentence)
    .filter((sentence) => sentence.length > 0);
}

function readSentence(block: string): Sentence {
  const sentence: Sentence = [];
  let joinedUntil = 0;
  for (const line of block.split("\n").filter((line) => /^\d+(-\d+)?\t/.test(line))) {
    const [ids, form, lemma, tag, , features, head, relation, , rest] = line.split("\t");
    const [id, lastId] = ids.split("-").map(Number);
    if (id > joinedUntil) sentence.push({ form, spaceAfter: !rest?.includes("SpaceAfter=No"), words: [] });
    if (lastId) joinedUntil = lastId;
    else sentence[sentence.length - 1].words.push({ id, form, lemma, tag, features, head: Number(head), relation });
  }
  return sentence;
}

export const wordsIn = (sentence: Sentence): TreeWord[] => sentence.flatMap(({ words }) => words);

export interface Written {
  text: string;
  /** The treebank's words that overlap a range of `text`, in order. */
  wordsAt(start: number, end: number): TreeWord[];
}

export function write(sentence: Sentence): Written {
  let text = "";
  const owners: TreeWord[][] = [];
  for (const { form, spaceAfter, words } of sentence) {
    const isSpelledOut = words.reduce((length, word) => length + word.form.length, 0) === form.length;
    const own = isSpelledOut ? words.flatMap((word) => new Array(word.form.length).fill([word])) : [];
    for (let at = 0; at < form.length; at++) owners[text.length + at] = own[at] ?? words;
    text += spaceAfter ? `${form} ` : form;
  }
  return { text, wordsAt: (start, end) => [...new Set(owners.slice(start, end).flat())] };
}

/** The word that a token's other words hang from. */
export function topOf(words: TreeWord[]): TreeWord | undefined {
  const spoken = words.filter(({ tag }) => tag !== "PUNCT");
  const tops = spoken.filter(({ head }) => !spoken.some(({ id }) => id === head));
  return tops[0]?.relation === "compound" ? tops.at(-1) : tops[0];
}

export function isFunctionTag({ tag, relation, id, head }: TreeWord): boolean {
  // Chinese makes nouns with prefixes and suffixes that its treebank calls particles.
  if (tag === "PART" && relation === "case" && head === id + 1) return false;
  if (tag === "PART") return !/^(nsubj|obj|obl|nmod|compound|appos|conj|root)/.test(relation);
  return ["ADP", "AUX", "CCONJ", "DET", "INTJ", "PRON", "SCONJ"].includes(tag);
}

export function classOf(word: TreeWord, sentence: TreeWord[], hasGerunds: boolean): WordClass {
  const { form, tag, relation, id, head, features } = word;
  const noun = hasGerunds && /...ing$/i.test(form) ? WordClass.Gerund : WordClass.Noun;
  if (isFunctionTag(word)) return WordClass.Stop;
  switch (tag) {
    case "PROPN":
      return WordClass.ProperNoun;
    case "ADJ":
      return WordClass.Adjective;
    case "NUM":
      return WordClass.Number;
    case "ADV": {
      // "A weakly singular equation" is one phrase.
      const isInModifier = head === id + 1 && sentence.find((other) => other.id === head)?.relation === "amod";
      return isInModifier && form.endsWith("ly") ? WordClass.Adjective : WordClass.Adverb;
    }
    case "VERB": {
      if (/^(compound|nmod)$/.test(relation)) return noun;
      const standsAlone = Math.abs(head - id) === 1 && !sentence.some((other) => other.head === id);
      const modifies = relation === "amod" || (relation === "acl" && standsAlone && features.includes("VerbForm=Part"));
      if (!modifies || /VerbForm=(Fin|Inf)/.test(features)) return WordClass.Verb;
      return noun === WordClass.Gerund ? noun : WordClass.Participle;
    }
    case "X":
      return /^\p{Lu}/u.test(form) ? WordClass.ProperNoun : noun;
    default:
      // "Last week" tells when, and names no topic.
      return hasGerunds && /^obl:(tmod|unmarked)/.test(relation) && head !== id + 1 && word.lemma !== "time"
        ? WordClass.Adverb
        : noun;
  }
}

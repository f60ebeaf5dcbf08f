import { type ScannedText, scanText } from "../../dist/analysis/analyser.js";
import { breakFeatures } from "../../dist/analysis/tagger/breaks.js";
import { ContextReader, isInDoubt } from "../../dist/analysis/tagger/context.js";
import { letterFeatures } from "../../dist/analysis/tagger/letters.js";
import { CLASS_COUNT } from "../../dist/analysis/tagger/weights.js";
import { Gap, isContent, type WordClass } from "../../dist/analysis/types.js";
import { Vocabulary } from "../../dist/analysis/vocabulary.js";
import { type CachedWord, partsOf, readPart } from "../../dist/analysis/word.js";
import { Inflection } from "../../dist/languages/language.js";
import type { Language } from "../../dist/languages/open.js";
import type { LanguageTables, PackedWeights } from "../../dist/languages/tables.js";
import { seededRandom } from "../../dist/support/random.js";
import { cutDecisions } from "./clitics.js";
import { type Decision, featuresOf, fitLinear } from "./fit-linear.js";
import { classOf, type Sentence, type TreeWord, topOf, wordsIn, write } from "./treebank.js";
import { variantsOf } from "./variants.js";

type Weights = Pick<LanguageTables, "letters" | "context" | "cuts">;

const FOLDS = 4;
const NO_WEIGHTS: PackedWeights = { rowOf: "", rows: "" };
/** The relations that hold a noun phrase together. */
const INSIDE_PHRASE =
  /^(compound|flat|amod|nmod$|nmod:(?!tmod|unmarked|npmod)|nummod|fixed|goeswith|acl$|advmod|case|clf)/;

interface Labelled {
  tokens: ScannedText;
  classes: WordClass[];
  /** The treebank's words in each token. */
  words: TreeWord[][];
}

export function vocabularyWith(language: Language, weights: Partial<Weights>): Vocabulary {
  const empty = { credit: "", rarity: "", letters: NO_WEIGHTS, context: NO_WEIGHTS, cuts: NO_WEIGHTS };
  return new Vocabulary({ ...language, tables: { ...empty, ...language.tables, ...weights } });
}

/** A sentence as our own scanner cuts it, with the treebank's class for each token. */
function label(sentence: Sentence, vocabulary: Vocabulary): Labelled {
  const { text, wordsAt } = write(sentence);
  const tokens = scanText(vocabulary, "", text);
  const all = wordsIn(sentence);
  const words = tokens.words.map((_, token) => wordsAt(tokens.starts[token], tokens.ends[token]));
  const classes = tokens.words.map(({ guess }, token) => {
    const top = topOf(words[token]);
    if (guess.isFixed || !top) return guess.wordClass;
    return classOf(top, all, vocabulary.language.code === "en");
  });
  return { tokens, classes, words };
}

/**
 * The context model must learn how far to trust a guess from letters. So each sentence is read with a letter model that
 * has not seen it, as a user's text is.
 */
export function trainTagger(language: Language, sentences: Sentence[]): Weights {
  const cutting = cutDecisions(language, sentences);
  const cutter = fitLinear(cutting, { lanes: 1, rows: 8000, penalty: 0.3 });
  const plain = vocabularyWith(language, { cuts: cutter });
  const labelled = sentences.map((sentence) => label(sentence, plain));
  const foldOf = (at: number): number => Math.floor((FOLDS * at) / sentences.length);
  const random = seededRandom(1);
  const inContext: Decision[] = [];
  const breaking: Decision[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const letters = fitLetters(
      language,
      labelled.filter((_, at) => foldOf(at) !== fold),
    );
    const vocabulary = vocabularyWith(language, { letters, cuts: cutter });
    for (const sentence of sentences.filter((_, at) => foldOf(at) === fold)) {
      for (const variant of variantsOf(sentence, language.code === "en", random)) {
        const own = label(variant, vocabulary);
        inContext.push(...contextDecisions(own));
        breaking.push(...breakDecisions(own));
      }
    }
  }
  const size = language.lexicon ? 0.65 : 1;
  return {
    letters: fitLetters(language, labelled),
    context: fitLinear(inContext, { lanes: CLASS_COUNT, rows: size * 6000, penalty: 2.5 }),
    cuts: fitLinear([...cutting, ...breaking], {
      lanes: 1,
      rows: cutting.length > 0 ? 9000 : size * 3000,
      penalty: cutting.length > 0 ? 0.5 : 1.5,
    }),
  };
}

function fitLetters(language: Language, labelled: Labelled[]): PackedWeights {
  const tallies = new Map<string, { word: CachedWord; counts: number[] }>();
  for (const { tokens, classes } of labelled) {
    tokens.words.forEach((word, token) => {
      if (word.guess.isFixed) return;
      const tally = tallies.get(word.normal) ?? { word, counts: new Array(CLASS_COUNT).fill(0) };
      tallies.set(word.normal, tally);
      tally.counts[classes[token]]++;
    });
  }
  const decisions = [...tallies.values()].flatMap(({ word: { normal, text }, counts }) => {
    const parts = partsOf(normal, text);
    const reading = readPart(parts[parts.length - 1], language);
    const features = featuresOf((features) => letterFeatures(features, normal, reading, parts.length));
    const total = counts.reduce((sum, count) => sum + count);
    // Frequent words are damped, so that endings are learned from the rare words that they are needed for.
    return counts.flatMap((count, label) => {
      const weight = (count / total ** 0.4) * (parts.length > 1 && isContent(label) ? 4 : 1);
      const copies = Math.ceil(weight);
      return new Array<Decision>(copies).fill({ features, label, weight: weight / copies });
    });
  });
  return fitLinear(decisions, { lanes: CLASS_COUNT, rows: language.lexicon ? 3400 : 8000, penalty: 0.3 });
}

/**
 * A lost noun costs a key phrase, and a stray verb mostly a weak candidate. Gerunds, participles and compounds are far
 * more often parts of terms in the texts that people bring than in a treebank.
 */
function costOfMissing(wordClass: WordClass, parts: number, inflection: Inflection): number {
  if (!isContent(wordClass)) return 1;
  return parts > 1 || inflection === Inflection.Ing ? 3 : inflection === Inflection.Ed ? 2 : 1;
}

function contextDecisions({ tokens, classes }: Labelled): Decision[] {
  const reader = new ContextReader(tokens);
  return tokens.words.flatMap(({ guess, parts, inflection }, token) => {
    reader.enter(token);
    const isOpen = isInDoubt(guess, tokens.capitals[token]);
    const features = isOpen ? featuresOf((features) => reader.describe(token, features)) : undefined;
    reader.leave(tokens.words[token], classes[token]);
    return features
      ? [
          {
            features,
            label: classes[token],
            weight: costOfMissing(classes[token], parts, inflection),
            start: guess.odds,
          },
        ]
      : [];
  });
}

/** Two content words belong to different phrases unless a relation within their run of content words spans them. */
function breakDecisions({ tokens, classes, words }: Labelled): Decision[] {
  const all = words.flat();
  const continues = (token: number): boolean =>
    tokens.gaps[token] === Gap.None && isContent(classes[token]) && isContent(classes[token - 1]);
  return classes.flatMap((_, token) => {
    if (!continues(token)) return [];
    let first = token;
    let end = token + 1;
    while (continues(first)) first--;
    while (continues(end)) end++;
    const left = words.slice(first, token).flat();
    const right = words.slice(token, end).flat();
    const hangsFrom = (word: TreeWord, others: TreeWord[]): boolean =>
      others.includes(word) || (INSIDE_PHRASE.test(word.relation) && others.some(({ id }) => id === word.head));
    // In "cats and dog food" the last conjunct stands for all.
    const isConjunct =
      left.at(-1)?.relation === "conj" &&
      left.at(-1)?.tag !== "PROPN" &&
      right.some(({ id }) => all.some((word) => word.head === id && word.id === left.at(-1)?.head));
    const isJoined =
      isConjunct || left.some((word) => hangsFrom(word, right)) || right.some((word) => hangsFrom(word, left));
    return [
      {
        features: featuresOf((features) => breakFeatures(features, tokens, classes, token)),
        label: Number(!isJoined),
        weight: 1,
      },
    ];
  });
}

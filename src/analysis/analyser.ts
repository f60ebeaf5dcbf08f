import { detectLanguage } from "../languages/detect.js";
import { isFunctionWord, isPreposition, Role } from "../languages/roles.js";
import { OptionError } from "../support/errors.js";
import { record } from "../support/rules.js";
import { mendBrokenWords } from "./broken-words.js";
import { Capitals, readCapitals, spreadNames } from "./capitals.js";
import { checkText } from "./check-text.js";
import { Draft } from "./draft.js";
import { settleLineBreaks } from "./lines.js";
import { markNonTopics } from "./non-topics.js";
import type { TokenizeOptions } from "./options.js";
import { type RepeatSource, Repeats } from "./repeats.js";
import { Scanner } from "./scanner.js";
import { Casing } from "./spelling.js";
import { type Sentences, type Tags, tagInContext } from "./tagger/context.js";
import { applyTagger } from "./tagger/hook.js";
import { CERTAIN } from "./tagger/letters.js";
import { reviewByRepeats } from "./tagger/review.js";
import { Gap, type TextInput, type TokenLists, type Tokens, type Word, type WordClass } from "./types.js";
import { UserLexicon } from "./user-words.js";
import type { Vocabularies, Vocabulary } from "./vocabulary.js";

/** A document's words before they are tagged. */
export interface ScannedText extends Omit<RepeatSource, "classes" | "gaps">, Sentences {
  readonly vocabulary: Vocabulary;
}

/** The result of the analysis chain. It holds cached words, so it never leaves the library: see `copyTokens`. */
export interface AnalysedText extends ScannedText, Tags {
  readonly repeats: Repeats;
}

const Opens = { Name: 1, Term: 2 } as const;

/** The analysis chain for one set of checked options. */
export class Analyser {
  private readonly own: UserLexicon | undefined;

  constructor(
    private readonly options: TokenizeOptions,
    private readonly vocabularies: Vocabularies,
  ) {
    this.own = UserLexicon.of(options);
  }

  /** Hands the analysed text to `use`, and afterwards lets go of all that could keep the text alive. */
  read<Result>(input: TextInput, use: (text: AnalysedText) => Result): Result {
    try {
      const { options } = this;
      const { title, text } = fieldsOf(input, options.title);
      const code = options.language ?? detectLanguage(text, title, options);
      const vocabulary = this.vocabularies.forDocument(code, title.length + text.length, options);
      return use(tagText(scanText(vocabulary, title, text, this.own), options.tagger));
    } finally {
      this.vocabularies.trim();
      // The engine keeps the subject of the last match, for `RegExp.input`.
      /^/.test("");
    }
  }
}

function fieldsOf(input: TextInput, givenTitle: string | undefined): { title: string; text: string } {
  if (typeof input !== "string" && !record.accepts(input)) {
    throw new OptionError(
      `the input must be a string or { title, text }, not ${input === null ? "null" : typeof input}`,
    );
  }
  const text = typeof input === "string" ? input : input.text;
  const title = (typeof input === "string" ? undefined : input.title) ?? givenTitle ?? "";
  checkText({ title, text });
  return { title, text };
}

export function scanText(vocabulary: Vocabulary, title: string, text: string, own?: UserLexicon): ScannedText {
  const draft = new Draft(title.length + text.length);
  const titleIsBroken = scanField(title, draft, vocabulary, own);
  const titleLength = draft.words.length;
  const textIsBroken = scanField(text, draft, vocabulary, own);
  draft.finish();
  if (titleIsBroken || textIsBroken)
    mendBrokenWords(draft, (token) => (token < titleLength ? title : text), vocabulary);
  const capitals = readCapitals(draft, vocabulary);
  const { words, gaps, starts, ends } = draft;
  if (vocabulary.language.lexicon) findDisguisedNouns(draft, vocabulary);
  own?.applyStopWords(words, vocabulary);

  const lemmas = new Int32Array(words.length);
  for (let token = 0; token < words.length; token++) lemmas[token] = words[token].lemmaId;
  const lemmaCount = vocabulary.renumber(lemmas);
  spreadNames(words, capitals, lemmas, lemmaCount);
  const language = vocabulary.language.code;
  return { language, title, text, titleLength, words, gaps, starts, ends, capitals, lemmas, lemmaCount, vocabulary };
}

/** A function word is a noun where it ends a phrase that an article has just opened: a can, the well. */
function findDisguisedNouns({ words, gaps }: Draft, vocabulary: Vocabulary): void {
  for (let token = 1; token < words.length; token++) {
    const { role, normal, text } = words[token];
    if (words[token - 1].role !== Role.Article || (role !== Role.Modal && normal !== "well")) continue;
    const ends =
      gaps[token + 1] !== Gap.None || isPreposition(words[token + 1].role) || words[token + 1].role === Role.Auxiliary;
    if (ends && gaps[token] === Gap.None && !normal.includes("'")) words[token] = vocabulary.override(text, false);
  }
}

/** Returns whether a word in it runs over a line end. */
function scanField(text: string, draft: Draft, vocabulary: Vocabulary, own: UserLexicon | undefined): boolean {
  if (text === "") return false;
  const firstToken = draft.words.length;
  const scanner = new Scanner(text, vocabulary, draft);
  if (own) own.scan(text, scanner, vocabulary);
  else scanner.scan(0, text.length);
  settleLineBreaks(text, scanner.lineBreaks, draft, firstToken);
  return scanner.hasBrokenWords;
}

function tagText(scanned: ScannedText, tagger: TokenizeOptions["tagger"] = "lexicon"): AnalysedText {
  const { language, title, text, titleLength, words, gaps, starts, ends, capitals, lemmas, lemmaCount, vocabulary } =
    scanned;
  const { classes, outside } = tagInContext(scanned, vocabulary.model, vocabulary.language.rules.capitalisesNouns);
  // Spelled out, because spreading an object costs as much as tagging a sentence.
  // biome-ignore format: a kind a line
  const tokens = {
    language, title, text, titleLength, words, gaps, starts, ends, capitals, lemmas, lemmaCount, vocabulary,
    classes, outside, repeats: undefined as unknown as Repeats,
  };
  markNonTopics(tokens, vocabulary.language);
  tokens.repeats = new Repeats(tokens, startsOfRepeats(scanned, outside));
  reviewByRepeats(tokens, tokens.repeats);
  if (tagger !== "lexicon") applyTagger(tagger, copyTokens(tokens), classes);
  return tokens;
}

/** A repeat starts at any word of the prose, but at a function word only where that may open a term: The Who, in vitro. */
function startsOfRepeats(tokens: ScannedText, outside: Int8Array): (token: number) => boolean {
  const { words, gaps, capitals, lemmas, vocabulary } = tokens;
  const openers = new Uint8Array(tokens.lemmaCount);
  for (let token = 0; token < words.length; token++) {
    const { role } = words[token];
    if (!isFunctionWord(role)) continue;
    if (capitals[token] === Capitals.Name) openers[lemmas[token]] ||= Opens.Name;
    else if (role === Role.Preposition && gaps[token] === Gap.Boundary && gaps[token + 1] === Gap.None) {
      // Only a lexicon can tell that the word after it is no word by itself.
      const next = words[token + 1];
      if (vocabulary.language.lexicon && next.casing === Casing.Lower && !next.guess.isFixed && next.rarity > 15)
        openers[lemmas[token]] = Opens.Term;
    }
  }
  return (token) => {
    const { role, casing, guess } = words[token];
    if (!isFunctionWord(role)) return guess.isFixed || outside[token] !== CERTAIN;
    const opens = openers[lemmas[token]];
    return opens === Opens.Term || (opens === Opens.Name && casing === Casing.Capital);
  };
}

export function copyTokens(tokens: TokenLists): Tokens {
  const { language, title, text, titleLength } = tokens;
  const copies = new Map<Word, Word>();
  const words = tokens.words.map((word) => {
    let copy = copies.get(word);
    if (copy === undefined) {
      const { text, normal, lemma, stem, terms, rarity } = word;
      copy = { text, normal, lemma, stem, terms: terms.slice(), rarity };
      copies.set(word, copy);
    }
    return copy;
  });
  const listOf = (numbers: ArrayLike<number>): number[] => words.map((_, token) => numbers[token]);
  const classes = listOf(tokens.classes) as WordClass[];
  const gaps = listOf(tokens.gaps) as Gap[];
  return {
    language,
    title,
    text,
    titleLength,
    words,
    classes,
    gaps,
    starts: listOf(tokens.starts),
    ends: listOf(tokens.ends),
  };
}

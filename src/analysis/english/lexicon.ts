import tables from "../../generated/lexicon.js";
import { NEVER_A_VERB } from "../languages/language.js";
import { hashText, PackedTable } from "../packed-table.js";
import { Inflection, type Reading, Role, WordClass } from "../types.js";
import { Entry } from "./lexicon-entry.js";

const reading = (
  wordClass: WordClass,
  role: Role,
  inflection: Inflection,
  verbOdds: number,
  mayBeNoun = false,
): Reading => ({
  wordClass,
  role,
  inflection,
  verbOdds,
  mayBeNoun,
});

const READINGS: Record<Entry, Reading> = {
  [Entry.Noun]: reading(WordClass.Noun, Role.Noun, Inflection.None, -4.5),
  [Entry.Uncountable]: reading(WordClass.Noun, Role.Noun, Inflection.None, -6),
  [Entry.Plural]: reading(WordClass.Noun, Role.Plural, Inflection.S, -4.5),
  [Entry.Name]: reading(WordClass.ProperNoun, Role.Noun, Inflection.None, -6),
  [Entry.Adjective]: reading(WordClass.Adjective, Role.Adjective, Inflection.None, NEVER_A_VERB),
  [Entry.Adverb]: reading(WordClass.Adverb, Role.Adverb, Inflection.None, NEVER_A_VERB),
  [Entry.Date]: reading(WordClass.Adverb, Role.Number, Inflection.None, NEVER_A_VERB),
  [Entry.Number]: reading(WordClass.Number, Role.Number, Inflection.None, NEVER_A_VERB),
  [Entry.Verb]: reading(WordClass.Noun, Role.Noun, Inflection.None, 3),
  [Entry.VerbS]: reading(WordClass.Noun, Role.Plural, Inflection.S, 2.5),
  [Entry.VerbIng]: reading(WordClass.Gerund, Role.Noun, Inflection.Ing, 0.5),
  [Entry.VerbEd]: reading(WordClass.Participle, Role.Adjective, Inflection.Ed, 1),
  [Entry.NounOrVerb]: reading(WordClass.Noun, Role.Noun, Inflection.None, -1),
  [Entry.PluralOrVerb]: reading(WordClass.Noun, Role.Plural, Inflection.S, -1),
  // Like an -s form, it is a verb after its subject and a noun after an article.
  [Entry.NounOrPast]: reading(WordClass.Noun, Role.Noun, Inflection.S, 2.2),
  [Entry.NounOrIng]: reading(WordClass.Gerund, Role.Noun, Inflection.Ing, -1.5),
  [Entry.AdjectiveOrNoun]: reading(WordClass.Adjective, Role.Adjective, Inflection.None, NEVER_A_VERB, true),
  [Entry.AdjectiveOrVerb]: reading(WordClass.Adjective, Role.Adjective, Inflection.None, -2, true),
  [Entry.AdjectiveOrIng]: reading(WordClass.Gerund, Role.Adjective, Inflection.Ing, 0),
  [Entry.AdjectiveOrEd]: reading(WordClass.Participle, Role.Adjective, Inflection.Ed, -0.5),
};

/** An ending is weaker evidence than an entry: "object" ends like a verb and "panic" like an adjective. */
const GUESSES: Partial<Record<Entry, Reading>> = {
  [Entry.Noun]: { ...READINGS[Entry.Noun], verbOdds: -3.5 },
  [Entry.Plural]: { ...READINGS[Entry.Plural], verbOdds: -2.5 },
  [Entry.Name]: READINGS[Entry.Noun],
  [Entry.Adjective]: READINGS[Entry.AdjectiveOrNoun],
  [Entry.Verb]: { ...READINGS[Entry.Verb], verbOdds: 0 },
  [Entry.VerbS]: { ...READINGS[Entry.VerbS], verbOdds: 0 },
  [Entry.VerbIng]: { ...READINGS[Entry.VerbIng], verbOdds: -0.5 },
};

const lastTwo = (word: string): number => (word.charCodeAt(word.length - 2) << 8) ^ word.charCodeAt(word.length - 1);

/** Word classes and plurals, from the tables that the build derives from compromise. */
export class Lexicon {
  private readonly words = new PackedTable(tables.words);
  /** By their last two letters, the longest first. */
  private readonly endings = new Map<number, [string, Entry][]>();
  private readonly singulars = new Map(tables.irregularPlurals);

  constructor() {
    for (const pair of tables.endings)
      this.endings.set(lastTwo(pair[0]), [...(this.endings.get(lastTwo(pair[0])) ?? []), pair]);
  }

  entry(word: string): Entry | 0 {
    return this.words.get(hashText(word)) as Entry | 0;
  }

  read(word: string): Reading {
    const entry = this.entry(word);
    if (entry !== 0) return READINGS[entry];
    const singular = this.singular(word);
    const base = singular === word ? 0 : this.entry(singular);
    if (base === Entry.Verb) return READINGS[Entry.VerbS];
    if (base === Entry.NounOrVerb || base === Entry.AdjectiveOrVerb) return READINGS[Entry.PluralOrVerb];
    const ending = this.guess(singular);
    const guess = singular === word ? ending : base === 0 && ending === Entry.Verb ? Entry.VerbS : Entry.Plural;
    return GUESSES[guess] ?? READINGS[guess];
  }

  private guess(word: string): Entry {
    const endings = word.length > 3 ? this.endings.get(lastTwo(word)) : undefined;
    return endings?.find(([ending]) => ending.length <= word.length - 2 && word.endsWith(ending))?.[1] ?? Entry.Noun;
  }

  /** The singular of a word that looks like a plural; else the word. */
  singular(word: string): string {
    const irregular = this.singulars.get(word);
    if (irregular !== undefined) return irregular;
    if (word.length < 4 || word.charCodeAt(word.length - 1) !== 115) return word;
    const entry = this.entry(word);
    if (entry === Entry.Uncountable || entry === Entry.Name || /(?:ss|\Ws)$/.test(word)) return word;
    const bare = word.slice(0, -1);
    if (/[iu]s$/.test(word)) return entry === Entry.Plural || this.entry(bare) === Entry.Noun ? bare : word;
    if (this.entry(bare) !== 0) return bare;
    return word.endsWith("ies")
      ? `${word.slice(0, -3)}y`
      : /(?:ss|[cs]h|x|zz)es$/.test(word)
        ? word.slice(0, -2)
        : bare;
  }
}

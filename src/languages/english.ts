import { stem } from "porter2";
import { hashText, PackedTable } from "../support/packed-table.js";
import { Inflection, type LanguageRules, type Lexicon, type Reading, Sense } from "./language.js";

export const english: LanguageRules = {
  treebanks: "EWT",
  // Vague quantifiers, sentence adverbs, old and rare function words, then chat spellings and greetings.
  stopWords: `other others several various few fewer less least same certain enough own numerous ones lot lots latter former able unable
    not also just only never always often sometimes usually already even ever almost quite rather really then thus hence therefore however
    moreover furthermore nevertheless nonetheless instead indeed perhaps maybe again once twice soon later further together otherwise
    meanwhile somewhat somehow anyway likewise thereby therein thereof herein hereby else elsewhere somewhere anywhere everywhere nowhere
    away ago yet so why when whenever wherever whereby wherein whilst whereas whichever whoever whom whose
    above across alongside amid amongst atop below beneath beside besides beyond inside near outside till til underneath unto versus vs
    regarding concerning including according due using per etc e.g. i.e. e.g i.e eg ie et al cf viz a.m. p.m. plus
    say says let lets let's become becomes became becoming seem seems seemed gets getting gotten having ought
    thou thee thy ye hath hast doth shalt oneself hers ours theirs none
    u ur ya yer y'all yall im ive youre youve youll weve theyre theyve theyll hes shes thats whats theres isnt arent wasnt werent aint
    cant couldnt wont wouldnt shouldnt dont doesnt didnt havent hasnt hadnt gonna wanna gotta lemme gimme dunno kinda sorta
    pls plz abt sth smth wat wut rly prob probs def cuz coz cos bc bcz bcoz tho altho nvr tmrw b4 gr8 ppl guys
    um er erm hm hmm mm mhm ok okay yep yup nah howdy hiya dear goodbye thanks thank thankyou thx thanx tnx ty cheers regards sincerely greetings sorry
    lmao rofl omg btw fyi imo imho idk tbh asap afaik np brb nvm wtf smh`,
  notStopWords: "mine",
  linkers: "of",
  clitic: /^(?:s|d|m|ll|re|ve)$/,
  titles: "mr mrs ms dr prof sir madam sen rep gov lt sgt capt rev",
  acronyms: "who us it can am ca ms dr al eg ie bc np imo per via un def prob cos et",
  greeting: /^(?:good|gud|best|kind|warm) (?:morning|afternoon|evening|night|day|luck|wishes|regards)$/,
  // British spellings as American ones, and "knife" as what is left of "knives".
  respell: (lemma) =>
    lemma.length > 4 && /our|[ao]e|[iy]s[aei]|[iy]s$|[tb]re$|ence$|ogue$|ll[ei]|mme$|ife$/.test(lemma)
      ? lemma
          .replace(/(?<=..[^ ])our/, "or")
          .replace(/[ao]e(?=[a-z]{2})/, "e")
          .replace(/(?<=...[iy])s(?=$|ation|ing|ed|er)/, "z")
          .replace(/(?<=[tb])re$/, "er")
          .replace(/ife$/, "ive")
          .replace(/(?<=[cf]en)ce$/, "s")
          .replace(/(?<=...)(?:(?<=log)ue|(?<=gram)me)$|(?<=...el)l(?=ing|ed|er)/, "")
      : lemma,
};

/** A word's listed class. The build maps compromise's tags and noun/verb switches onto these. */
// biome-ignore format: a kind a line
export const Entry = {
  Noun: 1, Plural: 2, Name: 3, Adjective: 4, Adverb: 5, Number: 6,
  Verb: 7, VerbS: 8, VerbIng: 9, VerbEd: 10,
  NounOrVerb: 11, PluralOrVerb: 12, NounOrIng: 13, AdjectiveOrNoun: 14, AdjectiveOrVerb: 15, AdjectiveOrIng: 16, AdjectiveOrEd: 17,
  Date: 18,
  /** A noun that looks like a plural: news, physics. */
  Uncountable: 19,
  /** A noun that is also an irregular past tense: rose, shot. */
  NounOrPast: 20,
} as const;
export type Entry = (typeof Entry)[keyof typeof Entry];

/** What the build derives from compromise. */
export interface LexiconTables {
  /** A packed table from words to what `packListing` makes. */
  words: string;
  /** The plurals that no rule turns into their singular. */
  irregularPlurals: [plural: string, singular: string][];
}

export const packListing = (entry: number, sense: number, usage: number): number => entry | (sense << 5) | (usage << 8);
const entryIn = (listing: number): number => listing & 31;
const senseIn = (listing: number): Sense => ((listing >> 5) & 7) as Sense;
const usageIn = (listing: number): number => listing >> 8;

export class EnglishLexicon implements Lexicon {
  private readonly words: PackedTable;
  private readonly singulars: Map<string, string>;

  constructor({ words, irregularPlurals }: LexiconTables) {
    this.words = new PackedTable(words);
    this.singulars = new Map(irregularPlurals);
  }

  knows(word: string): boolean {
    return this.listing(word) !== 0;
  }

  read(word: string): Reading {
    const unaccented = /^[ -~]*$/.test(word) ? word : word.normalize("NFD").replace(/(?<=[a-z])[\u0300-\u036f]+/g, "");
    const listing = this.listing(unaccented);
    const entry = entryIn(listing);
    const singular = this.singular(unaccented, entry);
    const isPlural = singular !== unaccented;
    const base = isPlural ? this.listing(singular) : 0;
    // A plural hides whether its singular ends in -e (caches, batches) or -ie (pies, flies), so the lemma does too.
    const hasOpenEnd =
      singular.length > 4 && singular[singular.length - 1] === "e" && /(?:[osxzi]|[cs]h)e$/.test(singular);
    return {
      lemma: hasOpenEnd ? singular.slice(0, -1).replace(/i$/, "y") : singular,
      stem: stem(singular) || singular,
      sense: senseIn(listing) || (senseIn(base) === Sense.Unit ? Sense.Unit : Sense.None),
      inflection: isPlural ? Inflection.S : inflectionOf(word, entry),
      isOrdinary: entry === 0 ? entryIn(base) !== 0 && entryIn(base) !== Entry.Name : entry !== Entry.Name,
      entry,
      baseEntry: entryIn(base),
      usage: usageIn(listing),
    };
  }

  private listing(word: string): number {
    return this.words.get(hashText(word));
  }

  /** The singular of a word that looks like a plural; else the word. */
  private singular(word: string, entry: number): string {
    const irregular = this.singulars.get(word);
    if (irregular !== undefined) return irregular;
    if (word.length < 4 || word[word.length - 1] !== "s") return word;
    if (entry === Entry.Uncountable || entry === Entry.Name || /(?:ss|\Ws)$/.test(word)) return word;
    const bare = word.slice(0, -1);
    const bareEntry = entryIn(this.listing(bare));
    if (/[iu]s$/.test(word)) return entry === Entry.Plural || bareEntry === Entry.Noun ? bare : word;
    if (bareEntry !== 0) return bare;
    if (word.endsWith("ies")) return `${word.slice(0, -3)}y`;
    return /(?:ss|[cs]h|x|zz)es$/.test(word) ? word.slice(0, -2) : bare;
  }
}

function inflectionOf(word: string, entry: number): Inflection {
  if (entry === Entry.VerbEd || entry === Entry.NounOrPast) return Inflection.Ed;
  if (word.length < 5 || entry === Entry.Noun || entry === Entry.NounOrVerb || entry === Entry.Name)
    return Inflection.None;
  return word.endsWith("ing") ? Inflection.Ing : word.endsWith("ed") ? Inflection.Ed : Inflection.None;
}

import nlp from "compromise/two";
import { Entry, type LexiconTables, packListing } from "../src/languages/english.js";
import { Sense } from "../src/languages/language.js";
import { hashText, PackedTable, packTable } from "../src/support/packed-table.js";

interface CompromiseModel {
  one: { lexicon: Record<string, string | string[]> };
  two: {
    switches: Record<string, string>;
    irregularPlurals: Record<string, string>;
  };
}

interface CompromiseMethods {
  two: {
    transform: {
      noun: { toPlural(word: string, model: CompromiseModel): string };
      verb: { conjugate(word: string, model: CompromiseModel): { PastTense: string } };
    };
  };
}

const BY_SWITCH: Record<string, Entry> = {
  "Noun|Verb": Entry.NounOrVerb,
  "Actor|Verb": Entry.NounOrVerb,
  "Person|Verb": Entry.NounOrVerb,
  "Plural|Verb": Entry.PluralOrVerb,
  "Noun|Gerund": Entry.NounOrIng,
  "Adj|Noun": Entry.AdjectiveOrNoun,
  "Person|Adj": Entry.AdjectiveOrNoun,
  "Adj|Present": Entry.AdjectiveOrVerb,
  "Adj|Gerund": Entry.AdjectiveOrIng,
  "Adj|Past": Entry.AdjectiveOrEd,
  "Person|Noun": Entry.Noun,
  "Person|Date": Entry.Date,
};

const BY_TAG: [RegExp, Entry][] = [
  [/Month|WeekDay|^Date/, Entry.Date],
  [/Value|Multiple|Ordinal/, Entry.Number],
  [/Plural/, Entry.Plural],
  [/Abbreviation|Duration|Unit|Currency/, Entry.Noun],
  [/Name|Person|Proper|Place|Country|City|Region|Organization|SportsTeam/, Entry.Name],
  [/Uncountable/, Entry.Uncountable],
  [/Adjective|Comparative|Superlative/, Entry.Adjective],
  [/Demonym/, Entry.AdjectiveOrNoun],
  [/Adverb/, Entry.Adverb],
  [/Gerund/, Entry.VerbIng],
  [/PastTense|Participle/, Entry.VerbEd],
  [/PresentTense/, Entry.VerbS],
  [/Infinitive|Verb/, Entry.Verb],
  [/Noun|Singular|Actor/, Entry.Noun],
];

const SENSES: [RegExp, Sense][] = [
  [/Month|WeekDay|^Date/, Sense.Date],
  [/Unit|Currency|Duration/, Sense.Unit],
  [/Abbreviation/, Sense.Abbreviation],
  [/Expression/, Sense.Filler],
  [/Place|Country|City|Region/, Sense.Place],
  [/(Male|Female|First)Name/, Sense.GivenName],
];

const entryOf = (tags: string | string[]): Entry | undefined => BY_TAG.find(([tag]) => tag.test(String(tags)))?.[1];

export function nounsOrVerbs(): string[] {
  const { switches } = (nlp.model() as CompromiseModel).two;
  return Object.keys(switches).filter((word) => switches[word] === "Noun|Verb" && /^[a-z]+$/.test(word));
}

/** `usage` is the trained table of how words are used, which shares the lexicon's look-up. */
export function deriveLexicon(usage: string): LexiconTables {
  const model = nlp.model() as CompromiseModel;
  const { noun, verb } = (nlp.methods() as CompromiseMethods).two.transform;
  const switches = new Map(Object.entries(model.two.switches));
  const entries = new Map<string, Entry>();
  for (const [word, tags] of Object.entries(model.one.lexicon)) {
    const listed = BY_SWITCH[switches.get(word) ?? ""] ?? entryOf(tags);
    // "Living" and "opening" are listed as adjectives only.
    const entry = listed === Entry.Adjective && word.endsWith("ing") ? Entry.AdjectiveOrIng : listed;
    if (entry !== undefined && /^[a-z]{2,}$/.test(word)) entries.set(word, entry);
  }

  for (const [word, entry] of entries) {
    if (entry !== Entry.Verb && entry !== Entry.NounOrVerb) continue;
    const past = verb.conjugate(word, model).PastTense;
    const listed = entries.get(past);
    if (past !== word && (listed === Entry.Noun || listed === Entry.Name)) entries.set(past, Entry.NounOrPast);
  }

  const plurals = new Map(Object.entries(model.two.irregularPlurals).map(([singular, plural]) => [plural, singular]));
  for (const [word, entry] of entries) {
    const isNoun = entry === Entry.Noun || entry === Entry.NounOrVerb;
    if (isNoun && /(?:fe?|man|sis|child|mouse|tooth|foot|o)$/.test(word)) plurals.set(noun.toPlural(word, model), word);
  }
  const irregularPlurals = [...plurals].filter(
    ([plural, singular]) => plural !== singular && plural !== `${singular}s`,
  );
  for (const [plural] of irregularPlurals) if (!entries.has(plural)) entries.set(plural, Entry.Plural);

  const listings = new Map([...new PackedTable(usage).toMap()].map(([hash, use]) => [hash, packListing(0, 0, use)]));
  for (const word of new Set([...entries.keys(), ...Object.keys(model.one.lexicon)])) {
    const entry = entries.get(word) ?? 0;
    const listed = SENSES.find(([tag]) => tag.test(String(model.one.lexicon[word])))?.[1] ?? Sense.None;
    const sense =
      entry === Entry.Date ? Sense.Date : switches.get(word)?.startsWith("Person|") ? Sense.GivenName : listed;
    if (entry + sense > 0 && /^[a-z]{2,}$/.test(word))
      listings.set(hashText(word), (listings.get(hashText(word)) ?? 0) | packListing(entry, sense, 0));
  }
  return { words: packTable(listings), irregularPlurals };
}

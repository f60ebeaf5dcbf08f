import nlp from "compromise/two";
import { Entry, type LexiconTables } from "../src/analysis/english/lexicon-entry.js";
import { hashText, packTable } from "../src/analysis/packed-table.js";

interface CompromiseModel {
  one: { lexicon: Record<string, string | string[]> };
  two: {
    switches: Record<string, string>;
    suffixPatterns: (Record<string, string> | null)[];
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

/** Endings that compromise handles with patterns, not with its suffix table. */
const PATTERN_ENDINGS: [string, Entry][] = [
  ["ed", Entry.VerbEd],
  ["ate", Entry.NounOrVerb],
  ["ise", Entry.Verb],
  ...["al", "ive", "able", "ible", "ish"].map((ending): [string, Entry] => [ending, Entry.Adjective]),
];

const entryOf = (tags: string | string[]): Entry | undefined => BY_TAG.find(([tag]) => tag.test(String(tags)))?.[1];

export function deriveLexicon(): LexiconTables {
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

  const endings = model.two.suffixPatterns
    .flatMap((patterns) => Object.entries(patterns ?? {}))
    .map(([ending, tag]) => [ending, entryOf(tag)])
    .filter((pair): pair is [string, Entry] => pair[1] !== undefined && pair[1] !== Entry.Number);
  return {
    words: packTable([...entries].map(([word, entry]) => [hashText(word), entry])),
    endings: [...endings, ...PATTERN_ENDINGS].sort(([a], [b]) => b.length - a.length),
    irregularPlurals,
  };
}

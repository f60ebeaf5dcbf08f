import loaders from "#on-demand";
import englishData from "../generated/english.js";
import { EnglishLexicon } from "./english.js";
import { RULES } from "./index.js";
import { type LanguageRules, type Lexicon, type Stemmer, wordsOf } from "./language.js";
import { type FunctionWords, Role } from "./roles.js";
import type { LanguageData, LanguageTables, Snowball } from "./tables.js";

/** A language's rules with its data. */
export interface Language {
  readonly code: string;
  readonly rules: LanguageRules;
  readonly roles: ReadonlyMap<string, Role>;
  readonly tables?: LanguageTables;
  readonly lexicon?: Lexicon;
  readonly stemmer?: Stemmer;
  /** The names of days and months, which English has in its lexicon. */
  readonly dates?: ReadonlySet<string>;
}

/** What a program hands in where nothing can load by itself. */
export interface LanguageSources {
  /** Stemmers by language code. */
  stemmers?: Record<string, Stemmer>;
  /** Exports of `phraserank/languages`: tagger tables by language code, and the detector. */
  languages?: LanguageData;
}

let english: (Language & { lexicon: Lexicon; tables: LanguageTables }) | undefined;

export function openEnglish(): NonNullable<typeof english> {
  const { functionWords, tables, lexicon } = englishData;
  english ??= {
    code: "en",
    rules: RULES.en,
    roles: rolesOf(RULES.en, functionWords),
    tables,
    lexicon: new EnglishLexicon(lexicon),
  };
  return english;
}

export function openLanguage(code: string, { stemmers, languages }: LanguageSources): Language {
  if (code === "en") return openEnglish();
  const rules = RULES[code];
  const tables =
    (languages?.[code] as LanguageTables | undefined) ?? (rules.treebanks ? loaders.tables(code) : undefined);
  return {
    code,
    rules,
    roles: rolesOf(rules, loaders.stopLists()[code]),
    tables,
    dates: new Set(wordsOf(tables?.dates)),
    stemmer: stemmers?.[code] ?? stemmerOf(rules, loaders.snowball),
  };
}

export function stemmerOf(rules: LanguageRules, load: () => Snowball | undefined): Stemmer | undefined {
  const snowball = rules.snowball === undefined ? undefined : load()?.newStemmer(rules.snowball);
  return snowball ? (word) => snowball.stem(word) : rules.stemmer;
}

export function rolesOf(rules: LanguageRules, functionWords: FunctionWords = {}): Map<string, Role> {
  const roles = new Map<string, Role>(rules.hasOwnScript ? openEnglish().roles : []);
  const add = (list: string | undefined, role: Role): void => {
    for (const word of wordsOf(list)) roles.set(word, role);
  };
  add(`${rules.stopWords ?? ""} ${rules.titles ?? ""}`, Role.Other);
  add(rules.prefixes, Role.Preposition);
  add(rules.suffixes, Role.Particle);
  for (const [name, list] of Object.entries(functionWords)) add(list, Role[name as keyof typeof Role]);
  add(rules.linkers, Role.Of);
  add("&", Role.And);
  add("'s '", Role.Possessive);
  return roles;
}

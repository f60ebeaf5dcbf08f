import type { TokenizeOptions } from "../../analysis/options.js";
import { tokenize } from "../../analysis/tokenize.js";
import { Gap, isHead, WordClass } from "../../analysis/types.js";
import { fold } from "../fold.js";
import type { CollectionWords, DocumentWords } from "../words/collection-words.js";
import { classOf, formOf, gapOf, linkOf } from "../words/token.js";
import type { Form } from "../words/words-task.js";

/** How one document names one tag. */
export interface Mention {
  /** Its names in the title and in the text, not counting those inside a longer name of the list. */
  inTitle: number;
  inText: number;
  /** Those inside a longer name. */
  nestedInTitle: number;
  nested: number;
  /** The tag of the first such longer name. */
  outerTag?: number;
  /** Of all these: those that are the name but for case and number, those that end in a noun, those before a noun. */
  exact: number;
  nouns: number;
  modifiers: number;
  /** The token where it first stands. */
  first: number;
  /** For a name of several words: the share of their weight that the title has, and the whole document, in any order. */
  wordsInTitle: number;
  wordsAnywhere: number;
  /** Whether the initials of a name of several words stand in capitals. */
  hasInitials: boolean;
}

interface Name {
  tag: number;
  text: string;
  lemma: string;
  terms: string[];
}

/** The list's names as one language reads them. */
interface NameTable {
  byKey: Map<string, Name[]>;
  prefixes: Set<string>;
  /** Only the names of several words. */
  byTerm: Map<string, Name[]>;
  byInitials: Map<string, Name[]>;
}

const LONGEST_NAME = 200;
/** Bits of surprise in its language. */
const RARITY = { everyday: 12, ordinary: 14.5 };
/** Less of a name's words than this is no evidence. */
const LEAST_SHARE = { anywhere: 0.6, inTitle: 0.3 };

/** Without spaces, so that `corn starch` is `cornstarch` and `SHA-256` is `sha256`. */
const joined = (text: string): string => fold(text).replaceAll(" ", "");

function addTo<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

function nameTable(names: string[][], options: TokenizeOptions): NameTable {
  const table: NameTable = { byKey: new Map(), prefixes: new Set(), byTerm: new Map(), byInitials: new Map() };
  for (const [tag, own] of names.entries()) {
    const keys = new Set<string>();
    for (const text of own) {
      const { words } = tokenize(text.slice(0, LONGEST_NAME).replace(/[_/:]+/g, " "), options);
      const terms = [...new Set(words.flatMap((word) => word.terms))];
      const name = { tag, text, lemma: words.map(({ lemma }) => joined(lemma)).join(""), terms };
      // A stem can differ where the same letters are one word or two, so the lemmas are a key too.
      for (const key of [words.map(({ stem }) => joined(stem)).join(""), name.lemma]) {
        if (key === "" || keys.has(key)) continue;
        keys.add(key);
        addTo(table.byKey, key, name);
        for (let length = 1; length <= key.length; length++) table.prefixes.add(key.slice(0, length));
      }
      if (terms.length < 2) continue;
      for (const term of terms) addTo(table.byTerm, term, name);
      if (terms.length > 2) addTo(table.byInitials, terms.map((term) => term[0].toUpperCase()).join(""), name);
    }
  }
  return table;
}

/** Makes a function that tells which tags a document names, wholly or in part. `names` has each tag's names. */
export function mentionFinder(
  { forms, documents }: CollectionWords,
  names: string[][],
  options: TokenizeOptions,
): (document: DocumentWords) => Map<number, Mention> {
  const tables = new Map<string, NameTable>();
  const stems = forms.map(({ stem }) => joined(stem));
  const lemmas = forms.map(({ lemma }) => joined(lemma));
  const weightOf = termWeights(forms, documents);

  /** Every run of tokens that spells a name: from left to right, and the longer first. */
  function namesIn(
    { tokens }: DocumentWords,
    table: NameTable,
  ): { name: Name; first: number; last: number; isExact: boolean }[] {
    const found: ReturnType<typeof namesIn> = [];
    for (let first = 0; first < tokens.length; first++) {
      const before = found.length;
      let [stem, lemma] = ["", ""];
      for (let last = first; last < tokens.length && (last === first || gapOf(tokens[last]) !== Gap.Boundary); last++) {
        const form = formOf(tokens[last]);
        stem += stems[form];
        lemma += lemmas[form];
        if (!table.prefixes.has(stem) && !table.prefixes.has(lemma)) break;
        const matches = table.byKey.get(lemma) ?? table.byKey.get(stem);
        if (!matches || stems[form] === "" || stems[formOf(tokens[first])] === "") continue;
        // Of `bake` and `baking` on one list, a word means the one that it spells.
        const exact = matches.filter((name) => name.lemma === lemma);
        for (const name of exact.length > 0 ? exact : matches) {
          if (isMeant(name, forms, tokens, first, last))
            found.splice(before, 0, { name, first, last, isExact: exact.length > 0 });
        }
      }
    }
    return found;
  }

  return (document) => {
    const { tokens, titleLength, language } = document;
    const table = tables.get(language) ?? nameTable(names, { ...options, language });
    tables.set(language, table);
    const mentions = new Map<number, Mention>();
    function mentionOf(tag: number): Mention {
      const mention = mentions.get(tag) ?? noMention(tokens.length);
      mentions.set(tag, mention);
      return mention;
    }

    let outer = { name: undefined as Name | undefined, first: -1, last: -1 };
    for (const found of namesIn(document, table)) {
      const { name, first, last, isExact } = found;
      if (last > outer.last) outer = found;
      else if (name.tag === outer.name?.tag) continue;
      const mention = mentionOf(name.tag);
      if (outer.last - outer.first > last - first) {
        mention[first < titleLength ? "nestedInTitle" : "nested"]++;
        mention.outerTag ??= outer.name?.tag;
      } else mention[first < titleLength ? "inTitle" : "inText"]++;
      if (isExact) mention.exact++;
      if (isHead(classOf(tokens[last]))) mention.nouns++;
      const next = tokens[last + 1];
      if (next !== undefined && gapOf(next) === Gap.None && isHead(classOf(next))) mention.modifiers++;
      mention.first = Math.min(mention.first, first);
    }

    const isInTitle = new Map<string, boolean>();
    for (let at = 0; at < tokens.length; at++) {
      const { text, terms } = forms[formOf(tokens[at])];
      for (const term of terms)
        if (table.byTerm.has(term) && !isInTitle.has(term)) isInTitle.set(term, at < titleLength);
      for (const { tag } of table.byInitials.get(text) ?? []) mentionOf(tag).hasInitials = true;
    }
    for (const { tag, terms } of new Set([...isInTitle.keys()].flatMap((term) => table.byTerm.get(term) ?? []))) {
      let [all, anywhere, inTitle] = [0, 0, 0];
      for (const term of terms) {
        all += weightOf(term);
        if (isInTitle.has(term)) anywhere += weightOf(term);
        if (isInTitle.get(term)) inTitle += weightOf(term);
      }
      if (anywhere < LEAST_SHARE.anywhere * all && inTitle < LEAST_SHARE.inTitle * all) continue;
      const mention = mentionOf(tag);
      mention.wordsAnywhere = Math.max(mention.wordsAnywhere, anywhere / all);
      mention.wordsInTitle = Math.max(mention.wordsInTitle, inTitle / all);
    }
    return mentions;
  };
}

export function noMention(length: number): Mention {
  return {
    inTitle: 0,
    inText: 0,
    nestedInTitle: 0,
    nested: 0,
    outerTag: undefined,
    exact: 0,
    nouns: 0,
    modifiers: 0,
    first: length,
    wordsInTitle: 0,
    wordsAnywhere: 0,
    hasInitials: false,
  };
}

/** `it`, `the rest` and `we go` are not the tags `IT`, `REST` and `Go`, and `pan, cake` is not `pancake`. */
function isMeant(name: Name, forms: Form[], tokens: Int32Array, first: number, last: number): boolean {
  const isStop = classOf(tokens[first]) === WordClass.Stop;
  if (first === last) {
    const { text, rarity } = forms[formOf(tokens[first])];
    if (/^\p{Lu}{2}/u.test(text) || (/^\p{Lu}./u.test(text) && gapOf(tokens[first]) !== Gap.Boundary)) return true;
    if (/^\p{Lu}{3,}$/u.test(name.text) && rarity < RARITY.ordinary) return false;
    return !isStop && !(rarity < RARITY.everyday && classOf(tokens[first]) === WordClass.Verb);
  }
  const rest = tokens.subarray(first + 1, last + 1);
  if (isStop && /^\p{L}+$/u.test(name.text) && linkOf(rest[0]) === " ") return false;
  return /[^\p{L}\p{M}\p{N} _-]/u.test(name.text) || rest.every((token) => gapOf(token) === Gap.None);
}

/** Makes a function that weighs a term by its rarity in the collection. */
function termWeights(forms: Form[], documents: DocumentWords[]): (term: string) => number {
  const formCounts = new Int32Array(forms.length);
  for (const { tokens } of documents) for (let at = 0; at < tokens.length; at++) formCounts[formOf(tokens[at])]++;
  const counts = new Map<string, number>();
  for (const [form, { terms }] of forms.entries()) {
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + formCounts[form]);
  }
  return (term) => Math.log(2 + documents.length / (1 + (counts.get(term) ?? 0)));
}

import type { Stemmer } from "../types.js";

/** What a language needs beyond its library stop words and stemmer. Word lists are parted by spaces. */
export interface Profile {
  /** Stop words beyond the lists. */
  stopWords?: string;
  /** Letters beyond a to z. */
  letters?: string;
  /** Function words that may stand inside a phrase, as "of" does, and the articles that may follow them. */
  linkers?: string;
  articles?: string;
  /** Endings that give away a verb or adverb. */
  verb?: RegExp;
  /** Endings that give away an adjective, in a language whose phrases do not end in one. */
  adjective?: RegExp;
  /** Whether a phrase starts with its head word, so that its tail is no phrase. */
  headFirst?: boolean;
  elides?: boolean;
  capitalisesNouns?: boolean;
  /** Makes two ways to type a letter one. */
  lowerCase?(text: string): string;
  /** For a language that Snowball lacks. */
  stemmer?: Stemmer;
}

const POLISH_ENDING =
  /(?<=...)(?:i?ami|i?ach|i?ego|i?emu|owi(?:e)?|[iy]ch|[iy]mi|i?om|i?em|ów|i?ej|[iy]m|i?[aąeęiouy])$/;

export const PROFILES: Record<string, Profile> = {
  da: { letters: "æøåé" },
  de: { letters: "äöüß", capitalisesNouns: true },
  es: {
    headFirst: true,
    letters: "áéíóúñü",
    linkers: "de del",
    articles: "la las los",
    verb: /(?:...mente|..[aá]ndo|iendo|..[aei]mos|[ai]e?ron|..[aei]rse|[aei]r[áé]n?|..[aei]rían|..aban|..ó|izar|izan|..an|..[^gm]en|[^lgi]ar|..ir|[cnv]er)$/,
  },
  fi: {
    letters: "äöå",
    verb: /(?:...[st]ti|...v[aä]t|..taan|..tään|..ttiin|...isi|..(?:aa|ää|ee|uu|yy)(?<!(?:ma|ia|ja|iä)[aä]))$/,
  },
  fr: {
    headFirst: true,
    letters: "àâæçéèêëîïôœùûü",
    linkers: "de d du des",
    articles: "la l",
    elides: true,
    verb: /(?:(?:[ae]m|ale|ique|ive|euse|aire|elle|able|ière|[ai]nte)ment|...[^is]ons|..(?:ss|is)ons|[aiy]ient|..[er]ont|..[ei]rai?t?|..[^rfh]ait|..ez|..[^imv]er|..ifier|..[^eo]ir|..(?:[tnrqs]|qu|is)ent)$/,
  },
  hu: { letters: "áéíóöőúüű", verb: /(?:...ni|..h[ae]t|..[áé]k(?<=j[áé]k|tt[áé]k))$/ },
  it: {
    headFirst: true,
    letters: "àèéìíòóù",
    linkers: "di d del della dello dei degli delle dell",
    elides: true,
    verb: /(?:...mente|..[ae]ndo|..iamo|..[ae]vano|..ono(?<!fono|bono)|..rebbe(?:ro)?|..ranno|..[aei]rsi|..[ei]rà|..ò|..[^lo]are(?<!ware)|...ire)$/,
  },
  ja: {},
  nl: { letters: "éëïèöü", linkers: "van", articles: "de het", verb: /(?:^ge....+[dt]|...eert|..[dk]t)$/ },
  no: { letters: "æøåé" },
  pl: {
    letters: "ąćęłńóśźż",
    stemmer: (word) => word.replace(POLISH_ENDING, ""),
    verb: /(?:..[aeiyą]ć|..[aiyęą]ł[aoy](?<!riały|działy|nały)|..(?:ow|yw)ał|..ują|..ają|..uje|..ąc|..[ai]li(?:śmy)?|..[aei]my(?<!lemy|temy|amy))$/,
  },
  pt: {
    headFirst: true,
    letters: "áâãàçéêíóôõú",
    linkers: "de da do das dos",
    verb: /(?:...mente|..[aei]ndo|..[aei]mos|..[aei]ram|..avam|..[aei]r(?:á|ão|iam)|..ou|..am|-se|izar|[^lgci]ar|..ir|[cv]er)$/,
  },
  ro: {
    headFirst: true,
    letters: "ăâîşţșț",
    linkers: "de",
    lowerCase: (text) => text.toLowerCase().replaceAll("ș", "ş").replaceAll("ț", "ţ"),
    verb: /(?:..ează|..eşte|..esc|..ând)$/,
  },
  ru: {
    lowerCase: (text) => text.toLowerCase().replaceAll("ё", "е"),
    verb: /(?:-(?:то|либо|нибудь|таки)|^по-.+|..(?:ся|сь)(?<!пись)|..[аеиуыя]ть(?<!чать|мять)|..(?:[аяуе]е|[аяуе]ю|[нд]у)т|..[аяу]ем|...(?:[вщчзжш]ал|[^ф]ил|ыл|ял)[аио]?|...(?:ли)(?<=[аиыя]ли)|..[^зд]ит|..[ая]т(?<=ят)|...(?:льно|нно|тно|чно|чески)|..(?:ив|ав|ая)ши|.[ауяю]ющ..+)$/,
    adjective:
      /(?:..(?:ый|ая|ое|ые|ых|ым|ыми|ого|ому|ую|яя)|..[кчшщжн]и(?:й|е|х|м|ми)(?<![ае]ни.)|..(?:[нв]|ск)ой|..(?:ьн|нн|чн|ск)ом)$/,
  },
  sv: { letters: "åäöé" },
  tr: {
    letters: "çğıöşüâî",
    lowerCase: (text) => text.replaceAll("I", "ı").replaceAll("İ", "i").toLowerCase(),
    verb: /(?:[ıiuü]yor(?:lar|uz|um|du)?|m[ae]kt[ae]d[ıi]r|m[ıiuü]şt[ıiuü]r|[ae]c[ae]k(?:t[ıi]r)?(?<!ecek)|..[ae]bilir|...[ae]r[ae]k|..[lnr]d[ıiuü])$/,
  },
  zh: {},
  und: {},
};

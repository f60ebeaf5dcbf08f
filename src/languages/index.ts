import { arabic } from "./arabic.js";
import { chinese } from "./chinese.js";
import { czech } from "./czech.js";
import { danish } from "./danish.js";
import { dutch } from "./dutch.js";
import { english } from "./english.js";
import { finnish } from "./finnish.js";
import { french } from "./french.js";
import { german } from "./german.js";
import { greek } from "./greek.js";
import { hindi } from "./hindi.js";
import { hungarian } from "./hungarian.js";
import { indonesian } from "./indonesian.js";
import { italian } from "./italian.js";
import { japanese } from "./japanese.js";
import { korean } from "./korean.js";
import { INFLECTING, type LanguageRules } from "./language.js";
import { norwegian } from "./norwegian.js";
import { polish } from "./polish.js";
import { portuguese } from "./portuguese.js";
import { romanian } from "./romanian.js";
import { russian } from "./russian.js";
import { spanish } from "./spanish.js";
import { swedish } from "./swedish.js";
import { turkish } from "./turkish.js";
import { ukrainian } from "./ukrainian.js";

/** A language with nothing but the library's stop list, and a stemmer if Snowball has one. */
const listed = (snowball?: string): LanguageRules => ({ snowball, habits: INFLECTING });
const listedInOwnScript = (snowball?: string): LanguageRules => ({ ...listed(snowball), hasOwnScript: true });

// biome-ignore format: several a line
export const RULES: Readonly<Record<string, LanguageRules>> = {
  ar: arabic, cs: czech, da: danish, de: german, en: english, es: spanish,
  fi: finnish, fr: french, hi: hindi, hu: hungarian, id: indonesian, it: italian,
  ja: japanese, ko: korean, nl: dutch, no: norwegian, pl: polish, pt: portuguese,
  ro: romanian, ru: russian, sv: swedish, tr: turkish, uk: ukrainian, zh: chinese,

  ca: { ...listed("catalan"), elides: true }, et: listed(), eu: listed("basque"), hr: listed(), ku: listed(), lt: listed(),
  lv: listed(), sk: listed(), sl: listed("slovene"), tl: listed(), vi: listed(), yo: listed(),
  bg: listedInOwnScript(), bn: listedInOwnScript(), el: greek, fa: listedInOwnScript(),
  gu: listedInOwnScript(), he: listedInOwnScript(), hy: listedInOwnScript("armenian"), mr: listedInOwnScript(),
  pa: listedInOwnScript(), th: listedInOwnScript(), ur: listedInOwnScript(),

  und: listed(),
};

/** The codes that detection gives and `language` takes. `und` stands for any other language. */
export const LANGUAGES: readonly string[] = Object.freeze(Object.keys(RULES));

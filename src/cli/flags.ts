import type { Options } from "yargs";
import { OptionError } from "../support/errors.js";
import { checkValue, oneOf, type Rule } from "../support/rules.js";

/** A yargs option. Its key in a `Flags` object is camelCase; users type it in kebab-case. */
export interface Flag<Value> extends Options {
  describe: string;
  /** Turns every text given for the flag, in order, into its value. A flag that is not given stays `undefined`. */
  parse(texts: string[], typed: string): Value;
  /** What users type, where that is not the key: `text-field` for `textFields`. */
  name?: string;
  /** The files that a value makes the command read; `--out` may not replace them. */
  files?(value: Value): string[];
}

export type Flags = Record<string, Flag<unknown>>;
export type FlagValues<Declared extends Flags> = {
  [Key in keyof Declared]: Declared[Key] extends Flag<infer Value> ? Value : never;
};

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const anyNumber: Rule = { expected: "a number", accepts: Number.isFinite };

function single<Value>(describe: string, convert: (text: string, typed: string) => Value): Flag<Value | undefined> {
  return {
    describe,
    parse(texts, typed) {
      if (texts.length > 1) throw new OptionError(`${typed} was given ${texts.length} times; give it once`);
      return convert(texts[0], typed);
    },
  };
}

function toNumber(text: string, typed: string, rule: Rule): number {
  const value = DECIMAL.test(text.trim()) ? Number(text) : text;
  checkValue(typed, value, rule);
  return value as number;
}

function toChoice<Choice extends string>(text: string, typed: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known.toLowerCase() === text.toLowerCase()) ?? text;
  checkValue(typed, choice, oneOf(choices));
  return choice as Choice;
}

function splitAtCommas(texts: string[]): string[] {
  return texts.flatMap((text) => text.split(",").map((part) => part.trim())).filter(Boolean);
}

export function textFlag(describe: string): Flag<string | undefined> {
  return single(describe, (text) => text);
}

/** The path of a file or folder that the command reads. */
export function fileFlag(describe: string): Flag<string | undefined> {
  return { ...textFlag(describe), files: (path) => (path === undefined ? [] : [path]) };
}

/** A `fileFlag` that may be repeated. */
export function filesFlag(describe: string): Flag<string[] | undefined> {
  return { ...repeatedFlag(describe), files: (paths = []) => paths };
}

/** A `listFlag` in which `@FILE` stands for the lines of a file. */
export function wordsFlag(describe: string): Flag<string[] | undefined> {
  return { ...listFlag(describe), files: (words = []) => words.flatMap((word) => wordFile(word) ?? []) };
}

export function wordFile(word: string): string | undefined {
  return word.startsWith("@") ? word.slice(1) : undefined;
}

export function numberFlag(describe: string, rule: Rule = anyNumber): Flag<number | undefined> {
  return single(describe, (text, typed) => toNumber(text, typed, rule));
}

export function choiceFlag<const Choice extends string>(
  describe: string,
  choices: readonly Choice[],
): Flag<Choice | undefined> & { choices: readonly Choice[] } {
  return { ...single(`${describe}: ${choices.join(", ")}`, (text, typed) => toChoice(text, typed, choices)), choices };
}

/** Choices separated by commas; may also be repeated. */
export function choicesFlag<const Choice extends string>(
  describe: string,
  choices: readonly Choice[],
): Flag<Choice[] | undefined> {
  return {
    describe: `${describe}: ${choices.join(", ")}`,
    choices,
    parse: (texts, typed) => splitAtCommas(texts).map((text) => toChoice(text, typed, choices)),
  };
}

/** A flag without a value. It is `undefined` when absent, so that the library's default holds. */
export function switchFlag(describe: string): Flag<boolean | undefined> {
  return { describe, type: "boolean", nargs: 0, parse: () => true };
}

/** May be repeated; each value is taken whole. */
export function repeatedFlag(describe: string, name?: string): Flag<string[] | undefined> {
  return { describe, name, parse: (texts) => texts };
}

/** Values separated by commas; may also be repeated. */
function listFlag(describe: string): Flag<string[] | undefined> {
  return { describe, parse: splitAtCommas };
}

/** Numbers separated by commas; `rule` holds for each. */
export function numbersFlag(describe: string, rule: Rule = anyNumber): Flag<number[] | undefined> {
  return { describe, parse: (texts, typed) => splitAtCommas(texts).map((text) => toNumber(text, typed, rule)) };
}

export function required<Value>(flag: Flag<Value | undefined>): Flag<Value> {
  return { ...flag, describe: `${flag.describe} (required)`, demandOption: true } as Flag<Value>;
}

export function grouped<Declared extends Flags>(group: string, flags: Declared): Declared {
  return Object.fromEntries(Object.entries(flags).map(([key, flag]) => [key, { ...flag, group }])) as Declared;
}

export function flagName(key: string, flag: Flag<unknown>): string {
  return flag.name ?? key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/**
 * The flags as yargs takes them. Each reads one text at a time and converts it in `coerce`, because yargs' number type
 * lets `--top abc` through as NaN, and its array type swallows the file that follows.
 */
export function yargsOptions(flags: Flags): Record<string, Options> {
  const entries = Object.entries(flags).map(([key, flag]): [string, Options] => {
    const name = flagName(key, flag);
    const coerce = (given: unknown): unknown => {
      const texts = [given].flat().map(String);
      if (texts.includes("")) throw new OptionError(`--${name} needs a value`);
      return flag.parse(texts, `--${name}`);
    };
    return [name, { type: "string", nargs: 1, global: false, group: "Options:", ...flag, coerce }];
  });
  return Object.fromEntries(entries);
}

/** Rewrites the library's option names in an error message as the flags that the user typed. */
export function inFlagTerms(message: string, flags: Flags): string {
  return message.replace(/"[^"]*"|(?<![\w./-])[a-z][A-Za-z]*(?![\w:/-]|\.\w)/g, (word, offset: number) => {
    // A key that is also a plain word, such as "top", counts only as the subject of the message.
    const namesOption = /[A-Z]/.test(word) || (offset === 0 && /^\w+ (must|needs|cannot) /.test(message));
    return namesOption && Object.hasOwn(flags, word) ? `--${flagName(word, flags[word])}` : word;
  });
}

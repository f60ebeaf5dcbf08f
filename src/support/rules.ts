import { OptionError } from "./errors.js";

/** What one option accepts. `expected` completes the sentence "top must be ...". */
export interface Rule {
  expected: string;
  accepts(value: unknown): boolean;
}

export type Rules<Options> = { [Name in keyof Required<Options>]: Rule };

export const flag: Rule = { expected: "true or false", accepts: (value) => typeof value === "boolean" };
export const string: Rule = { expected: "a string", accepts: (value) => typeof value === "string" };
export const callback: Rule = { expected: "a function", accepts: (value) => typeof value === "function" };
export const record: Rule = {
  expected: "an object",
  accepts: (value) => typeof value === "object" && value !== null && !Array.isArray(value),
};
export const strings: Rule = listOf(string, "a list of strings");

export function listOf(item: Rule, expected: string): Rule {
  return { expected, accepts: (value) => Array.isArray(value) && value.every(item.accepts) };
}

export function valuesOf(expected: string, accepts: Rule["accepts"]): Rule {
  return {
    expected,
    accepts: (value) =>
      record.accepts(value) && !(value instanceof Map) && Object.values(value as object).every(accepts),
  };
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Rule {
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  const { accepts } = numberBetween(least, most);
  return { expected: `a whole number ${range}`, accepts: (value) => Number.isInteger(value) && accepts(value) };
}

export function numberBetween(least: number, most: number): Rule {
  return {
    expected: `a number from ${least} to ${most}`,
    accepts: (value) => typeof value === "number" && value >= least && value <= most,
  };
}

export function oneOf(choices: readonly string[]): Rule {
  return { expected: `one of ${choices.join(", ")}`, accepts: (value) => choices.includes(value as string) };
}

export function checkValue(name: string, value: unknown, rule: Rule): void {
  if (!rule.accepts(value)) throw new OptionError(`${name} must be ${rule.expected}, not ${describe(value)}`);
}

/** Throws an OptionError that names the first unknown option or bad value. `undefined` means "not given". */
export function checkOptions<Options extends object>(options: Options, rules: Rules<Options>): void {
  checkValue("options", options, record);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw new OptionError(`unknown option "${name}"; the options are ${Object.keys(rules).join(", ")}`);
    }
    if (value !== undefined) checkValue(name, value, rules[name as keyof Options]);
  }
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (Array.isArray(value)) {
    return `[${value.slice(0, 5).map((item) => (Array.isArray(item) ? "a list" : describe(item)))}]`;
  }
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "this object" : String(value);
}

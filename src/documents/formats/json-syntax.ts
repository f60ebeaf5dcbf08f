import { InputError } from "../../support/errors.js";
import { rememberDigits } from "../exact-numbers.js";
import { MAX_DEPTH, tooDeep, tooMany } from "../limits.js";

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
/** Python writes these, though JSON has no such values. */
const NOT_A_NUMBER = /NaN|-?Infinity/y;
/** Each number that is rewritten costs some hundred bytes. */
const MAX_REWRITTEN = 2_000_000;
/** Starts a string that stands in for a number. No input can know it. */
const STAND_IN = `number ${Math.random()} `;

/**
 * JSON.parse with a depth limit. Integers that a number would round (beyond 2^53) become strings of their digits,
 * the digits of other numbers are remembered, and NaN and Infinity become null.
 */
export function parseJson(source: string): unknown {
  const { standard, hasStandIns } = standardized(source);
  let value: unknown;
  try {
    value = JSON.parse(standard);
  } catch (error) {
    throw new InputError(`not valid JSON: ${(error as Error).message.replaceAll(STAND_IN, "")}`);
  }
  return hasStandIns ? withNumbers({ value }).value : value;
}

/** Also checks the depth, before JSON.parse spends memory on it. Strings, the bulk of the input, are jumped over. */
function standardized(source: string): { standard: string; hasStandIns: boolean } {
  let standard = "";
  let hasStandIns = false;
  let copied = 0;
  let depth = 0;
  let rewritten = 0;
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === '"') at = closingQuote(source, at);
    else if (character === "{" || character === "[") {
      if (++depth > MAX_DEPTH) throw tooDeep("JSON");
    } else if (character === "}" || character === "]") depth--;
    else if (character === "-" || character === "N" || character === "I" || (character >= "0" && character <= "9")) {
      const number = matchAt(NUMBER, source, at);
      const written = number ?? matchAt(NOT_A_NUMBER, source, at);
      if (written === undefined) continue;
      const isUnsafe = number !== undefined && !/[.eE]/.test(number) && !Number.isSafeInteger(Number(number));
      if (number === undefined || isUnsafe || String(Number(number)) !== number) {
        if (++rewritten > MAX_REWRITTEN) throw tooMany("numbers such as NaN or 1.0", MAX_REWRITTEN);
        hasStandIns ||= number !== undefined && !isUnsafe;
        standard += source.slice(copied, at) + (number ? `"${isUnsafe ? "" : STAND_IN}${number}"` : "null");
        copied = at + written.length;
      }
      at += written.length - 1;
    }
  }
  return { standard: standard + source.slice(copied), hasStandIns };
}

function matchAt(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.test(source) ? source.slice(at, pattern.lastIndex) : undefined;
}

function withNumbers(holder: Record<string, unknown>): Record<string, unknown> {
  for (const key of Object.keys(holder)) {
    const value = holder[key];
    if (typeof value === "object" && value !== null) withNumbers(value as Record<string, unknown>);
    else if (typeof value === "string" && value.startsWith(STAND_IN)) {
      const digits = value.slice(STAND_IN.length);
      holder[key] = Number(digits);
      rememberDigits(holder, key, digits);
    }
  }
  return holder;
}

function closingQuote(source: string, opening: number): number {
  for (let at = source.indexOf('"', opening + 1); at >= 0; at = source.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (source[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return source.length;
}

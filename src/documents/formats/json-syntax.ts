import { InputError } from "../../support/errors.js";
import { MAX_DEPTH, tooDeep } from "../limits.js";

const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const SAFE_DIGITS = 15;

/** JSON.parse with a depth limit. Integers that a number would round (beyond 2^53) become strings of their digits. */
export function parseJson(source: string): unknown {
  const exact = quoteLargeIntegers(source);
  try {
    return JSON.parse(exact);
  } catch (error) {
    throw new InputError(`not valid JSON: ${(error as Error).message}`);
  }
}

/** Also checks the depth, before JSON.parse spends memory on it. Strings, the bulk of the input, are jumped over. */
function quoteLargeIntegers(source: string): string {
  let quoted = "";
  let copied = 0;
  let depth = 0;
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === '"') at = closingQuote(source, at);
    else if (character === "{" || character === "[") {
      if (++depth > MAX_DEPTH) throw tooDeep("JSON");
    } else if (character === "}" || character === "]") depth--;
    else if (character === "-" || (character >= "0" && character <= "9")) {
      NUMBER.lastIndex = at;
      if (!NUMBER.test(source)) continue;
      const end = NUMBER.lastIndex;
      if (end - at > SAFE_DIGITS && isUnsafeInteger(source.slice(at, end))) {
        quoted += `${source.slice(copied, at)}"${source.slice(at, end)}"`;
        copied = end;
      }
      at = end - 1;
    }
  }
  return quoted + source.slice(copied);
}

function isUnsafeInteger(number: string): boolean {
  return !/[.eE]/.test(number) && !Number.isSafeInteger(Number(number));
}

function closingQuote(source: string, opening: number): number {
  for (let at = source.indexOf('"', opening + 1); at >= 0; at = source.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (source[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return source.length;
}

import { restoreNumbers } from "./json-numbers.js";

// Control characters, and the marks that reorder what follows them on the line.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const UNSAFE_IN_JSON = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text as one line that a terminal shows and does not obey. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(UNSAFE, escaped);
}

/** JSON that is safe on a terminal too: `JSON.stringify` leaves the C1 control characters raw. */
export function printableJson(value: unknown): string {
  return restoreNumbers(JSON.stringify(value)).replace(UNSAFE_IN_JSON, escaped);
}

export function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

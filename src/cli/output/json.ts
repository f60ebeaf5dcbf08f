import type { Formatter } from "./layout.js";
import { printableJson } from "./printable.js";

export function jsonLinesFormatter(): Formatter<object> {
  return { add: (record) => `${printableJson(record)}\n`, end: () => [] };
}

/** One array, a record a line. */
export function jsonFormatter(): Formatter<object> {
  let count = 0;
  return {
    add: (record) => `${count++ === 0 ? "[" : ","}\n${printableJson(record)}`,
    end: () => [count === 0 ? "[]\n" : "\n]\n"],
  };
}

import { expect, it } from "vitest";
import { nearNames } from "../../src/corpus/tags/near-names.js";
import { textTerms } from "../../src/corpus/text-terms.js";

const termsOf = (text) => textTerms(text, { language: "en" });

it.each([
  ["sha-256", "hashed with SHA256", true],
  ["icecream", "vanilla ice cream", true],
  ["elliptic curve cryptography", "keys for ECC", true],
  ["milk", "a cup of buttermilk", true],
  ["tea", "a steak", false],
  ["cast iron", "an iron gate", false],
  ["the", "the pan", false],
])("nearNames: %s in %j is %s", (name, text, expected) => {
  expect(nearNames(termsOf(text))([...termsOf(name).values()])).toBe(expected);
});

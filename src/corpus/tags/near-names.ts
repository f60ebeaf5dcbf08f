import type { Term } from "../store.js";
import type { TextTerms } from "../text-terms.js";

/** A shorter term is part of too many others. */
const LEAST_PART = 4;

const bare = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/**
 * Tells whether a document has a tag's name in another form: joined or split ("sha256", "ice cream"), as initials
 * ("ecc"), or as part of a longer word ("cheesecake" for `cheese`).
 */
export function nearNames(document: TextTerms): (name: Term[]) => boolean {
  const terms = [...document.keys()];
  const spaced = terms.join(" ");
  const joined = new Set(terms.map(bare).flatMap((term, at, all) => [term, term + (all[at + 1] ?? "")]));

  function hasRelative({ term }: Term): boolean {
    if (term.length < LEAST_PART) return document.has(term);
    for (let length = LEAST_PART; length < term.length; length++) if (document.has(term.slice(0, length))) return true;
    return spaced.includes(term);
  }

  return (name) =>
    name.length > 0 &&
    (name.every(hasRelative) ||
      joined.has(bare(name.map(({ term }) => term).join(""))) ||
      (name.length > 1 && document.has(name.map(({ term }) => term[0]).join(""))));
}

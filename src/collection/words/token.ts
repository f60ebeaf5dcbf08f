// A collection's tokens are held at four bytes each:  | form: 23 bits | link: 2 | gap: 2 | class: 4 |
import { sourceOf } from "../../analysis/spans.js";
import type { Gap, TokenLists, WordClass } from "../../analysis/types.js";

const GAP_SHIFT = 4;
const LINK_SHIFT = 6;
const FORM_SHIFT = 8;
export const MOST_FORMS = 2 ** 23;

/** What a phrase's spelling has between two words: `wind farm`, `人工智能`, `chute d'eau`. */
const LINKS = [" ", "", "'"];

export function packToken(form: number, tokens: TokenLists, at: number): number {
  const between = at === 0 ? 1 : tokens.starts[at] - tokens.ends[at - 1];
  const before = sourceOf(tokens, at)[tokens.starts[at] - 1];
  const link = between === 0 ? 1 : between === 1 && (before === "'" || before === "’") ? 2 : 0;
  return withForm(tokens.classes[at] | (tokens.gaps[at] << GAP_SHIFT) | (link << LINK_SHIFT), form);
}

export const withForm = (token: number, form: number): number => (token & 0xff) | (form << FORM_SHIFT);
export const formOf = (token: number): number => token >> FORM_SHIFT;
export const classOf = (token: number): WordClass => (token & 15) as WordClass;
export const gapOf = (token: number): Gap => ((token >> GAP_SHIFT) & 3) as Gap;
export const linkOf = (token: number): string => LINKS[(token >> LINK_SHIFT) & 3];

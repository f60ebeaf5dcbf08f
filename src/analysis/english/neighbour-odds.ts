import { type Inflection, Role } from "../types.js";

type ByInflection = [none: number, s: number, ing: number, ed: number];

/** How the word before moves the log-odds that a word is a verb. For an -ed form, "not a verb" means "a modifier". */
const BEFORE: Record<keyof typeof Role, ByInflection> = {
  Article: [-7, -7, -6, -7],
  Quantifier: [-2.5, -1, -2, -2.5],
  That: [0.5, 2.5, 0, 1.5],
  Preposition: [-4, -4.5, 1, -3],
  Of: [-5, -5, -0.5, -4],
  To: [3, -4, 0.3, -3],
  Subject: [7, 0, 3, 7],
  SingularSubject: [1, 6, 3, 6],
  Object: [2, 1, 3, 2],
  Modal: [6, -1, 0, 0],
  Be: [-1, -3, 3, 4],
  Have: [-2, -3, 0, 4],
  Relative: [2, 4, 0, 4],
  And: [0.3, 0, 0, 0],
  Possessive: [-5, -6, -1, -3],
  Other: [0, -0.5, 1.5, 0],
  Punctuation: [0, 0, 0.7, 0],
  Boundary: [0.3, -3, 0, -2],
  Noun: [-2.5, 0, -1, 2.5],
  Plural: [2.5, 0, 3, 4],
  Adjective: [-3.5, -4, -3, -2.5],
  Adverb: [3, 3, 1.5, 1],
  Verb: [-2, -3, 0, -2],
  Number: [-2.5, -3, -1, -1],
};

/** The same for the word after. */
const AFTER: Record<keyof typeof Role, ByInflection> = {
  Article: [3.5, 4, 5, 9],
  Quantifier: [2, 2.5, 3, 9],
  That: [0.5, 0.5, 2, 9],
  Preposition: [0, 0, 0.3, 9],
  Of: [-4, -4, -4, 9],
  To: [0, 0, 1, 9],
  Subject: [0, 0.5, 1, 9],
  SingularSubject: [1.5, 1.5, 3, 9],
  Object: [4, 4, 5, 9],
  Modal: [-4, -4, -3, 9],
  Be: [-4, -4, -3, 9],
  Have: [-3, -3, -3, 9],
  Relative: [-0.5, -0.5, 0, 9],
  And: [-0.7, -1, -0.7, 9],
  Possessive: [-6, -6, -6, 9],
  Other: [0.3, 0.3, 0.5, 9],
  Punctuation: [-2, -2, -2, 9],
  Boundary: [-2, -2, -2, 9],
  Noun: [0, 2, 0, 0],
  Plural: [0.3, 2, 0.3, 0],
  Adjective: [1.5, 2.5, 2, 0.5],
  Adverb: [0.5, 0.5, 1, 9],
  Verb: [-2, -2.5, -1.5, 9],
  Number: [1.5, 2, 2, 9],
};

function flatten(table: Record<keyof typeof Role, ByInflection>): Float64Array {
  const flat = new Float64Array(4 * Object.keys(Role).length);
  for (const [name, role] of Object.entries(Role)) flat.set(table[name as keyof typeof Role], 4 * role);
  return flat;
}

const before = flatten(BEFORE);
const after = flatten(AFTER);

export function neighbourOdds(inflection: Inflection, roleBefore: Role, roleAfter: Role): number {
  return before[4 * roleBefore + inflection] + after[4 * roleAfter + inflection];
}

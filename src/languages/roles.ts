/** What a function word does. Every other word has `None`. */
export const Role = {
  None: 0,
  /** An article or a possessive pronoun. */
  Article: 1,
  Quantifier: 2,
  Preposition: 3,
  Of: 4,
  Particle: 5,
  And: 6,
  /** The 's of "John's". */
  Possessive: 7,
  Pronoun: 8,
  /** An auxiliary that an infinitive follows. */
  Modal: 9,
  Auxiliary: 10,
  Subordinator: 11,
  Adverb: 12,
  Other: 13,
} as const;
export type Role = (typeof Role)[keyof typeof Role];

/** A language's function words by their role, parted by spaces. */
export type FunctionWords = Partial<Record<keyof typeof Role, string>>;

export function isFunctionWord(role: Role): boolean {
  return role !== Role.None;
}

export function isPreposition(role: Role): boolean {
  return role === Role.Preposition || role === Role.Of;
}

export function isAuxiliary(role: Role): boolean {
  return role === Role.Modal || role === Role.Auxiliary;
}

export function opensClause(role: Role): boolean {
  return role === Role.Subordinator || role === Role.And;
}

/** Whether it can join the parts of one term: terms and conditions, software as a service. */
export function isConnective(role: Role): boolean {
  return role !== Role.None && role !== Role.Quantifier && role <= Role.Possessive;
}

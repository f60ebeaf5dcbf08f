import { InputError } from "../support/errors.js";
import { listOf, type Rule, record, string, wholeNumber } from "../support/rules.js";

/** A rating is its step's place here, from 1. */
export const RATING_STEPS = [
  "totally irrelevant",
  "somewhat irrelevant",
  "undecided",
  "somewhat relevant",
  "totally relevant",
] as const;

export const RATINGS_FORMAT = { format: "phraserank-ratings", version: 1 } as const;

export interface Rating {
  /** The document's id, for whoever reads the file. */
  document: string | number;
  /** Of the document's title and text. Ratings are matched by it, since paths differ and ids repeat. */
  digest: string;
  phrase: string;
  /** The phrase's place in the extractor's list, from 1. */
  rank: number;
  /** From 1, totally irrelevant, to 5, totally relevant. */
  rating: number;
}

/** What one person saves from a rating page. */
export interface RatingsFile {
  format: typeof RATINGS_FORMAT.format;
  version: typeof RATINGS_FORMAT.version;
  rater: string;
  /** An ISO 8601 time. */
  saved: string;
  ratings: Rating[];
}

const fileRules: Record<string, Rule> = {
  rater: { expected: "a name", accepts: (value) => typeof value === "string" && value.trim() !== "" },
  saved: {
    expected: "a time such as 2027-01-31T09:30:00Z",
    accepts: (value) => typeof value === "string" && /^\d{4}-\d\d-\d\d/.test(value) && Date.parse(value) > 0,
  },
  ratings: listOf(record, "a list of objects"),
};

const ratingRules: Record<keyof Rating, Rule> = {
  document: { expected: "a string or a number", accepts: (value) => string.accepts(value) || Number.isFinite(value) },
  digest: string,
  phrase: string,
  rank: wholeNumber(1),
  rating: wholeNumber(1, RATING_STEPS.length),
};

/** Reads the text of a ratings file. Throws an InputError that names the first fault. */
export function parseRatings(text: string): RatingsFile {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new InputError(`not a ratings file: ${(error as Error).message}`);
  }
  checkRatings(file);
  return file;
}

export function checkRatings(value: unknown): asserts value is RatingsFile {
  const file = value as RatingsFile | null;
  if (file?.format !== RATINGS_FORMAT.format) {
    throw new InputError('not a ratings file; a page made by "report --rate" saves one');
  }
  if (file.version !== RATINGS_FORMAT.version) {
    const found = JSON.stringify(file.version);
    throw new InputError(`a ratings file of version ${found}; this phraserank reads version ${RATINGS_FORMAT.version}`);
  }
  checkFields(file, fileRules, "");
  for (const [at, rating] of file.ratings.entries()) checkFields(rating, ratingRules, `entry ${at + 1}: `);
}

function checkFields(fields: object, rules: Record<string, Rule>, place: string): void {
  for (const [name, { accepts, expected }] of Object.entries(rules)) {
    const value: unknown = Reflect.get(fields, name);
    if (accepts(value)) continue;
    const found = value === undefined ? "but is missing" : `not ${JSON.stringify(value).slice(0, 40)}`;
    throw new InputError(`${place}"${name}" must be ${expected}, ${found}`);
  }
}

/** The same for every rating of one phrase in one document. */
export function ratedItem({ digest, phrase }: Pick<Rating, "digest" | "phrase">): string {
  return `${digest} ${phrase}`;
}

/** A person may type their name differently from one day to the next. */
export function raterKey({ rater }: Pick<RatingsFile, "rater">): string {
  return rater.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

import { fieldValue, findField, type Problem, parseTags } from "../documents/index.js";
import { InputError } from "../support/errors.js";
import { record } from "../support/rules.js";

type Fields = Record<string, unknown>;

const USUAL_NAMES = ["keyphrases", "keywords", "phrases", "gold", "tags"];

export function findPhrasesField(fields: Fields): string | undefined {
  return USUAL_NAMES.map((name) => findField(fields, name)).find((key) => key !== undefined);
}

/** The phrases in a field: a delimited string, or a list of strings, `{ phrase }` objects or `[phrase, score]` pairs. */
export function phrasesIn(fields: Fields, name = findPhrasesField(fields)): string[] {
  const value = name === undefined ? undefined : fieldValue(fields, name);
  if (value === undefined) {
    throw new InputError(`no field "${name ?? USUAL_NAMES[0]}"; the fields are ${Object.keys(fields).join(", ")}`);
  }
  if (value === null || typeof value === "string") return parseTags(value ?? "");
  const phrases = Array.isArray(value) ? value.map(phraseOf) : [undefined];
  if (phrases.every((phrase) => typeof phrase === "string" || typeof phrase === "number")) return phrases.map(String);
  throw new InputError(`"${name}" must be a list of strings, or of objects with a "phrase"`);
}

function phraseOf(entry: unknown): unknown {
  if (Array.isArray(entry)) return entry[0];
  return record.accepts(entry) ? fieldValue(entry as Fields, "phrase") : entry;
}

export type ProblemListener = (problem: Problem) => void;

/** Hands an InputError to `onProblem`, or throws it with its place if there is none. */
export function reportAt(place: string, error: unknown, onProblem: ProblemListener | undefined): void {
  if (!(error instanceof InputError)) throw error;
  if (!onProblem) throw new InputError(`${place}: ${error.message}`, { cause: error });
  onProblem({ place, cause: error.message });
}

import type { Completion } from "../collection/suggest/complete.js";
import type { Label } from "../collection/suggest/evaluate-suggestions.js";
import { fieldValue, readRecords, type SourceRecord } from "../documents/index.js";
import { InputError } from "../support/errors.js";

const YES = /^(yes|y|true|1)$/i;
const NO = /^(no|n|false|0)$/i;

/** The records that `suggest` wrote. */
export async function readSuggestions(path: string): Promise<Completion[]> {
  const suggestions: Completion[] = [];
  for await (const record of readRecords(path)) {
    const phrase = phraseIn(record);
    const weight = Number(textIn(record, "weight") || Number.NaN);
    if (Number.isFinite(weight)) suggestions.push({ phrase, weight });
    else throw new InputError(`${record.place}: "weight" must be a number`);
  }
  return suggestions;
}

/** A row whose label is still empty has not been judged. Any other doubt ends the command, since it would bend a score. */
export async function readLabels(path: string): Promise<Label[]> {
  const labels: Label[] = [];
  for await (const record of readRecords(path)) {
    const label = textIn(record, "label");
    if (YES.test(label) || NO.test(label)) labels.push({ phrase: phraseIn(record), good: YES.test(label) });
    else if (label !== "")
      throw new InputError(`${record.place}: "label" must be yes or no, not ${JSON.stringify(label)}`);
  }
  if (labels.length === 0) throw new InputError(`${path}: no row has yes or no in a "label" column`);
  return labels;
}

function textIn({ fields }: SourceRecord, name: string): string {
  return String(fieldValue(fields, name) ?? "").trim();
}

function phraseIn(record: SourceRecord): string {
  const phrase = textIn(record, "phrase");
  if (phrase !== "") return phrase;
  throw new InputError(
    `${record.place}: no text under "phrase"; the record has ${Object.keys(record.fields).join(", ")}`,
  );
}

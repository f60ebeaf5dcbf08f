import { InputError } from "../support/errors.js";
import type { IndexSettings } from "./store.js";

const SETTING_NAMES = ["language", "stopWords", "keepWords", "terms"] as const;

/** The first of the settings in `given` that an index with the `stored` ones was not built with. */
export function differingSetting(
  given: Partial<IndexSettings>,
  stored: IndexSettings,
): keyof IndexSettings | undefined {
  const canonical = (value: string | string[] = []): string => JSON.stringify([...new Set([value].flat())].sort());
  return SETTING_NAMES.find((name) => name in given && canonical(given[name]) !== canonical(stored[name]));
}

export function missingIndex(place: string): InputError {
  return new InputError(`there is no index at ${place}; build one with "phraserank index"`);
}

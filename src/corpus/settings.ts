import { InputError } from "../support/errors.js";
import type { IndexSettings } from "./store.js";

const SETTING_NAMES = ["language", "stopWords", "keepWords", "terms"] as const;

/** The first of the settings in `given` that an index with the `stored` ones was not built with. */
export function differingSetting(
  given: Partial<IndexSettings>,
  stored: IndexSettings,
): (typeof SETTING_NAMES)[number] | undefined {
  const canonical = (value: string | string[] = []): string => JSON.stringify([...new Set([value].flat())].sort());
  // Two writers that create one index may each detect another language first.
  const names = SETTING_NAMES.filter(
    (name) => name !== "language" || !(given.detectsLanguage && stored.detectsLanguage),
  );
  return names.find((name) => name in given && canonical(given[name]) !== canonical(stored[name]));
}

export function missingIndex(place: string): InputError {
  return new InputError(`there is no index at ${place}; build one with "phraserank index"`);
}

/** Starts a string that stands in for a number. No input can know it. */
const STAND_IN = `digits${Math.random().toString(36).slice(2)}:`;
const STAND_INS = new RegExp(`"${STAND_IN}([^"]*)"`, "g");

/** A value that `JSON.stringify` and then `restoreNumbers` write as a number of exactly these digits. */
export function exactNumber(digits: string): object {
  return { toJSON: () => STAND_IN + digits };
}

export function restoreNumbers(json: string): string {
  return json.includes(STAND_IN) ? json.replace(STAND_INS, "$1") : json;
}

/** How a JSON file wrote the numbers that JavaScript would write otherwise, such as 4.0 or 12345678901234567.89. */
const WRITTEN = new WeakMap<object, Map<string, string>>();

export function rememberDigits(holder: object, key: string, digits: string): void {
  WRITTEN.set(holder, (WRITTEN.get(holder) ?? new Map<string, string>()).set(key, digits));
}

/**
 * The value under a key of an object or list, with each such number in it replaced by what `shape` makes of its
 * digits.
 */
export function withOwnDigits(holder: object, key: string, shape: (digits: string) => unknown): unknown {
  const value: unknown = Reflect.get(holder, key);
  if (typeof value === "number") {
    const digits = WRITTEN.get(holder)?.get(key);
    return digits === undefined ? value : shape(digits);
  }
  if (Array.isArray(value)) return value.map((_, at) => withOwnDigits(value, String(at), shape));
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.keys(value).map((name) => [name, withOwnDigits(value, name, shape)]));
}

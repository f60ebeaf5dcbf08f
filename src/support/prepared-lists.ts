const KEPT = 4;

/** Wraps costly work on a list of strings, so that it is done once for as long as calls bring the same contents. */
export function preparedOnce<Result>(
  prepare: (list: readonly string[]) => Result,
): (list: readonly string[]) => Result {
  const recent: { list: readonly string[]; result: Result }[] = [];
  return (list) => {
    const known = recent.find((entry) => haveSameItems(entry.list, list));
    if (known) return known.result;
    const copy = [...list];
    const result = prepare(copy);
    if (recent.unshift({ list: copy, result }) > KEPT) recent.pop();
    return result;
  };
}

function haveSameItems(one: readonly string[], other: readonly string[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

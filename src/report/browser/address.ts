/** What a page shows, as `#3?filter=wind`, so that Back, reloading and links work. */
export interface Address {
  /** The place of the open document or group, from 0; -1 for none. */
  at: number;
  filter: string;
}

export function readAddress(): Address {
  const [, number, query] = location.hash.match(/^#(\d*)(?:\?(.*))?$/) ?? [];
  return { at: Number(number ?? 0) - 1, filter: new URLSearchParams(query).get("filter") ?? "" };
}

export function hrefOf({ at, filter }: Address): string {
  return `#${at < 0 ? "" : at + 1}${filter && `?${new URLSearchParams({ filter })}`}`;
}

/** Without a step in the history, or Back would untype a filter letter by letter. */
export function keepAddress(address: Address): void {
  history.replaceState(null, "", hrefOf(address));
}

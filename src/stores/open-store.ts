import type { Store } from "../corpus/store.js";
import { checkValue, type Rule } from "../rules.js";
import { openEmbeddedStore } from "./embedded/embedded-store.js";

const PLACE: Rule = { expected: "a path or a URL", accepts: (value) => typeof value === "string" && value !== "" };

export function isUrl(place: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(place);
}

/** The index at a local path. Nothing is read or created until the store is used. */
export async function openStore(place: string): Promise<Store> {
  checkValue("place", place, PLACE);
  return openEmbeddedStore(place);
}

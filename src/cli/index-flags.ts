import type { Store } from "../corpus/store.js";
import { type FlagValues, fileFlag, grouped, required } from "./flags.js";

export const indexFlags = grouped("Index:", {
  index: required(fileFlag("Path of the index file")),
});

export type IndexFlags = FlagValues<typeof indexFlags>;

async function storeFromFlags(flags: IndexFlags): Promise<Store> {
  const { openStore } = await import("../stores/open-store.js");
  return openStore(flags.index);
}

export async function withStore(flags: IndexFlags, work: (store: Store) => Promise<void>): Promise<void> {
  const store = await storeFromFlags(flags);
  try {
    await work(store);
  } finally {
    await store.close();
  }
}

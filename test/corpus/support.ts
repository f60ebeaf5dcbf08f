import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { indexDocuments } from "../../src/corpus/index.js";
import { openStore } from "../../src/stores/index.js";
import { folderWith } from "../cli/run.js";

export const example = (name: string) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

export const posts = readFileSync(example("posts.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const emptyStore = () => openStore(join(folderWith(), "test.idx"));

export async function indexed(documents = posts, options = {}) {
  const store = await emptyStore();
  await indexDocuments(store, documents, options);
  return store;
}

export const idsOf = ({ hits }) => hits.map(({ id }) => id);

// The public gold that the shipped model learns from. No test set is among it.
import { join } from "node:path";
import { type GoldSet, readGold } from "../../dist/evaluation/index.js";

async function read(inputs: string[], options: Parameters<typeof readGold>[1]): Promise<GoldSet[]> {
  const sets: GoldSet[] = [];
  for await (const set of readGold(inputs, options)) sets.push(set);
  return sets;
}

export async function englishSets(data: string): Promise<GoldSet[]> {
  const tagged = ["cooking-train", "crypto-train"].map((name) => join(data, "tags", `${name}.jsonl.gz`));
  return [
    ...(await read([join(data, "keyphrases/train")], { language: "en" })),
    ...(await read(tagged, { language: "en", goldField: "tags" })),
  ];
}

/** The French set is for non-commercial use, so it may choose settings but not weights. */
export async function otherSets(data: string): Promise<GoldSet[]> {
  const sets = await read([join(data, "keyphrases/languages/dev")], {});
  return sets.filter(({ name }) => name !== "fr-taln");
}

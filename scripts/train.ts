// Rebuilds model/ from the public training sets: npm run train -- DATA/keyphrases/train
import { execFileSync, execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { type GoldSet, readGold } from "../dist/evaluation/index.js";
import { fitShippedModel } from "../dist/training/shipped-model.js";
import { learnWordStatistics } from "../dist/training/word-statistics.js";

const [folder, stage] = process.argv.slice(2);
if (folder === undefined) throw new Error("usage: npm run train -- FOLDER");

if (stage === undefined) {
  // The scorer reads the word statistics as a built module, so each stage needs a build and a new process.
  for (const next of ["words", "scorer"]) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], folder, next], { stdio: "inherit" });
    execSync("npm run --silent build", { stdio: "inherit" });
  }
} else {
  const sets: GoldSet[] = [];
  for await (const set of readGold([folder], { language: "en" })) sets.push(set);
  writeFileSync(
    `model/${stage}.json`,
    `${JSON.stringify(stage === "words" ? learnWordStatistics(sets) : fitShippedModel(sets))}\n`,
  );
  console.log(`wrote model/${stage}.json from ${sets.map(({ name }) => name).join(", ")}`);
}

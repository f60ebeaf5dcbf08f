// Rebuilds model/ from public data, seeded: npm run train -- DATA [STAGE...]. A stage is a language's code, or "scorer".
import { execFileSync, execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { RULES } from "../../dist/languages/index.js";
import { trainLanguage } from "./language.js";
import { trainShippedScorer } from "./scorer.js";
import { englishSets, otherSets } from "./sets.js";

const [data, ...stages] = process.argv.slice(2);
if (data === undefined) throw new Error("usage: npm run train -- DATA [STAGE...]");

if (stages.length === 0) {
  const others = Object.keys(RULES).filter((code) => RULES[code].treebanks && code !== "en");
  // Each step reads the one before as built modules, so it needs a build and a new process.
  for (const step of [["en"], others, ["scorer"]]) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], data, ...step], { stdio: "inherit" });
    execSync("npm run --silent build", { stdio: "inherit" });
  }
}
for (const stage of stages) {
  const path = stage === "scorer" ? "model/scorer.json" : `model/languages/${stage}.json`;
  const trained =
    stage === "scorer"
      ? trainShippedScorer(await englishSets(data), await otherSets(data))
      : await trainLanguage(stage, data);
  writeFileSync(path, `${JSON.stringify(trained)}\n`);
  console.log(`wrote ${path}`);
}

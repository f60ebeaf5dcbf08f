// Keeps out of the package what no entry leads to. The files stay in dist/, where tests and benchmarks load them.
import { readFileSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { reachable } from "./reachable.js";

const { bin, exports, imports } = JSON.parse(readFileSync("package.json", "utf8"));
const used = reachable(JSON.stringify([bin, exports, imports]).match(/dist\/[^"]+/g) ?? []);
const unused = globSync("dist/**/*.{js,ts,cts}").filter((file) => !used.has(file));
writeFileSync("dist/.npmignore", unused.map((file) => `${file.slice("dist".length)}\n`).join(""));

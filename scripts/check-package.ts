// Checks what would be published: npm run check-package [-- FOLDER_OF_ANOTHER_NODE...]. It installs the committed HEAD too.
import { equal, match } from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { checkBundlers } from "./package-check/bundlers.js";
import { checkCommonJs } from "./package-check/commonjs.js";
import { checkInstalled } from "./package-check/installed.js";
import { createProject } from "./package-check/project.js";

/** Too heavy to be dev dependencies. TypeScript 5 is the last with `node` resolution. */
const TOOLS =
  "typescript@5 @types/node@20 jest@30 jest-environment-jsdom@30 webpack@5 webpack-cli@6 next@16 react@19 react-dom@19";

const scratch = mkdtempSync(join(tmpdir(), "phraserank-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const lock: Record<string, { dev?: boolean; hasInstallScript?: boolean }> = JSON.parse(
  readFileSync("package-lock.json", "utf8"),
).packages;
const scripted = Object.keys(lock).filter((name) => name !== "" && lock[name].hasInstallScript && !lock[name].dev);
if (scripted.length > 0) throw new Error(`run-time dependencies with install scripts: ${scripted}`);

const packed = execSync(`npm pack --silent --pack-destination "${scratch}"`, { encoding: "utf8" }).trim().split("\n");
const tarball = join(scratch, packed[packed.length - 1]);
execSync(`publint --strict "${tarball}"`, { stdio: "inherit" });
execSync(`attw --profile esm-only --quiet "${tarball}"`, { stdio: "inherit" });
execSync(`attw --entrypoints . --quiet "${tarball}"`, { stdio: "inherit" });

const sample = resolve("examples/wind-power.txt");
const library = `import { extract } from "phraserank"; console.log(extract("Die Wärmepumpe ist leise. Wärmepumpen sind nicht teuer.")[0].count)`;
const installs = {
  tarball: `npm install "${tarball}"`,
  global: `npm install --global --prefix . "${tarball}"`,
  git: `npm install "git+${pathToFileURL(resolve())}"`,
};

for (const [index, nodeFolder] of [dirname(process.execPath), ...process.argv.slice(2)].entries()) {
  for (const [way, install] of Object.entries(installs)) {
    const project = createProject(join(scratch, `${way}-${index}`), [nodeFolder]);
    const { run } = project;
    run(`${install} --silent`);
    match(run(`phraserank extract "${sample}"`), /wind turbine/);
    if (way !== "global") equal(run("node --input-type=module", library), "2");
    console.log(`${way} install works on Node ${run("node --version")}`);
    if (way === "tarball") checkInstalled(project);
  }
}

const project = createProject(join(scratch, "tools"));
project.run(`npm install --silent --ignore-scripts "${tarball}" ${TOOLS}`);
checkCommonJs(project);
mkdirSync(join(scratch, "bundles"));
await checkBundlers(project, join(scratch, "bundles"));

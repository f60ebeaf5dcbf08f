// Checks what would be published: npm run check-package [-- FOLDER_OF_ANOTHER_NODE...]. It installs the committed HEAD too.
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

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

const sample = resolve("examples/wind-power.txt");
const library = `import { extract } from "phraserank"; console.log(extract("Die Wärmepumpe ist leise. Wärmepumpen sind nicht teuer.")[0].count)`;
const installs = {
  tarball: `npm install "${tarball}"`,
  global: `npm install --global --prefix . "${tarball}"`,
  git: `npm install "git+${pathToFileURL(resolve())}"`,
};

for (const [index, nodeFolder] of [dirname(process.execPath), ...process.argv.slice(2)].entries()) {
  for (const [way, install] of Object.entries(installs)) {
    const cwd = join(scratch, `${way}-${index}`);
    mkdirSync(cwd);
    const bin = join(cwd, way === "global" ? "bin" : "node_modules/.bin");
    const env = {
      ...process.env,
      PATH: [bin, nodeFolder, process.env.PATH].join(delimiter),
      npm_config_local_prefix: cwd,
    };
    const run = (command: string, input = ""): string =>
      execSync(command, { cwd, env, input, encoding: "utf8" }).trim();
    run(`${install} --silent`);
    if (!run(`phraserank extract "${sample}"`).includes("wind turbine")) throw new Error(`${way}: the command failed`);
    if (way !== "global" && run("node --input-type=module", library) !== "2")
      throw new Error(`${way}: the library failed`);
    console.log(`${way} install works on Node ${run("node --version")}`);
  }
}

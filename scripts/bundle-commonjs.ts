// Builds the main entry again as CommonJS, in dist/cjs/, for Jest and for TypeScript projects that compile to `require`.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { build, transformSync } from "esbuild";
import { reachable } from "./reachable.js";

/** Moves a compiled module's content into a .cjs file, which both builds can load, and leaves a re-export behind. */
function share(module: string, code: string, names: string[]): void {
  writeFileSync(`dist/${module}.cjs`, code);
  writeFileSync(`dist/${module}.js`, `export { ${names.join(", ")} } from "./${basename(module)}.cjs";\n`);
}

const load = (module: string) => import(pathToFileURL(`dist/${module}.js`).href);

// The tables ship once. Node also parses them several times faster as JSON than as modules.
for (const name of ["english", "scorer"]) {
  writeFileSync(`dist/generated/${name}.json`, JSON.stringify((await load(`generated/${name}`)).default));
  share(`generated/${name}`, `module.exports = require("./${name}.json");\n`, ["default"]);
}

// `instanceof` must hold in a program that loads both builds.
const { code } = transformSync(readFileSync("dist/support/errors.js", "utf8"), { format: "cjs", platform: "node" });
share("support/errors", code, Object.keys(await load("support/errors")));

await build({
  entryPoints: ["dist/index.js"],
  outfile: "dist/cjs/index.js",
  bundle: true,
  packages: "external",
  format: "cjs",
  platform: "node",
  target: "node20.19",
  plugins: [
    {
      name: "shared",
      setup(bundler) {
        bundler.onResolve({ filter: /^#on-demand$/ }, () => ({
          path: "../languages/on-demand-node.cjs",
          external: true,
        }));
        bundler.onResolve({ filter: /^\.\/\w+\.cjs$/ }, ({ path, resolveDir }) => ({
          path: `../${basename(resolveDir)}/${basename(path)}`,
          external: true,
        }));
      },
    },
  ],
});

// TypeScript takes a declaration file's format from the nearest package.json, so these are copies.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
for (const file of reachable(["dist/index.d.ts"])) cpSync(file, file.replace("dist", "dist/cjs"));

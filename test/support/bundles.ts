import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";

/** What docs/bundling.md adds to an ES module bundle, for the dependencies that `require` Node's modules. */
export const REQUIRE_BANNER = "const require = (await import('node:module')).createRequire(import.meta.url);";

/** A program that prints the results of a fixture. */
export const printing = (fixture: string): string =>
  `import { results } from ${JSON.stringify(fixture)}; results().then((all) => console.log(JSON.stringify(all)));`;

/** What a program prints, parsed. */
export function printed(program: string, cwd: string) {
  const env = { ...process.env, REPOSITORY: process.cwd() };
  return JSON.parse(execFileSync(process.execPath, [program], { cwd, env, encoding: "utf8" }));
}

/** The output's extension sets the format. */
export function bundleWithEsbuild(program: string, outfile: string, banner = ""): void {
  buildSync({
    entryPoints: [program],
    outfile,
    bundle: true,
    platform: "node",
    format: outfile.endsWith(".cjs") ? "cjs" : "esm",
    banner: { js: banner },
    tsconfigRaw: {},
    logOverride: { "empty-import-meta": "silent" },
  });
}

// Replaces the compiled dist/cli/main.js by a bundle. Node spends most of a short run finding and opening modules,
// over a hundred of them. The library in dist/ stays as compiled, and worker threads load that.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { build, type Plugin } from "esbuild";

const FOLDER = "dist/cli";
/** What every extraction loads. The other packages load on demand, from node_modules. */
const BUNDLED_PACKAGES = /^(graphology(-metrics|-indices|-utils)?|porter2|@exodus\/bytes|string-width|yargs)(\/|$)/;

const TABLES = /generated[\\/](english|scorer)\.js$/;

/**
 * Loading string-width takes as long as starting Node, and yargs lays out its help on every run. So the bundle starts
 * the package at the first text that is not plain ASCII.
 */
const LAZY_STRING_WIDTH = `export default (text, options) =>
  typeof text === "string" && /^[ -~]*$/.test(text) ? text.length : require("./index.js?real").default(text, options);`;

const fromFolder = (path: string): string => `./${relative(FOLDER, path).replaceAll(sep, "/")}`;

const plugin: Plugin = {
  name: "cli",
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, importer }) =>
      BUNDLED_PACKAGES.test(path) || !importer.startsWith(resolve("dist")) ? undefined : { path, external: true },
    );
    bundler.onLoad({ filter: /string-width[\\/]index\.js$/ }, ({ suffix }) =>
      suffix ? undefined : { contents: LAZY_STRING_WIDTH },
    );
    // The word tables stay in the files that the library loads.
    bundler.onLoad({ filter: TABLES }, ({ path }) => {
      const read = `readFileSync(new URL("../generated/${basename(path, ".js")}.json", import.meta.url), "utf8")`;
      return { contents: `import { readFileSync } from "node:fs"; export default JSON.parse(${read});` };
    });
    // A module's own address leads to files beside it, and tells a worker what to load.
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!path.startsWith(resolve("dist"))) return undefined;
      const address = `new URL(${JSON.stringify(fromFolder(path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", address) };
    });
  },
};

const { metafile } = await build({
  entryPoints: [`./${FOLDER}/main.js`],
  outdir: FOLDER,
  chunkNames: "chunk-[hash]",
  allowOverwrite: true,
  external: ["#on-demand"],
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  plugins: [plugin],
});
chmodSync(`${FOLDER}/main.js`, 0o755);

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const notices = [...packages].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, so it cannot be bundled`);
  return `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, file), "utf8")}`;
});
writeFileSync(`${FOLDER}/BUNDLED-LICENSES.txt`, notices.join("\n\n"));

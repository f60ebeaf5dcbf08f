import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const PAGES = ["plot", "report", "themes"];

async function bundle(entry: string): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`src/report/browser/${entry}`],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    target: "es2022",
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/** Every page is a copy of the bundled packages, so it carries their licences. */
function licences(inputs: string[]): string {
  const packages = new Set(inputs.flatMap((path) => path.match(/node_modules\/[^/]+/) ?? []));
  return [...packages]
    .map((path) => `/* ${path.split("/")[1]}\n${readFileSync(`${path}/LICENSE`, "utf8")}*/\n`)
    .join("");
}

mkdirSync("src/generated", { recursive: true });
for (const page of PAGES) {
  const { code, inputs } = await bundle(`${page}/main.ts`);
  const script = code + licences(inputs);
  const assets = {
    script,
    scriptHash: createHash("sha256").update(script).digest("base64"),
    style: (await bundle(`styles/${page}.css`)).code,
  };
  writeFileSync(`src/generated/${page}-assets.ts`, `export const assets = ${JSON.stringify(assets)};\n`);
}

import { deepEqual, doesNotMatch, match } from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, renameSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { bundleWithEsbuild, printed, printing, REQUIRE_BANNER } from "../../test/support/bundles.js";
import type { Project } from "./project.js";

const FIXTURES = ["main", "entries"];

type Results = { pdf?: string };

/** Builds each fixture with each bundler into `output`, and compares its results there with the unbundled ones. */
export async function checkBundlers({ folder, run, write }: Project, output: string): Promise<void> {
  cpSync("test/fixtures/bundles", folder, { recursive: true });
  const expected: Record<string, Results> = {};
  const bundles: [name: string, fixture: string, results: () => Results | Promise<Results>][] = [];

  for (const fixture of FIXTURES) {
    const program = `print-${fixture}.mjs`;
    write({
      [program]: printing(`./${fixture}.mjs`),
      [`app/${fixture}/route.js`]: `import { results } from "../../${fixture}.mjs";
        export const dynamic = "force-dynamic";
        export const GET = async () => Response.json(await results());`,
    });
    expected[fixture] = printed(program, folder);
    for (const extension of ["cjs", "mjs"]) {
      const file = join(output, `${fixture}.${extension}`);
      bundleWithEsbuild(join(folder, program), file, extension === "mjs" && fixture !== "main" ? REQUIRE_BANNER : "");
      bundles.push([`esbuild (.${extension})`, fixture, () => printed(file, output)]);
    }
    const built = join(output, `webpack-${fixture}`);
    const log = run(`webpack ./${program} --mode production --target node --output-path "${built}"`);
    if (fixture === "main") doesNotMatch(log, /warning/i);
    bundles.push(["webpack", fixture, () => printed("main.js", built)]);
  }

  write({ "next.config.js": 'module.exports = { output: "standalone" };' });
  for (const bundler of ["webpack", "turbopack"]) {
    run(`next build --${bundler}`);
    const built = join(output, `next-${bundler}`);
    renameSync(join(folder, ".next/standalone"), built);
    for (const fixture of FIXTURES) bundles.push([`Next.js (${bundler})`, fixture, () => served(built, fixture)]);
  }

  const compare = async (place: string): Promise<void> => {
    for (const [name, fixture, results] of bundles) {
      const { pdf, ...found } = await results();
      const { pdf: title, ...wanted } = expected[fixture];
      deepEqual(found, wanted, `${name} changes the results of ${fixture}.mjs`);
      if (pdf !== title) match(String(pdf), /bundle cannot read PDFs/);
      console.log(`${name} runs ${fixture}.mjs ${place}${pdf === title ? "" : ", and refuses PDFs"}`);
    }
  };
  // A bundle may remember where its sources were, and then behaves differently while they are there.
  await compare("where it was built");
  renameSync(folder, `${folder}-gone`);
  await compare("alone");
}

async function served(folder: string, route: string): Promise<Results> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");

  const env = { ...process.env, HOSTNAME: "127.0.0.1", PORT: String(port), REPOSITORY: process.cwd() };
  const server = spawn(process.execPath, ["server.js"], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    for await (const line of server.stdout.iterator({ destroyOnReturn: false })) if (/Ready/.test(line)) break;
    return await (await fetch(`http://127.0.0.1:${port}/${route}`)).json();
  } finally {
    server.kill();
  }
}

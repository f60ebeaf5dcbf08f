import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const blocksOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, kind, code]) => ({ kind, code }));

/** A folder like a user's: the samples, and the package installed. */
function userFolder() {
  const cwd = mkdtempSync(join(tmpdir(), "phraserank-docs-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync("examples", join(cwd, "examples"), { recursive: true });
  const bin = join(cwd, "node_modules", ".bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(process.cwd(), join(cwd, "node_modules", "phraserank"));
  symlinkSync(resolve("dist/cli/main.js"), join(bin, "phraserank"));
  return { cwd, env: { ...process.env, PATH: bin + delimiter + process.env.PATH }, encoding: "utf8", input: "" };
}

function run({ kind, code }, folder) {
  if (kind === "js") writeFileSync(join(folder.cwd, "example.mjs"), code);
  const result =
    kind === "js"
      ? spawnSync(process.execPath, ["example.mjs"], folder)
      : spawnSync("bash", ["-eo", "pipefail", "-c", code], folder);
  expect(result.status, `${code}\n${result.stderr}`).toBe(0);
  return result.stdout;
}

describe("the docs", () => {
  const isRunnable = ({ kind }) => kind === "sh" || kind === "js";

  it.each(pages.filter((page) => blocksOf(page).some(isRunnable)))("have examples that run: %s", (page) => {
    const folder = userFolder();
    for (const block of blocksOf(page).filter(isRunnable)) run(block, folder);
  });

  it("show real output in the README", () => {
    const blocks = blocksOf("README.md");
    const [, command] = blocks.find(({ code }) => code.includes("npx phraserank")).code.match(/npx (phraserank.*)/);
    expect(run({ kind: "sh", code: command }, userFolder()).trim()).toBe(
      blocks.find(({ kind }) => kind === "text").code.trim(),
    );
  });

  it.each(pages)("link to pages and headings that exist: %s", (page) => {
    const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(target) || !anchor) return !existsSync(target);
      const headings = readFileSync(target, "utf8").match(/(?<=^#+ ).*/gm);
      return !headings.some(
        (heading) =>
          heading
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-") === anchor,
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

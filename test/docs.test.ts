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
import { codeBlocks, firstCommands } from "./support/doc-blocks.js";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const blocksOf = (page) => codeBlocks(readFileSync(page, "utf8"));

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

  it("start the README with commands that need only the package, and their real output", () => {
    const { commands, output } = firstCommands(readFileSync("README.md", "utf8"));
    const folder = userFolder();
    rmSync(join(folder.cwd, "examples"), { recursive: true });
    expect(run({ kind: "sh", code: commands }, folder).trim()).toBe(output);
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

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.keys(exports).filter((entry) => !entry.endsWith(".json"));

// Only code counts, since "search" and "similar" are also plain words. The architecture page is not for users.
const code = readdirSync("docs")
  .filter((name) => name.endsWith(".md") && name !== "architecture.md")
  .flatMap((name) => readFileSync(`docs/${name}`, "utf8").match(/```.*?```|`[^`]+`/gs) ?? []);
const named = new Set(code.join(" ").match(/\w+/g));

it.each(entries)("has a page that names each export of %s", async (entry) => {
  const names = Object.keys(await import(resolve((exports[entry].import ?? exports[entry]).default)));
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !named.has(name))).toEqual([]);
});

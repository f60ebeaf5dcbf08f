import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { describe, expect, it } from "vitest";

/** A folder may import only those before it. */
const ORDER =
  "generated support languages analysis graph phrases summary documents evaluation training batch corpus stores collection report cli".split(
    " ",
  );
/** The measure keeps stemmers of its own, so that no change to extraction can move it. */
const SHARED_PACKAGES = {
  "snowball-stemmers": ["evaluation", "languages"],
  compromise: ["analysis", "languages"],
  graphology: ["collection", "graph", "summary"],
};
const IMPORT = /^(?:import|export|\})[^"\n]* from "([^"]+)"|\b(?:import|require)\("([^"]+)"\)/gm;

const imports = readdirSync("src", { recursive: true })
  .filter((file) => /\.c?ts$/.test(file) && file.includes(sep) && !file.startsWith("generated"))
  .flatMap((file) =>
    [...readFileSync(join("src", file), "utf8").matchAll(IMPORT)].map((match) => ({
      file,
      folder: file.split(sep)[0],
      target: match[1] ?? match[2],
    })),
  );

describe("the source", () => {
  it("imports one way", () => {
    const backwards = imports.filter(({ file, folder, target }) => {
      const [imported, rest] = join(dirname(file), target).split(sep);
      return target.startsWith(".") && rest !== undefined && ORDER.indexOf(imported) > ORDER.indexOf(folder);
    });
    expect(backwards).toEqual([]);
    expect(imports.filter(({ folder }) => !ORDER.includes(folder))).toEqual([]);
  });

  it("gives each package to one folder, and uses every dependency", () => {
    const owners = new Map();
    for (const { folder, target } of imports.filter(({ target }) => !/^(\.|#|node:)/.test(target))) {
      const [name] = target.match(/^(@[^/]+\/)?[^/]+/);
      owners.set(name, [...new Set([...(owners.get(name) ?? []), folder])].sort());
    }
    expect(Object.fromEntries([...owners].filter(([, folders]) => folders.length > 1))).toEqual(SHARED_PACKAGES);
    const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
    // graphology-types is graphology's peer, and d3-force is bundled into the report page.
    expect(Object.keys(dependencies).filter((name) => !owners.has(name))).toEqual(["graphology-types"]);
    expect([...owners.keys()].filter((name) => !(name in dependencies))).toEqual(["d3-force"]);
  });

  it("keeps the main entry's exports", async () => {
    expect(
      Object.keys(await import("../src/index.js"))
        .sort()
        .join(" "),
    ).toBe(
      "Gap InputError LANGUAGES LimitError OptionError WordClass analyze createExtractor detectLanguage extract labelledGraph rankWords rankedGraph summarize tokenize",
    );
  });
});

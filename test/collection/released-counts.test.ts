import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { tokenize } from "../../src/analysis/tokenize.js";
import { generalFrequency } from "../../src/analysis/word-statistics.js";
import { distinctive, readCounts } from "../../src/collection/index.js";
import { folderWith, jsonLines, phraserank } from "../cli/run.js";
import { phrasesOf } from "./posts.js";

const released = readFileSync(new URL("fixtures/counts-0.1.0.jsonl.gz", import.meta.url));
const text = "The sourdough starter stands by the kiln. A kiln is hot. The sourdough starter likes the kiln.";

function inFolder() {
  const cwd = folderWith({ "old.jsonl.gz": released, "new.jsonl": jsonLines([{ id: 25, text, tags: ["sourdough"] }]) });
  return (line) => phraserank(line.split(" "), { cwd });
}

describe("counts of release 0.1.0", () => {
  it("open whole", () => {
    const run = inFolder();
    expect(run("count --merge old.jsonl.gz").stdout).toBe(gunzipSync(released).toString());
    const listed = run("suggest --counts old.jsonl.gz --top 5 --format jsonl");
    expect([listed.stderr, phrasesOf(listed.records)]).toEqual([
      "",
      ["bike chain", "rust", "compost heap", "tomato plants", "pot"],
    ]);
  });

  it("take new documents in either order, and from then on hold to their flags", () => {
    const run = inFolder();
    run("count new.jsonl --by tags --stop-words hot --out new.counts");
    const merged = run("count --merge old.jsonl.gz new.counts");
    expect(merged.stderr).toContain("do not record their flags");
    expect(run("count --merge new.counts old.jsonl.gz").stdout).toBe(merged.stdout);
    const lines = (source) => source.trim().split("\n").map(JSON.parse);
    const starters = (source) => lines(source).find(({ phrase }) => phrase === "sourdough starter").count;
    expect(lines(merged.stdout)[0]).toMatchObject({ version: 2, documents: 25 });
    expect(starters(merged.stdout)).toBe(starters(gunzipSync(released).toString()) + 2);
    run("count new.jsonl --by tags --out plain.counts");
    expect(run("count --merge old.jsonl.gz new.counts plain.counts")).toMatchObject({ status: 1, stdout: "" });
  });

  it("serve as a reference", () => {
    const [group] = inFolder()("distinctive new.jsonl --reference old.jsonl.gz --format jsonl").records;
    expect([group.reference, group.keyphrases[0].phrase]).toEqual(["counts", "kiln"]);
  });

  it("are compared with general English by their words, not their keys", async () => {
    const lines = gunzipSync(released).toString().trim().split("\n");
    const counts = await readCounts(lines.map((line) => ({ place: "", fields: JSON.parse(line) })));
    const groups = [...distinctive(counts, { reference: "general", minCount: 1, points: true })];
    // Its key is "nois".
    const noise = groups.flatMap(({ points }) => points).find(({ phrase }) => phrase === "noise");
    expect(noise.referenceFrequency / generalFrequency(tokenize("noise").words[0].stem)).toBeCloseTo(1);
  });
});

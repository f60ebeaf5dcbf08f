import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tokenize } from "../../src/analysis/tokenize.js";
import { extract, InputError } from "../../src/index.js";
import { liftOf, Memory, phraseHash, Slot } from "../../src/phrases/learned/memory.js";
import { trainScorer } from "../../src/training/index.js";
import { folderWith, phraserank } from "../cli/run.js";
import { documents } from "./documents.js";

const unseen =
  "The clay oven is in the yard. A brick wall is behind the clay oven. The secret of this bread is the saffron.";
const stored = JSON.parse(readFileSync(new URL("fixtures/scorer-v1.json", import.meta.url), "utf8"));

describe("trainScorer", () => {
  it("learns the user's taste, for unseen words too, and the same on every run", () => {
    const { model, before, after, heldOut } = trainScorer(documents, { top: 1 });
    expect({ before, after, heldOut }).toEqual({ before: 0, after: 1, heldOut: 12 });
    expect(extract(unseen)[0].phrase).toBe("clay oven");
    expect(extract(unseen, { model: JSON.parse(JSON.stringify(model)) })[0].phrase).toBe("saffron");
    expect(trainScorer(documents, { top: 1 }).model).toEqual(model);
  });

  it("refuses too few documents, and gold that never occurs", () => {
    expect(() => trainScorer(documents.slice(0, 4))).toThrow(/at least 5/);
    expect(() => trainScorer(documents.map((document) => ({ ...document, keyphrases: ["absent"] })))).toThrow(
      InputError,
    );
  });

  it("runs from the command line", async () => {
    const cwd = await folderWith({
      "gold.jsonl": documents.map((document) => JSON.stringify(document)).join("\n"),
      "new.txt": unseen,
    });
    const trained = await phraserank(["train", "gold.jsonl", "--out", "m.json", "--top", "1", "--format", "jsonl"], {
      cwd,
    });
    expect(trained.records).toEqual([{ documents: 60, heldOut: 12, k: 1, before: 0, after: 1 }]);
    const used = await phraserank(["extract", "new.txt", "--model", join(cwd, "m.json"), "--format", "jsonl"], { cwd });
    expect(used.records[0].keyphrases[0].phrase).toBe("saffron");
  });
});

describe("a stored scorer", () => {
  it("opens whole in format version 1", () => {
    expect(extract(unseen, { model: stored })[0].phrase).toBe("saffron");
    const lift = (text) => {
      const { words } = tokenize(text);
      return liftOf(new Memory(stored.memory).recall(Slot.Phrase, phraseHash(words, 0, words.length)));
    };
    expect(lift("garlic")).toBeGreaterThan(0);
    expect(lift("steel pans")).toBeLessThan(0);
  });

  it.each([
    [{ version: 2 }, /newer phraserank/],
    [{ format: "other" }, /a scorer that train wrote/],
    [{ memory: "???" }, /damaged/],
    [{ memory: stored.memory.slice(0, -8) }, /damaged/],
    [{ english: { ...stored.english, outputs: [] } }, /damaged/],
  ])("is refused when changed (%#)", (change, message) => {
    expect(() => extract(unseen, { model: { ...stored, ...change } })).toThrow(message);
  });

  it("ships in under 1.5 MB with the word statistics", () => {
    expect(statSync("model/scorer.json").size + statSync("model/words.json").size).toBeLessThan(1_500_000);
  });
});

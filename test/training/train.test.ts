import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { analyze, extract, InputError, tokenize } from "../../src/index.js";
import { PhraseFinder } from "../../src/phrases/extractor.js";
import { liftOf, Memory, Slot } from "../../src/phrases/scoring/memory.js";
import { combineHashes, hashText } from "../../src/support/packed-table.js";
import { trainScorer } from "../../src/training/index.js";
import * as remembering from "../../src/training/remember.js";
import { folderWith, phraserank } from "../cli/run.js";
import { documents } from "./documents.js";

const unseen =
  "The clay oven is in the yard. A brick wall is behind the clay oven. The secret of this bread is the saffron.";
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
const stored = fixture("scorer-v1.json");

describe("trainScorer", () => {
  it("learns the user's taste, for unseen words too, and the same on every run", () => {
    const { model, before, after, heldOut } = trainScorer(documents, { top: 1 });
    expect({ before, after, heldOut }).toEqual({ before: 0, after: 1, heldOut: 12 });
    expect(extract(unseen)[0].phrase).toBe("clay oven");
    expect(extract(unseen, { model: JSON.parse(JSON.stringify(model)) })[0].phrase).toBe("saffron");
    expect(trainScorer(documents, { top: 1 }).model).toEqual(model);
  });

  it("does not learn from the documents that it holds out", () => {
    const learned = vi.spyOn(remembering, "remember");
    const judged = vi.spyOn(PhraseFinder.prototype, "choose");
    trainScorer(documents);
    const [measured, saved] = learned.mock.calls.map(([examples]) => new Set(examples.map(({ document }) => document)));
    const heldOut = new Set(judged.mock.calls.map(([document]) => document));
    expect([heldOut.size, measured.size, saved.size]).toEqual([12, 48, 60]);
    expect([...heldOut].filter((document) => measured.has(document))).toEqual([]);
  });

  it("stores its options, which extraction applies unless it is given others", () => {
    const options = { stopWords: ["yard"], terms: ["secret of this bread"], window: 4 };
    const model = JSON.parse(JSON.stringify(trainScorer(documents, options).model));
    expect(model.options).toEqual(options);
    const phrases = (given) => extract(unseen, { model, ...given }).map(({ phrase }) => phrase);
    expect(extract(unseen, { model })).toEqual(extract(unseen, { model: { ...model, options: {} }, ...options }));
    expect(phrases({})).not.toContain("yard");
    expect(analyze(unseen, { model }).graph.window).toBe(4);
    expect(analyze(unseen, { model, window: 3 }).graph.window).toBe(3);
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
      const hashes = tokenize(text).words.map(({ stem }) => hashText(stem));
      return liftOf(new Memory(stored.memory).recall(Slot.Phrase, hashes.reduce(combineHashes)));
    };
    expect(lift("garlic")).toBeGreaterThan(0);
    expect(lift("steel pans")).toBeLessThan(0);
  });

  it.each([
    [{ version: 3 }, /newer phraserank/],
    [{ format: "other" }, /a scorer that train wrote/],
    [{ memory: "???" }, /damaged/],
    [{ memory: stored.memory.slice(0, -8) }, /damaged/],
    [{ english: { ...stored.english, outputs: [] } }, /damaged/],
  ])("is refused when changed (%#)", (change, message) => {
    expect(() => extract(unseen, { model: { ...stored, ...change } })).toThrow(message);
  });

  it("opens as the first release wrote it, and can be trained on", () => {
    const model = fixture("scorer-0.1.0.json");
    expect(model.version).toBe(1);
    expect(extract(unseen, { model })[0].phrase).toBe("clay oven");
    expect(extract("Die Wärmepumpe ist leise. Eine Wärmepumpe spart Strom.", { model })[0].phrase).toBe("Wärmepumpe");
    expect(trainScorer(documents, { model, top: 1 })).toMatchObject({ model: { version: 2 }, before: 0, after: 1 });
  });

  it("opens in format version 2, with its options", () => {
    const model = fixture("scorer-v2.json");
    expect(extract(unseen, { model })[0].phrase).toBe("saffron");
    expect(extract(unseen, { model }).map(({ phrase }) => phrase)).not.toContain("yard");
  });
});

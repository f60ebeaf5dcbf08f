import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { indexDocuments } from "../../../src/corpus/index.js";
import { openStore } from "../../../src/stores/index.js";
import { CLI, folderWith, jsonLines } from "../../cli/run.js";

describe("writers at once", () => {
  const documentsOf = (writer) =>
    Array.from({ length: 20 }, (_, n) => ({ id: `${writer}-${n}`, text: `The wind turbine ${n}` }));
  const count = async (path) => (await (await openStore(path)).describe()).documents;

  it("in one process lose nothing", async () => {
    const path = join(folderWith(), "shared.idx");
    const writers = Array.from({ length: 8 }, async (_, writer) =>
      indexDocuments(await openStore(path), documentsOf(writer)),
    );
    await Promise.all(writers);
    expect(await count(path)).toBe(160);
  });

  it("in several processes lose nothing", async () => {
    const path = join(folderWith(), "shared.idx");
    const exits = Array.from({ length: 4 }, (_, writer) => {
      const child = spawn(process.execPath, [CLI, "index", "--input", "jsonl", "--index", path]);
      child.stdin.end(jsonLines(documentsOf(writer)));
      return once(child, "exit");
    });
    expect((await Promise.all(exits)).map(([code]) => code)).toEqual([0, 0, 0, 0]);
    expect(await count(path)).toBe(80);
  });

  it("may each find another language first", async () => {
    const path = join(folderWith(), "shared.idx");
    const texts = ["The wind turns the blades of the turbine.", "Ветер вращает лопасти турбины."];
    await Promise.all(texts.map(async (text, id) => indexDocuments(await openStore(path), [{ id, text }])));
    expect(await count(path)).toBe(2);
  });

  it("do not mix two given languages", async () => {
    const store = await openStore(join(folderWith(), "shared.idx"));
    await store.write({ settings: { language: "en" } });
    await expect(store.write({ settings: { language: "de" } })).rejects.toThrow(/another setting of language/);
  });
});

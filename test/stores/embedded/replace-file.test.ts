import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { indexDocuments } from "../../../src/corpus/index.js";
import { replaceFile } from "../../../src/stores/embedded/replace-file.js";
import { openStore } from "../../../src/stores/index.js";
import { CLI, folderWith, jsonLines } from "../../cli/run.js";

const BUILT = new URL("../../../dist/stores/embedded/replace-file.js", import.meta.url).href;
const append = (path, text) => replaceFile(path, (file) => file.writeFile(readFileSync(path, "utf8") + text));

function fileWith(content) {
  const folder = folderWith({ data: content });
  return { folder, path: join(folder, "data"), drafts: () => readdirSync(folder).filter((name) => name !== "data") };
}

describe("replaceFile", () => {
  it("leaves the old file when killed midway, and the next writer clears up", async () => {
    const { path, drafts } = fileWith("old");
    const script = `const { replaceFile } = await import(${JSON.stringify(BUILT)});
      await replaceFile(process.argv[1], async (file) => { await file.write("half"); process.kill(process.pid, "SIGKILL"); });`;
    spawnSync(process.execPath, ["--input-type=module", "-e", script, path]);
    expect([readFileSync(path, "utf8"), drafts().length]).toEqual(["old", 1]);
    await append(path, " new");
    expect([readFileSync(path, "utf8"), drafts()]).toEqual(["old new", []]);
  });

  it("waits for a writer on another machine until its heartbeat stops", async () => {
    const { path, drafts } = fileWith("old");
    const other = `${path}.00000000-1-00000000.draft`;
    writeFileSync(other, "");
    const writing = append(path, " new");
    await sleep(400);
    expect(readFileSync(path, "utf8")).toBe("old");
    utimesSync(other, new Date(0), new Date(0));
    await writing;
    expect([readFileSync(path, "utf8"), drafts()]).toEqual(["old new", []]);
  });

  it("keeps its heartbeat while its thread is busy", async () => {
    const { folder, path, drafts } = fileWith("old");
    await replaceFile(path, async () => {
      const draft = join(folder, drafts()[0]);
      utimesSync(draft, new Date(0), new Date(0));
      for (const limit = Date.now() + 60_000; statSync(draft).mtimeMs === 0 && Date.now() < limit; ) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
      }
      expect(statSync(draft).mtimeMs).toBeGreaterThan(0);
    });
  });

  it("starts again when it was taken for dead, and loses neither write", async () => {
    const { folder, path, drafts } = fileWith("old");
    let tries = 0;
    await replaceFile(path, async (file) => {
      await file.writeFile(`${readFileSync(path, "utf8")} slow`);
      if (tries++ > 0) return;
      rmSync(join(folder, drafts()[0]));
      await append(path, " quick");
    });
    expect(readFileSync(path, "utf8")).toBe("old quick slow");
  });

  it.skipIf(process.platform === "win32")("keeps a symbolic link and the file's permissions", async () => {
    const { folder, path } = fileWith("old");
    chmodSync(path, 0o600);
    symlinkSync(path, join(folder, "link"));
    await append(join(folder, "link"), " new");
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
    expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["old new", 0o600]);
  });
});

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

  it("do not mix two languages", async () => {
    const store = await openStore(join(folderWith(), "shared.idx"));
    await store.write({ settings: { language: "en" } });
    await expect(store.write({ settings: { language: "de" } })).rejects.toThrow(/another setting of language/);
  });
});

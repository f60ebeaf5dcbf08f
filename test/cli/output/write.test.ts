import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { linkSync, openSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { CLI, folderWith, jsonLines, phraserank } from "../run.js";

const TEXT = "Wind turbines feed the power grid. The power grid needs wind turbines.";
const LINE = jsonLines([{ text: TEXT }]);

describe("--out", () => {
  test("takes its format from its name, gzips for .gz, and leaves stdout empty", () => {
    const cwd = folderWith({ "a.txt": TEXT });
    expect(phraserank(["extract", "a.txt", "--out", "b.CSV.gz"], { cwd })).toMatchObject({ status: 0, stdout: "" });
    const expected = phraserank(["extract", "a.txt", "--format", "csv"], { cwd }).stdout;
    expect(String(gunzipSync(readFileSync(join(cwd, "b.CSV.gz"))))).toBe(expected);
  });

  test.each([
    "docs/a.txt --out ./docs/../docs/a.txt",
    "docs --out docs/a.txt",
    "docs/*.txt --out docs/a.txt",
    "docs/a.txt --out soft",
    "docs/a.txt --out hard",
    "b.txt --stop-words @docs/a.txt --out docs/a.txt",
  ])("never replaces an input: extract %s", (line) => {
    const cwd = folderWith({ "docs/a.txt": TEXT, "b.txt": TEXT });
    symlinkSync("docs/a.txt", join(cwd, "soft"));
    linkSync(join(cwd, "docs/a.txt"), join(cwd, "hard"));
    const { status, stderr } = phraserank(["extract", ...line.split(" ")], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("is also an input")]);
    expect(readFileSync(join(cwd, "docs/a.txt"), "utf8")).toBe(TEXT);
  });

  test("never replaces the file behind standard input", () => {
    const path = join(folderWith({ "a.txt": TEXT }), "a.txt");
    expect(spawnSync(process.execPath, [CLI, "extract", "--out", path], { stdio: [openSync(path, "r")] }).status).toBe(
      2,
    );
    expect(readFileSync(path, "utf8")).toBe(TEXT);
  });

  test("keeps old results when nothing could be read, and holds the rest when something could", () => {
    const cwd = folderWith({ "a.txt": TEXT, "out.jsonl": "old" });
    expect(phraserank(["extract", "typo.txt", "--out", "out.jsonl"], { cwd }).status).toBe(1);
    expect(readFileSync(join(cwd, "out.jsonl"), "utf8")).toBe("old");
    expect(phraserank(["extract", "typo.txt", "a.txt", "--out", "out.jsonl"], { cwd }).status).toBe(1);
    expect(JSON.parse(readFileSync(join(cwd, "out.jsonl"), "utf8")).id).toBe("a.txt");
  });

  test("an interrupt leaves the old file and no draft", async () => {
    const cwd = folderWith({ "out.jsonl": "old" });
    const child = spawn(process.execPath, [CLI, "extract", "--input", "jsonl", "--out", "out.jsonl"], { cwd });
    child.stdin.write(LINE);
    await vi.waitUntil(() => readdirSync(cwd).length === 2, 60_000);
    child.kill("SIGINT");
    await once(child, "exit");
    expect(readdirSync(cwd)).toEqual(["out.jsonl"]);
    expect(readFileSync(join(cwd, "out.jsonl"), "utf8")).toBe("old");
  });
});

describe("standard output", () => {
  test("a closed pipe ends the command quietly", async () => {
    const cwd = folderWith({ "a.jsonl": LINE.repeat(20_000) });
    const child = spawn(process.execPath, [CLI, "extract", "a.jsonl"], { cwd });
    let messages = "";
    child.stderr.on("data", (data) => {
      messages += data;
    });
    child.stdout.once("data", () => child.stdout.destroy());
    expect([(await once(child, "close"))[0], messages]).toEqual([0, ""]);
  });

  test("a line is answered while the input stays open", async () => {
    const child = spawn(process.execPath, [CLI, "extract", "--input", "jsonl", "--format", "jsonl"]);
    child.stdin.write(LINE);
    const [answer] = await once(child.stdout, "data");
    child.stdin.end();
    expect(JSON.parse(answer).keyphrases).not.toEqual([]);
  });
});

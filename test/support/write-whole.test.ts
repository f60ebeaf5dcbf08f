import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../../src/support/write-whole.js";
import { folderWith } from "../cli/run.js";

test("the old file stands until the new one is complete", async () => {
  const path = join(folderWith({ "a.txt": "old" }), "a.txt");
  await writeWhole(
    path,
    (function* () {
      yield "new ";
      yield Buffer.from(readFileSync(path));
    })(),
  );
  expect(readFileSync(path, "utf8")).toBe("new old");
});

test("a failure half way leaves the old file and no draft", async () => {
  const folder = folderWith({ "a.txt": "old" });
  async function* failing() {
    yield "half";
    throw new Error("broken");
  }
  await expect(writeWhole(join(folder, "a.txt"), failing())).rejects.toThrow("broken");
  expect(readdirSync(folder)).toEqual(["a.txt"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("old");
});

test("a private file stays private, and a link stays a link", async () => {
  const folder = folderWith({ "a.txt": "old" });
  chmodSync(join(folder, "a.txt"), 0o600);
  symlinkSync("a.txt", join(folder, "link"));
  await writeWhole(join(folder, "link"), "new");
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("new");
  expect(statSync(join(folder, "a.txt")).mode & 0o777).toBe(0o600);
});

test("a missing folder is named by the path that was given", async () => {
  const path = join(folderWith(), "missing", "a.txt");
  await expect(writeWhole(path, "text")).rejects.toThrow(`cannot write ${path}: its folder does not exist`);
});

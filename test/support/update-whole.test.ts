import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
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
import { updateWhole } from "../../src/support/write-whole.js";
import { folderWith } from "../cli/run.js";

const BUILT = new URL("../../dist/support/write-whole.js", import.meta.url).href;
const NAMESPACE = ["--pid", "--fork", "--mount-proc"];
const HAS_NAMESPACES = spawnSync("unshare", [...NAMESPACE, "true"]).status === 0;
const append = (path, text) => updateWhole(path, () => readFileSync(path, "utf8") + text);

function fileWith(content) {
  const folder = folderWith({ data: content });
  return { folder, path: join(folder, "data"), drafts: () => readdirSync(folder).filter((name) => name !== "data") };
}

describe("updateWhole", () => {
  it("leaves the old file when killed midway, and the next writer clears up", async () => {
    const { path, drafts } = fileWith("old");
    const script = `const { updateWhole } = await import(${JSON.stringify(BUILT)});
      await updateWhole(process.argv[1], function* () { yield "half"; process.kill(process.pid, "SIGKILL"); });`;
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
    await updateWhole(path, async () => {
      const draft = join(folder, drafts()[0]);
      utimesSync(draft, new Date(0), new Date(0));
      for (const limit = Date.now() + 60_000; statSync(draft).mtimeMs === 0 && Date.now() < limit; ) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
      }
      expect(statSync(draft).mtimeMs).toBeGreaterThan(0);
      return "new";
    });
  });

  it("starts again when it was taken for dead, and loses neither write", async () => {
    const { folder, path, drafts } = fileWith("old");
    let tries = 0;
    await updateWhole(path, async () => {
      const content = `${readFileSync(path, "utf8")} slow`;
      if (tries++ > 0) return content;
      rmSync(join(folder, drafts()[0]));
      await append(path, " quick");
      return content;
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

  it.skipIf(!HAS_NAMESPACES)(
    "takes turns with a writer of the same host name in another process namespace",
    async () => {
      const { path } = fileWith("");
      const script = (text) => `const { updateWhole } = await import(${JSON.stringify(BUILT)});
      const { readFileSync } = await import("node:fs");
      await updateWhole(process.argv[1], async () => {
        console.log("turn");
        const old = readFileSync(process.argv[1], "utf8");
        await new Promise((resolve) => process.stdin.on("end", resolve).resume());
        return old + "${text}";
      });`;
      const node = (text) => [process.execPath, "--input-type=module", "-e", script(text), path];
      const outside = spawn(process.execPath, node("a").slice(1));
      await once(outside.stdout, "data");
      const inside = spawn("unshare", [...NAMESPACE, ...node("b")], { stdio: "ignore" });
      await sleep(1500);
      expect(readFileSync(path, "utf8")).toBe("");
      outside.stdin.end();
      await Promise.all([once(outside, "exit"), once(inside, "exit")]);
      expect(readFileSync(path, "utf8")).toBe("ab");
    },
  );
});

describe.skipIf(process.platform === "win32").each(["writeWhole", "updateWhole"])("%s", (name) => {
  const script = (content, before = "") => `const { ${name} } = await import(${JSON.stringify(BUILT)});
    ${before}
    const content = ${content};
    await ${name}(process.argv[1], ${name === "writeWhole" ? "content()" : "content"});`;
  const interrupted = (signal) =>
    `async function* () { yield "new"; process.kill(process.pid, "${signal}"); await new Promise((go) => setTimeout(go, 500)); }`;
  const run = (code, path) => spawnSync(process.execPath, ["--input-type=module", "-e", code, path]);

  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("leaves no draft after %s, and ends by it", (signal) => {
    const { path, drafts } = fileWith("old");
    expect(run(script(interrupted(signal)), path).signal).toBe(signal);
    expect([readFileSync(path, "utf8"), drafts()]).toEqual(["old", []]);
  });

  it("goes on where the program handles the signal", () => {
    const { path, drafts } = fileWith("old");
    expect(run(script(interrupted("SIGTERM"), 'process.once("SIGTERM", () => {});'), path).status).toBe(0);
    expect([readFileSync(path, "utf8"), drafts()]).toEqual(["new", []]);
  });

  it("names the file that has no room", () => {
    const { path, drafts } = fileWith("old");
    const node = [process.execPath, "--input-type=module", "-e", script('() => "x".repeat(1e6)'), path];
    const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", ...node], { encoding: "utf8" });
    expect(stderr).toContain(`cannot write ${path}: it is larger than`);
    expect([readFileSync(path, "utf8"), drafts()]).toEqual(["old", []]);
  });

  it.skipIf(process.getuid?.() !== 0)("keeps the file's owner", () => {
    const { path } = fileWith("old");
    chownSync(path, 1234, 5678);
    run(script('() => "new"'), path);
    expect([readFileSync(path, "utf8"), statSync(path)]).toMatchObject(["new", { uid: 1234, gid: 5678 }]);
  });
});

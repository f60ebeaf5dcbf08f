import { afterEach, expect, test, vi } from "vitest";
import { withProgress } from "../../src/cli/progress.js";
import { all } from "../support/all.js";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

async function shownOn(isTTY: boolean) {
  const written: string[] = [];
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.stubGlobal("process", { ...process, env: {}, stderr: { isTTY, write: (text) => written.push(text) } });
  async function* slow() {
    for (const item of "abc") {
      vi.advanceTimersByTime(200);
      yield item;
    }
  }
  expect(await all(withProgress(slow()))).toEqual(["a", "b", "c"]);
  return written;
}

test("a terminal gets a count, which is erased at the end", async () => {
  expect(await shownOn(true)).toEqual(["\r\x1b[K2 documents, 5 a second", "\r\x1b[K"]);
});

test("a pipe gets nothing", async () => {
  expect(await shownOn(false)).toEqual([]);
});

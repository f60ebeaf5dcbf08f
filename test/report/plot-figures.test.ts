import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tokenize } from "../../src/analysis/tokenize.js";
import { generalFrequency } from "../../src/analysis/word-statistics.js";
import { folderWith, jsonLines, phraserank } from "../cli/run.js";
import { POSTS } from "../collection/posts.js";
import { describeInBrowser } from "../support/browser.js";

describeInBrowser("the plot, from the command to the screen", (open) => {
  function plotOf(files, ...flags) {
    const cwd = folderWith(files);
    phraserank(["distinctive", ...Object.keys(files).map((name) => join(cwd, name)), "--plot", "p.html", ...flags], {
      cwd,
    });
    return { cwd, html: readFileSync(join(cwd, "p.html"), "utf8") };
  }
  const text = "The purpose. The zorblat. The white horse. The horse. The zorblat engine. ".repeat(3);
  async function figures(page, phrase) {
    await page.locator(".winner").first().waitFor();
    await page.getByLabel("Find a phrase").fill(phrase);
    return page.locator(".tooltip").innerText();
  }

  it("gives a word the frequency that general English has for it", async () => {
    const page = await open(plotOf({ "a.txt": text }).html);
    const [, shown] = (await figures(page, "purpose")).match(/against ([\d.]+)/);
    expect(shown / 1e6 / generalFrequency(tokenize("purpose").words[0].stem)).toBeCloseTo(1, 1);
  });

  it("puts unknown words in a named band without a ratio, and marks estimates", async () => {
    const page = await open(plotOf({ "a.txt": text }).html);
    for (const unknown of ["zorblat", "zorblat engine"]) {
      expect(await figures(page, unknown)).toMatch(/times, not in the word list\nPer million: [\d,]+ here/);
    }
    expect(await figures(page, "white horse")).toMatch(/at least [\d,.]+× as frequent\n.*against at most/);
    expect(await page.locator(".tick").allTextContents()).toContain("unknown");
    expect(await page.locator("circle.estimated").count()).toBe(1);
    expect(await page.locator(".legend").innerText()).toMatch(/Band “unknown”.*Estimate/s);
  });

  it("names each group's own reference where one tag is on every document", async () => {
    const posts = POSTS.map((post) => ({ ...post, tags: ["food", post.tags[0].toLowerCase()] }));
    const page = await open(plotOf({ "posts.jsonl": jsonLines(posts) }, "--by", "tags").html);
    expect(await page.locator(".heading").innerText()).toMatch(/food\n.*6 documents\s+Compared with general English/s);
    await page.getByLabel("Group").selectOption({ index: 1 });
    expect(await page.locator(".heading").innerText()).toMatch(/bread\n.*3 documents\s+Compared with the other/s);
    await page.getByText("Per million words in the other documents").waitFor();
  });

  it("names files without their folders", async () => {
    const { cwd, html } = plotOf({ "books/a.txt": text, "books/b.txt": "The kettle. The kettle." });
    expect(html).not.toContain(cwd);
    expect(await (await open(html)).locator("option").allTextContents()).toEqual(["a.txt", "b.txt"]);
  });
});

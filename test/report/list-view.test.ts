import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { focused, HOSTILE, PHONE, pageOf, reload, scrollsSideways, shown } from "./support.js";

const post = (id, ...phrases) => shown(id, phrases.join(". "), phrases);
const posts = [
  post("a", "ice cream", "crème brûlée"),
  post("b", "brown rice", "cast-iron pan"),
  post("c", "Ice Cream", "__proto__"),
  post("d", "ice cream maker", "__proto__", "风力发电"),
];

describeInBrowser("the list of documents", (open) => {
  const listed = (page) => page.locator(".rows a").allTextContents();

  it("filters from a word's start, whatever the case, accents and hyphens", async () => {
    const page = await open(pageOf(posts));
    for (const [query, expected] of [
      ["ICE", "acd"],
      ['"ice cream"', "ac"],
      ["creme brul", "a"],
      ["cast iron", "b"],
      ["发电", "d"],
      ["(.*", ""],
      ["", "abcd"],
    ]) {
      await page.getByLabel("Filter by phrase").fill(query);
      expect((await listed(page)).join(""), query).toBe(expected);
    }
  });

  it("counts common phrases, and filters by one", async () => {
    const page = await open(pageOf(posts));
    expect(await page.locator(".shared .row").allTextContents()).toEqual(["ice cream2", "__proto__2"]);
    await page.locator(".shared .row").first().click();
    expect([await listed(page), await page.getByRole("status").innerText()]).toEqual([["a", "c"], "2 of 4 documents"]);
  });

  it("opens a document on the phrase sought, steps through the matches and comes back, by keyboard", async () => {
    const page = await open(pageOf(posts));
    await page.keyboard.press("Tab");
    await page.keyboard.type("ice");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    expect(await page.locator("mark.lit").innerText()).toBe("ice cream");
    await page.getByRole("link", { name: "Next" }).press("Enter");
    await expect.poll(() => page.locator("h1").innerText()).toBe("c");
    await page.getByRole("link", { name: "All documents" }).press("Enter");
    await expect.poll(() => listed(page)).toEqual(["a", "c", "d"]);
    expect(await focused(page)).toBe("c");
    await page.goBack();
    await reload(page);
    expect(await page.locator("h1").innerText()).toBe("c");
  });

  it("leaves as many documents as a common phrase is marked with, also under a filter", async () => {
    const pies = [post("a", "apple", "pie"), post("b", "apples", "pies"), post("c", "apple"), post("d", "pie")];
    const page = await open(pageOf(pies));
    for (const query of ["app", '"app']) {
      await page.getByLabel("Filter by phrase").fill(query);
      expect(await page.locator(".shared .row").allTextContents()).toEqual(["apple3", "pie2"]);
      await page.locator(".shared .row").last().click();
      expect(await listed(page)).toEqual(["a", "b"]);
    }
  });

  it("keeps the filter over a reload, and shows it in a document", async () => {
    const page = await open(pageOf(posts));
    await page.getByLabel("Filter by phrase").fill('ice & "');
    await reload(page);
    expect([await page.getByLabel("Filter by phrase").inputValue(), await listed(page)]).toEqual([
      'ice & "',
      ["a", "c", "d"],
    ]);
    await page.getByRole("link", { name: "c", exact: true }).click();
    await reload(page);
    expect(await page.locator(".filter-notice").innerText()).toMatch(/Filter: ice.*2 of 3 matching documents/s);
    await page.getByText("Clear filter").click();
    await page.getByRole("link", { name: "All documents" }).click();
    await expect.poll(() => listed(page)).toHaveLength(4);
  });

  it("says when nothing matches", async () => {
    const page = await open(pageOf(posts));
    const message = page.getByText("No key phrase matches");
    expect(await message.isVisible()).toBe(false);
    await page.getByLabel("Filter by phrase").fill("zebra");
    expect(await message.isVisible()).toBe(true);
  });

  it("has each list as one tab stop, and clears on Escape wherever the focus is", async () => {
    const page = await open(pageOf(posts));
    const stops = [];
    for (const key of ["Tab", "Tab", "ArrowDown", "Tab"])
      stops.push(await page.keyboard.press(key).then(() => focused(page)));
    expect(stops).toEqual(["", "a", "b", "ice cream2"]);
    await page.keyboard.press("Enter");
    await page.locator(".excerpt").first().click();
    await page.keyboard.press("Escape");
    expect(await listed(page)).toHaveLength(4);
    await page.goto(`${page.url().split("#")[0]}#1?filter=ice`);
    await page.locator("mark.lit").waitFor();
    for (const gone of ["mark.lit", ".filter-notice"]) {
      await page.keyboard.press("Escape");
      await page.locator(gone).waitFor({ state: "detached" });
    }
  });

  it("tells how many of a document's phrases are not listed", async () => {
    const page = await open(pageOf([post("a", ...Array.from({ length: 13 }, (_, at) => `topic ${at}`)), posts[0]]));
    expect(await page.locator(".unlisted").allTextContents()).toEqual(["3 more"]);
  });

  it("shows thousands of documents a few at a time, and filters them all", async () => {
    const page = await open(pageOf(Array.from({ length: 3000 }, (_, at) => post(at, `topic ${at}`))));
    expect(await listed(page)).toHaveLength(50);
    await page.getByRole("button", { name: "Show more" }).click();
    expect([(await listed(page)).length, await focused(page)]).toEqual([100, "Document 50"]);
    await page.getByLabel("Filter by phrase").fill("2999");
    expect(await listed(page)).toEqual(["Document 2999"]);
    expect(await page.locator(".more").isVisible()).toBe(false);
  });

  it("fits a phone and shows markup as text", async () => {
    const page = await open(pageOf([post(HOSTILE, HOSTILE), post("x".repeat(99), HOSTILE, "y".repeat(99))]), PHONE);
    expect(await page.locator(".chip").first().textContent()).toBe(HOSTILE);
    expect([await page.locator("img").count(), await scrollsSideways(page)]).toEqual([0, false]);
  });
});

import { expect, it } from "vitest";
import { plotPage } from "../../src/report/index.js";
import { describeInBrowser } from "../support/browser.js";
import { HOSTILE, labelsOverlap, PHONE, reload, scrollsSideways } from "./support.js";

const point = (phrase, here, there, winner = false) => ({
  phrase,
  count: here,
  frequency: here / 1e6,
  referenceFrequency: there / 1e6,
  winner,
});
const sea = {
  id: "sea",
  points: [
    point("whale", 1000, 10, true),
    point("harpoon", 100, 0, true),
    point("mast", 10, 1, true),
    point("water", 100, 100),
    point("house", 10, 1000),
    point("road", 10, 1000),
  ],
};
const land = { id: 7, points: [point("plough", 50, 5, true)] };

it("names a wrong option", () => {
  expect(() => plotPage([sea], { referance: "x" })).toThrow(/unknown option "referance"/);
});

describeInBrowser("the plot", (open) => {
  const centres = (page, selector) =>
    page.$$eval(selector, (dots) => dots.map((dot) => ({ x: dot.cx.baseVal.value, y: dot.cy.baseVal.value })));

  it("labels the winners alone, on log axes", async () => {
    const page = await open(plotPage([sea], { reference: "general English" }));
    await page.getByText("Per million words in general English").waitFor();
    expect(await page.locator(".label").allTextContents()).toEqual(["whale", "harpoon", "mast"]);
    const [whale, harpoon, mast] = await centres(page, ".winner");
    const [water] = await centres(page, ".other");
    expect(whale.y).toBeLessThan(harpoon.y);
    expect(harpoon.y - whale.y).toBeCloseTo(mast.y - harpoon.y, 2);
    expect(whale.x - mast.x).toBeCloseTo(water.x - whale.x, 2);
    expect(harpoon.x).toBeLessThan(mast.x);
  });

  it("names the rest on hover, with those that share the spot", async () => {
    const page = await open(plotPage([sea]));
    await page.locator(".other").last().hover();
    expect(await page.getByRole("status").innerText()).toMatch(/house\n10 times, 0.01× as frequent.*Also here: road/s);
  });

  it("reaches every phrase and group by keyboard", async () => {
    const page = await open(plotPage([sea, land]));
    await page.locator(".winner").first().waitFor();
    await page.getByLabel("Find a phrase").fill("WAT");
    expect(await page.locator(".tooltip b").innerText()).toBe("water");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowRight");
    expect(await page.locator(".tooltip b").innerText()).toBe("house");
    await page.getByLabel("Group").press("ArrowDown");
    await expect.poll(() => page.locator(".label").allTextContents()).toEqual(["plough"]);
  });

  it("says which group is shown, filters hundreds of long names, and keeps the choice over a reload", async () => {
    const name = (at) => `archive/${"a long folder/".repeat(9)}book-${at}.txt`;
    const groups = Array.from({ length: 300 }, (_, at) => ({ ...land, id: name(at), documents: at + 1 }));
    const page = await open(plotPage(groups), PHONE);
    await page.getByLabel("Filter the list").fill("book-27");
    expect(await page.locator("option").count()).toBe(13);
    await page.getByLabel("Group").selectOption("275");
    await reload(page);
    expect(await page.locator(".heading").innerText()).toMatch(/book-275.txt\s+Group 276 of 300\s+276 documents/);
    expect(await page.$eval("h1", (title) => title.scrollHeight - title.clientHeight)).toBeLessThan(4);
    expect(await page.locator("option:checked").innerText()).toMatch(/book-275.txt \(276 documents\)$/);
    await page.getByLabel("Filter the list").fill("zebra");
    expect([await page.locator("option").innerText(), await scrollsSideways(page)]).toEqual([
      "No group matches",
      false,
    ]);
    await page.keyboard.press("Escape");
    expect(await page.locator("option").count()).toBe(300);
  });

  it("searches from a word's start, across apostrophes and plurals, and steps through the matches", async () => {
    const phrases = ["whale oil", "sperm whales", "whale", "Ahab’s leg", "O'Brien", "berries", "narwhale"];
    const page = await open(
      plotPage([{ id: "a", points: phrases.map((phrase, at) => point(phrase, 9 + at, 1, true)) }]),
    );
    await page.locator(".winner").first().waitFor();
    const [input, found] = [page.getByLabel("Find a phrase"), () => page.locator(".tooltip b").allTextContents()];
    for (const [typed, phrase] of [
      ["ahab's", "Ahab’s leg"],
      ["ahab leg", "Ahab’s leg"],
      ["obrien", "O'Brien"],
      ["berry", "berries"],
      ["whales", "whale"],
    ]) {
      await input.fill(typed);
      expect(await found(), typed).toEqual([phrase]);
    }
    for (const [key, phrase, place] of [
      ["Enter", "whale oil", "2 of 3"],
      ["Enter", "sperm whales", "3 of 3"],
      ["Enter", "whale", "1 of 3"],
      ["Shift+Enter", "sperm whales", "3 of 3"],
    ]) {
      await input.press(key);
      expect([await found(), await page.locator(".stepper").innerText()]).toEqual([[phrase], place]);
    }
    await input.fill("hale");
    expect([await found(), await page.getByText("No match").isVisible()]).toEqual([[], true]);
    await page.locator("h1").click();
    await page.keyboard.press("Escape");
    expect([await input.inputValue(), await page.getByText("No match").isVisible()]).toEqual(["", false]);
  });

  it("shows the figures of the label that is pointed at, not of a dot near it", async () => {
    const points = Array.from({ length: 12 }, (_, at) => point(`phrase ${at}`, 200 - at, at % 2 ? 0 : 50, true));
    const page = await open(plotPage([{ id: "crowd", points: [...points, ...sea.points] }]));
    await page.locator(".label").first().waitFor();
    for (const label of await page.locator(".label").all()) {
      await label.hover({ force: true });
      expect(await page.locator(".tooltip b").innerText()).toBe(await label.textContent());
    }
  });

  it.each([
    [sea, ["winner", "other", "equal", "band"]],
    [{ id: "apart", points: [point("a", 5000, 1, true)] }, ["winner"]],
    [{ id: "new", points: [point("a", 5, 0)] }, ["other", "band"]],
  ])("explains in the legend what is drawn, and nothing else (%#)", async (group, kinds) => {
    const page = await open(plotPage([group]));
    await page.locator(".scatter svg").waitFor();
    expect(await page.$$eval("[data-swatch]", (all) => all.map(({ dataset }) => dataset.swatch))).toEqual(kinds);
    for (const kind of ["winner", "other", "equal", "band", "estimated"]) {
      expect((await page.locator(`svg .${kind}`).count()) > 0, kind).toBe(kinds.includes(kind));
    }
  });

  it("keeps crowded labels apart on a phone", async () => {
    const points = Array.from({ length: 24 }, (_, at) => point(`phrase ${at}`, 200 - at, at % 2 ? 0 : 50, true));
    const page = await open(plotPage([{ id: "crowd", points: [...points, ...sea.points] }]), PHONE);
    await expect.poll(() => page.locator(".label").count()).toBe(27);
    expect(await labelsOverlap(page, ".label")).toBe(false);
    expect(await scrollsSideways(page)).toBe(false);
  });

  it("keeps the ticks of very rare phrases apart", async () => {
    const page = await open(plotPage([{ id: "rare", points: [point("a", 5, 1e-12, true), point("b", 50, 1)] }]), PHONE);
    await page.locator(".winner").waitFor();
    expect(await labelsOverlap(page, ".tick")).toBe(false);
  });

  it("keeps every winner and the most frequent of the rest, and says how many it left out", async () => {
    const points = Array.from({ length: 2500 }, (_, at) => point(`phrase ${at}`, at + 1, 40, at === 0));
    const page = await open(plotPage([{ id: "many", points }]));
    await expect.poll(() => page.locator(".other").count()).toBe(2000);
    expect(await page.locator(".label").allTextContents()).toEqual(["phrase 0"]);
    expect(await page.locator(".legend").innerText()).toContain("499 rarer phrases");
    await page.getByLabel("Find a phrase").fill("phrase 2499");
    expect(await page.locator(".tooltip b").innerText()).toBe("phrase 2499");
  });

  it("shows markup as text", async () => {
    const page = await open(plotPage([{ id: HOSTILE, points: [point(HOSTILE, 5, 0, true)] }], { reference: HOSTILE }));
    expect(await page.locator("h1").textContent()).toBe(HOSTILE);
    expect(await page.locator(".name").textContent()).toBe(HOSTILE);
    expect(await page.locator("img").count()).toBe(0);
  });

  it.each([[[]], [[{ id: "empty", points: [] }]]])("says so when there is nothing to draw", async (groups) => {
    const page = await open(plotPage(groups));
    expect(await page.locator("main").innerText()).toBe("There are no phrases to draw.");
  });
});

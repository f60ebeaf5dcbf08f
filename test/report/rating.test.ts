import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseRatings } from "../../src/evaluation/ratings-file.js";
import { describeInBrowser } from "../support/browser.js";
import { PHONE, pageOf, scrollsSideways, shown } from "./support.js";

const wind = shown("wind.txt", "A wind turbine in deep water, many times.", [
  "wind turbine",
  "deep water",
  "many times",
]);
const cafe = shown(17, "Un café crème.", ["café crème"]);
const fixture = readFileSync(new URL("../evaluation/fixtures/ratings-v1.json", import.meta.url));

describeInBrowser("a rating page", (open) => {
  const checked = (page) => page.$$eval(":checked", (radios) => radios.map(({ value }) => value).join(""));
  const pick = (page, buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  async function save(page) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save ratings").click()]);
    return { name: download.suggestedFilename(), ...parseRatings(readFileSync(await download.path(), "utf8")) };
  }

  it("hides the extractor's order and scores", async () => {
    const page = await open(pageOf([wind], true));
    expect(await page.locator(".name").allTextContents()).toEqual(["deep water", "many times", "wind turbine"]);
    expect(await page.locator("main").innerText()).not.toMatch(/\d\.\d/);
  });

  it("takes ratings by keyboard across documents, keeps them over a reload and saves them", async () => {
    const page = await open(pageOf([wind, cafe], true));
    await page.getByRole("link", { name: "wind.txt" }).press("Enter");
    expect(await page.locator("mark.lit").innerText()).toBe("deep water");
    for (const key of ["4", "1", "5", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("radiogroup", { name: "café crème" }).waitFor();
    await page.keyboard.press("ArrowRight");
    await page.getByLabel("Your name").fill("Rater Ä/1");
    await page.reload();
    expect([await checked(page), await page.locator(".meter").innerText()]).toEqual(["2", "4 of 4 rated"]);
    expect(await save(page)).toMatchObject({
      name: "ratings-rater-ä-1.json",
      rater: "Rater Ä/1",
      ratings: [
        { document: "wind.txt", digest: "of-wind.txt", phrase: "wind turbine", rank: 1, rating: 5 },
        { phrase: "deep water", rank: 2, rating: 4 },
        { phrase: "many times", rank: 3, rating: 1 },
        { document: 17, phrase: "café crème", rank: 1, rating: 2 },
      ],
    });
  });

  it("asks for a name before saving", async () => {
    const page = await open(pageOf([wind], true));
    await page.getByText("Save ratings").click();
    expect(await page.getByRole("alert").innerText()).toMatch(/Enter your name/);
  });

  it("goes on from a saved file, and loses nothing to a wrong one", async () => {
    const page = await open(pageOf([{ ...wind, digest: "5d41402abc4b2a76" }], true));
    const message = () => page.getByRole("alert").textContent();
    await pick(page, fixture);
    await expect.poll(message).toMatch(/Left out: 1 rating /);
    await pick(page, Buffer.from("{}"));
    await expect.poll(message).toMatch(/^mine.json: not a ratings file/);
    await pick(page, Buffer.from(String(fixture).replaceAll("5d41", "0000")));
    await expect.poll(message).toMatch(/rates no phrase of this page/);
    expect([await checked(page), await page.getByLabel("Your name").inputValue()]).toEqual(["415", "fixture"]);
  });

  it("starts over only when confirmed", async () => {
    const page = await open(pageOf([wind], true));
    await page.getByLabel("undecided").first().check();
    for (const [answer, left] of [
      ["dismiss", "3"],
      ["accept", ""],
    ]) {
      page.once("dialog", (dialog) => dialog[answer]());
      await page.getByText("Start over").click();
      await page.reload();
      expect(await checked(page)).toBe(left);
    }
  });

  it("keeps what two tabs rate", async () => {
    const page = await open(pageOf([wind], true));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("totally relevant").first().check();
    await page.getByLabel("undecided").last().check();
    await expect.poll(async () => [await checked(page), await checked(other)]).toEqual(["53", "53"]);
  });

  it("warns, and still saves, where the browser keeps nothing", async () => {
    const page = await open(pageOf([wind], true));
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.getByLabel("undecided").first().check();
    expect(await page.getByRole("alert").innerText()).toMatch(/will not keep your progress/);
    await page.getByLabel("Your name").fill("a");
    expect((await save(page)).ratings).toMatchObject([{ phrase: "deep water", rating: 3 }]);
  });

  it("works on a phone", async () => {
    const page = await open(pageOf([wind], true), PHONE);
    await page.getByLabel("somewhat relevant").last().tap();
    expect([await checked(page), await scrollsSideways(page)]).toEqual(["4", false]);
  });
});

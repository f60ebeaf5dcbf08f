import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { checked, PHONE, pageOf, pick, save, scrollsSideways, shown } from "./support.js";

const wind = shown("wind.txt", "A wind turbine in deep water, many times.", [
  "wind turbine",
  "deep water",
  "many times",
]);
const cafe = shown(17, "Un café crème.", ["café crème"]);
const fixture = readFileSync(new URL("../evaluation/fixtures/ratings-v1.json", import.meta.url));

describeInBrowser("a rating page", (open) => {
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
    await page.keyboard.press("2");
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
    await page.keyboard.press("3");
    await page.getByText("Save ratings").click();
    expect(await page.getByRole("alert").innerText()).toMatch(/Enter your name/);
    await page.keyboard.type("Ada");
    expect((await save(page)).rater).toBe("Ada");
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

  it("never rates by moving", async () => {
    const page = await open(pageOf([wind], true));
    const moves = ["ArrowDown", "Space", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter", "ArrowUp", "Space"];
    for (const key of moves) await page.keyboard.press(key);
    expect([await checked(page), await page.locator("li.lit .name").innerText()]).toEqual(["", "many times"]);
    await page.getByLabel("undecided").first().click();
    for (const key of ["Space", "ArrowRight", ...moves]) await page.keyboard.press(key);
    expect(await checked(page)).toBe("3");
  });

  it("takes no rating from a double click on a document's title", async () => {
    const documents = [1, 2, 3].map((id) => ({ ...wind, id, title: "A long title, ".repeat(9), digest: `d${id}` }));
    const page = await open(pageOf(documents, true));
    const { y, height } = await page.locator(".rows a").first().boundingBox();
    await page.mouse.click(400, y + height / 2);
    await page.locator(".steps").first().waitFor();
    const step = await page.getByLabel("undecided").first().boundingBox();
    await page.mouse.move(step.x + 9, step.y + 9);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await checked(page)).toBe("");
    await page.getByLabel("undecided").first().dblclick();
    expect(await checked(page)).toBe("3");
  });

  it("clears a rating by key or by button, for good", async () => {
    const page = await open(pageOf([wind], true));
    await page.keyboard.type("123");
    await page.getByLabel("Clear the rating of deep water").click();
    for (const key of ["ArrowDown", "Delete"]) await page.keyboard.press(key);
    await page.reload();
    expect([await checked(page), await page.locator(".meter").innerText()]).toEqual(["3", "1 of 3 rated"]);
  });

  it("takes the keys 1 to 5 wherever a row is lit, but not while a name is typed", async () => {
    const page = await open(pageOf([wind], true));
    await page.getByLabel("Your name").pressSequentially("R2");
    await page.locator("mark", { hasText: "many times" }).click();
    await page.keyboard.press("4");
    await page.getByLabel("Next occurrence").click();
    await page.keyboard.type("51");
    expect((await save(page)).ratings.map(({ phrase, rating }) => `${phrase} ${rating}`)).toEqual([
      "wind turbine 5",
      "many times 4",
    ]);
  });

  it("has the phrases as one tab stop", async () => {
    const page = await open(pageOf([wind], true));
    await page.keyboard.press("Tab");
    expect(await page.locator(".ratings :focus").count()).toBe(0);
  });

  it.each([
    [{}, "Save ratings"],
    [PHONE, "Save now"],
  ])("offers to save when all is rated, and confirms it (%#)", async (screen, label) => {
    const page = await open(pageOf([wind], true), screen);
    await page.getByLabel("Your name").fill("Ada");
    for (const row of await page.locator(".ratings li").all()) {
      expect(await page.getByRole("alert").innerText()).toBe("");
      await row.getByLabel("undecided").check();
    }
    await page.evaluate(() => scrollTo(0, 0));
    const { y, height } = await page.getByText(label).boundingBox();
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
    expect(await page.getByRole("alert").innerText()).toMatch(/^Every phrase is rated/);
    await save(page, label);
    expect(await page.getByRole("alert").innerText()).toBe("Saved 3 ratings to your downloads, as ratings-ada.json.");
  });

  it("works on a phone", async () => {
    const page = await open(pageOf([wind], true), PHONE);
    await page.getByLabel("somewhat relevant").last().tap();
    expect([await checked(page), await scrollsSideways(page)]).toEqual(["4", false]);
  });
});

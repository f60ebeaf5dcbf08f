import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { RATINGS_FORMAT } from "../../src/evaluation/ratings-file.js";
import { describeInBrowser } from "../support/browser.js";
import { checked, pageOf, pick, save, shown } from "./support.js";

const wind = shown("wind.txt", "A turbine in deep water, at a cost.", ["cost", "deep water", "turbine"]);
const tea = shown("tea.txt", "A kettle and a pot.", ["kettle", "pot"]);

describeInBrowser("the raters of a page", (open) => {
  const nameField = (page) => page.getByLabel("Your name");
  async function enter(page, name) {
    await nameField(page).fill(name);
    await page.keyboard.press("Enter");
  }
  async function ratedBy(name, keys) {
    const page = await open(pageOf([wind], true));
    await page.keyboard.type(keys);
    if (name) await enter(page, name);
    return page;
  }
  /** Gives this answer to the browser's questions during `act`, and returns them. */
  async function asked(page, answer, act) {
    const question = page.waitForEvent("dialog").then(async (dialog) => {
      await dialog[answer]();
      return dialog.message();
    });
    await act();
    return question;
  }

  it("keeps the first person's ratings from a second who types over the name", async () => {
    const page = await ratedBy("Ada", "45");
    await enter(page, "Bo");
    expect(await page.getByRole("dialog").innerText()).toMatch(/2 ratings by Ada. Are they yours, Bo\?/);
    await page.keyboard.press("Enter");
    expect([await checked(page), await page.getByRole("alert").innerText()]).toEqual(["", "2 ratings kept for Ada."]);
    await page.getByLabel("totally irrelevant").first().check();
    expect(await save(page)).toMatchObject({ rater: "Bo", ratings: [{ phrase: "cost", rating: 1 }] });
    await enter(page, "ada");
    await page.getByText("No, keep mine apart").click();
    expect(await checked(page)).toBe("45");
  });

  it("saves nothing and moves nothing while the question is unanswered", async () => {
    const page = await ratedBy("Ada", "45");
    await nameField(page).fill("Bo");
    await page.getByText("Save ratings").click();
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await expect.poll(() => nameField(page).inputValue()).toBe("Ada");
    expect(await page.getByRole("alert").innerText()).not.toMatch(/Saved/);
    await nameField(page).fill("Bo");
    await page.reload();
    expect(await save(page)).toMatchObject({ rater: "Ada", ratings: [{ rating: 4 }, { rating: 5 }] });
  });

  it("lets a rater correct their name", async () => {
    const page = await ratedBy("Adda", "45");
    await enter(page, "Ada");
    await page.getByText("Yes, they are mine").click();
    await page.reload();
    expect(await save(page)).toMatchObject({ rater: "Ada", ratings: [{ rating: 4 }, { rating: 5 }] });
  });

  it("asks before it gives a name to ratings from an earlier visit", async () => {
    const page = await ratedBy("", "45");
    await page.reload();
    await enter(page, "Bo");
    expect(await page.getByRole("dialog").innerText()).toMatch(/2 ratings made without a name/);
  });

  it("hands no other page's ratings on after Start over", async () => {
    const page = await ratedBy("Ada", "45");
    // In the same file, so that the two pages share their storage in any browser.
    const turnTo = (document) => {
      writeFileSync(fileURLToPath(page.url()), pageOf([document], true));
      return page.reload();
    };
    await turnTo(tea);
    await page.keyboard.type("1");
    await enter(page, "Ada");
    await asked(page, "accept", () => page.getByText("Start over").click());
    await enter(page, "Bo");
    await turnTo(wind);
    expect(await save(page)).toMatchObject({ rater: "Ada", ratings: [{ rating: 4 }, { rating: 5 }] });
  });

  it("leaves a tab its rater when another tab gets a new one", async () => {
    const page = await ratedBy("Ada", "45");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await enter(other, "Bo");
    await other.getByText("No, keep mine apart").click();
    await other.getByLabel("undecided").first().check();
    expect(await save(page)).toMatchObject({ rater: "Ada", ratings: [{ rating: 4 }, { rating: 5 }] });
  });

  it("says what is unsaved before Start over and Open file, also after a reload", async () => {
    const page = await ratedBy("Ada", "45");
    const startOver = () => asked(page, "dismiss", () => page.getByText("Start over").click());
    expect(await startOver()).toMatch(/2 ratings by Ada .*2 changes not saved/);
    const { name, ...file } = await save(page);
    expect(await startOver()).toMatch(/all saved/);
    await page.getByLabel("Clear the rating of cost").click();
    await page.reload();
    expect(await startOver()).toMatch(/1 rating by Ada .*1 change not saved/);
    const opening = (rater, answer) =>
      asked(page, answer, () => pick(page, Buffer.from(JSON.stringify({ ...file, rater }))));
    expect(await opening("Ada", "dismiss")).toMatch(/replaces the 1 rating by Ada .*1 change not saved/);
    expect(await checked(page)).toBe("5");
    expect(await opening("Bo", "accept")).toMatch(/sets aside the 1 rating by Ada .*1 change not saved/);
    await expect.poll(async () => [await nameField(page).inputValue(), await checked(page)]).toEqual(["Bo", "45"]);
    await enter(page, "Ada");
    await page.getByText("No, keep mine apart").click();
    expect(await checked(page)).toBe("5");
  });

  it("goes on with what a page of release 0.1.0 kept in the browser, once", async () => {
    const page = await open(pageOf([wind], true));
    await page.evaluate((format) => {
      localStorage.setItem(`${format}-1 rater`, "Ada");
      localStorage.setItem(`${format}-1 of-wind.txt deep water`, "4");
    }, RATINGS_FORMAT.format);
    await page.reload();
    expect(await save(page)).toMatchObject({ rater: "Ada", ratings: [{ phrase: "deep water", rating: 4 }] });
    await asked(page, "accept", () => page.getByText("Start over").click());
    await page.reload();
    await enter(page, "Ada");
    expect(await checked(page)).toBe("");
  });
});

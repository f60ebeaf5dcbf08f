import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../cli/run.js";
import { firefoxPath, inFirefox } from "../support/firefox.js";
import { currentIsInSight, longText, pageOf, shown } from "./support.js";

it.skipIf(!firefoxPath && !process.env.CI)(
  "reopens a half-rated page in Firefox, and steps through its long text",
  async () => {
    const book = shown("book", longText("white whale"), ["anchor", "harpoon", "white whale", "yardarm"]);
    const folder = folderWith({ "rate.html": pageOf([book], true), "profile/.keep": "" });
    const visit = (use) => inFirefox(join(folder, "profile"), join(folder, "rate.html"), use);
    const state = (page) =>
      page.evaluate(() => [
        document.querySelector("[type=text]").value,
        [...document.querySelectorAll(":checked")].map(({ value }) => value).join(""),
        document.querySelector("li.lit .name")?.textContent,
      ]);

    await visit(async (page) => {
      await page.keyboard.type("42");
      await page.type("[type=text]", "Ada");
      await page.keyboard.press("Enter");
      await page.reload();
      expect(await state(page)).toEqual(["Ada", "42", "white whale"]);
    });

    await visit(async (page) => {
      expect(await state(page)).toEqual(["Ada", "42", "white whale"]);
      const step = async (label) => {
        await page.click(`[aria-label="${label} occurrence"]`);
        expect(await page.evaluate(currentIsInSight)).toBe(true);
        return page.$eval("[role=status]", ({ textContent }) => textContent);
      };
      expect([await step("Next"), await step("Previous"), await step("Previous")]).toEqual([
        "2 of 10",
        "1 of 10",
        "10 of 10",
      ]);
      await page.$eval(".prose", (prose) => prose.scrollTo(0, 0.55 * prose.scrollHeight));
      expect([await step("Next"), await step("Next")]).toEqual(["6 of 10", "7 of 10"]);
      await page.keyboard.type("5");
      for (const key of ["ArrowUp", "ArrowUp", " ", "ArrowRight"]) await page.keyboard.press(key);
      expect(await state(page)).toEqual(["Ada", "425", "harpoon"]);
    });
  },
  240_000,
);

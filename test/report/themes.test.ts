import { expect, it } from "vitest";
import { themesPage } from "../../src/report/index.js";
import { describeInBrowser } from "../support/browser.js";
import { HOSTILE, PHONE, scrollsSideways } from "./support.js";

const theme = (id, label, counts, growth) => ({
  id,
  label,
  phrases: [label, `${label} again`],
  documents: counts[0] + counts[1],
  periods: counts.map((documents, at) => ({ period: `2027-0${at + 1}`, documents })),
  rising: growth !== undefined,
  growth,
  examples: [{ id: `/home/ada/mail/${id}.eml`, text: `About ${label}` }],
  members: [],
});
const PAGE = themesPage({
  themes: [theme(1, "lost bag", [30, 30]), theme(2, HOSTILE, [2, 28], { since: "2027-02", factor: 7.7 })],
  membership: Array(100).fill(0),
  period: "month",
});

it("keeps the author's folders out of the page", () => {
  expect(PAGE).toContain("1.eml");
  expect(PAGE).not.toContain("/home/ada");
});

describeInBrowser("the themes page", (open) => {
  it.each([{}, PHONE])("shows sizes, trends and examples, with users' text as text", async (device) => {
    const page = await open(PAGE, device);
    expect(await page.textContent("h1")).toBe("2 themes in 100 documents");
    expect(await page.locator(".figure").allTextContents()).toEqual(["60 · 60.0%", "30 · 30.0%"]);
    await page.click(".row.rising");
    expect(await page.innerText("blockquote p")).toBe(`About ${HOSTILE}`);
    expect(await page.textContent(".risen title")).toBe("2027-02: 28 documents");
    expect(await scrollsSideways(page)).toBe(false);
  });

  it("says when there are no themes", async () => {
    const page = await open(themesPage({ themes: [], membership: [0] }));
    expect(await page.textContent("main")).toContain("too few words");
  });
});

import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import {
  currentIsInSight,
  focused,
  HOSTILE,
  labelsOverlap,
  longText,
  PHONE,
  pageOf,
  scrollsSideways,
  shown,
} from "./support.js";

const TEXT = "An offshore wind farm needs deep water.\n\nThe wind farm 🌊 has a wind\nfarm cable in deep water.";
const wind = shown("wind.txt", TEXT, ["wind farm", "offshore wind", "deep water", "farm"], "Wind farm news");

describeInBrowser("a document's report", (open) => {
  const litText = async (page) => (await page.locator("mark.lit").allTextContents()).join("");
  const litWords = (page) => page.locator(".word.lit text").allTextContents();

  it("lights each phrase in the text and the graph, also where phrases overlap", async () => {
    const page = await open(pageOf([wind]));
    await page.locator(".word").first().waitFor();
    expect(await page.locator(".prose").textContent()).toBe(`Wind farm news${TEXT}`);
    for (const [at, text, words] of [
      [0, "Wind farmwind farmwind farmwind\nfarm", ["wind", "farm"]],
      [1, "offshore wind", ["wind", "offshore"]],
      [2, "deep waterdeep water", ["deep", "water"]],
      [3, "farmfarmfarmfarm", ["farm"]],
    ]) {
      await page.locator(".row").nth(at).click();
      expect([await litText(page), await litWords(page)]).toEqual([text, words]);
      expect(await page.locator(".edge.lit").count()).toBe(words.length - 1);
    }
  });

  it("chooses a phrase from the text or the graph", async () => {
    const page = await open(pageOf([wind]));
    const chosen = () => page.locator("[aria-pressed=true] .name").allTextContents();
    await page.locator("mark", { hasText: "deep water" }).last().click();
    expect([await chosen(), await page.getByRole("status").innerText()]).toEqual([["deep water"], "2 of 2"]);
    for (const next of [["wind farm"], ["offshore wind"], []]) {
      await page.locator(".word circle").first().click();
      expect(await chosen()).toEqual(next);
    }
  });

  it("works by keyboard alone", async () => {
    const page = await open(pageOf([wind]));
    for (const key of ["Tab", "End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    expect(await litText(page)).toBe("deep waterdeep water");
    for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
    expect(await page.getByRole("status").innerText()).toBe("2 of 2");
    await page.keyboard.press("Escape");
    expect(await page.locator(".lit").count()).toBe(0);
  });

  it("draws rank as area, weight as width and direction as an arrowhead", async () => {
    const page = await open(pageOf([wind]));
    await page.locator(".word").first().waitFor();
    const [first, second] = await page.$$eval(".word circle", (all) =>
      all.map(({ r, cx, cy }) => ({ r: r.baseVal.value, x: cx.baseVal.value, y: cy.baseVal.value })),
    );
    expect((first.r / second.r) ** 2).toBeCloseTo(2);
    const widths = await page.$$eval(".edge path", (all) => all.map((path) => +path.getAttribute("stroke-width")));
    expect(widths[0] > widths[1] && widths[1] > widths[2]).toBe(true);
    const tip = await page.$eval(".edge polygon", ({ points }) => ({ x: points[0].x, y: points[0].y }));
    expect(Math.hypot(tip.x - second.x, tip.y - second.y)).toBeLessThan(second.r + 2);
  });

  it("fits a phone, and adds a chosen phrase's words to a graph that had no room for them", async () => {
    const phrases = Array.from({ length: 40 }, (_, at) => `first${at}x second${at}x`);
    const page = await open(
      pageOf([shown("x".repeat(300), `${phrases.join(". ")} ${"y".repeat(300)}`, phrases)]),
      PHONE,
    );
    await page.locator(".word").first().waitFor();
    expect(await page.locator(".word").count()).toBeLessThan(40);
    await page.locator(".row").last().tap();
    expect(await litWords(page)).toEqual(["first39x", "second39x"]);
    expect([await labelsOverlap(page, ".label"), await scrollsSideways(page)]).toEqual([false, false]);
  });

  it.each(["light", "dark"])("keeps text readable in the %s scheme", async (colorScheme) => {
    const page = await open(pageOf([wind]), { colorScheme });
    await page.locator(".row").first().click();
    const luminance = async (selector, property) => {
      const colour = await page.$eval(selector, (element, name) => getComputedStyle(element)[name], property);
      const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    expect((await luminance(".card", "backgroundColor")) > 0.5).toBe(colorScheme === "light");
    const plain = "mark[data-phrase='2']";
    for (const [text, ground] of [
      [".prose", ".card"],
      [".legend", ".card"],
      [plain, plain],
      ["mark.lit", "mark.lit"],
    ]) {
      const ratio = (await luminance(text, "color")) / (await luminance(ground, "backgroundColor"));
      expect(Math.max(ratio, 1 / ratio)).toBeGreaterThan(4.5);
    }
  });

  it("keeps a long text whole and brings a far occurrence into view", async () => {
    const text = `${"A short line.\n".repeat(9_000)}${"the sea ".repeat(9_000)}white whale ${"🐋".repeat(20_001)}`;
    const page = await open(pageOf([shown("book", text, ["white whale", "the sea"])]));
    const blocks = await page.locator(".prose > div").allTextContents();
    expect(blocks.join("") === text && blocks.every((block) => block.isWellFormed())).toBe(true);
    await page.locator(".row").first().click();
    const [mark, frame] = [await page.locator(".current").boundingBox(), await page.locator(".prose").boundingBox()];
    expect(mark.y > frame.y && mark.y < frame.y + frame.height).toBe(true);
    await page.locator(".row").last().click();
    expect(await litText(page)).toBe("the sea".repeat(9_000));
  });

  it("lets hard-wrapped lines flow, and keeps lists and short lines", async () => {
    const long = "This line is long enough to have been wrapped by an editor";
    const page = await open(pageOf([shown("a", `${long}\nhere.\nShort.\n${long}\n- item`, [])]));
    expect(await page.locator(".prose").textContent()).toBe(`${long} here.\nShort.\n${long}\n- item`);
  });

  it.each([
    [
      "names",
      [
        "Ada: the deploy failed again on the second node of the",
        "Bo: I saw that too and restarted the worker pool and",
        "Ada: thanks",
      ],
    ],
    [
      "times",
      [
        "[10:01] the deploy failed again on the second node of the",
        "[10:02] I saw that too and restarted the worker pool and",
        "[10:03] ok",
      ],
    ],
    [
      "sentences",
      [
        "The deploy failed again on the second node of the cluster.",
        "I saw that too, and I have restarted the worker pool now.",
        "Thanks.",
      ],
    ],
    [
      "no marks",
      [
        "the deploy failed again on the second node of the cluster",
        "saw that too",
        "restarting the pool now",
        "ok thanks",
      ],
    ],
  ])("keeps apart the lines of a chat with %s", async (_, lines) => {
    const page = await open(pageOf([shown("chat", lines.join("\n"), [])]));
    expect(await page.locator(".prose").textContent()).toBe(lines.join("\n"));
  });

  const book = shown("book", longText("white whale"), ["white whale"]);

  it("steps on from where the reader has scrolled to", async () => {
    const page = await open(pageOf([book]));
    await page.locator(".row .name").click();
    for (const [share, button, expected] of [
      [0.55, "Next", "6 of 10"],
      [0.35, "Previous", "3 of 10"],
      [0, "Next", "1 of 10"],
      [0, "Previous", "10 of 10"],
    ]) {
      await page.$eval(".prose", (prose, to) => prose.scrollTo(0, to * prose.scrollHeight), share);
      await page.getByLabel(`${button} occurrence`).click();
      expect([await page.getByRole("status").innerText(), await page.evaluate(currentIsInSight)]).toEqual([
        expected,
        true,
      ]);
    }
  });

  it("goes to where the strip is clicked", async () => {
    const page = await open(pageOf([book]));
    const { width } = await page.locator(".strip").boundingBox();
    for (const tenth of [7, 2]) {
      await page.locator(".strip").click({ position: { x: (width * tenth) / 10, y: 10 } });
      expect([await page.getByRole("status").innerText(), await page.evaluate(currentIsInSight)]).toEqual([
        `${tenth} of 10`,
        true,
      ]);
    }
  });

  it("keeps the current occurrence on a phone's screen, and tells of hidden phrases", async () => {
    const phrases = ["white whale", ...Array.from({ length: 29 }, (_, at) => `phrase number ${at}`)];
    const page = await open(pageOf([shown("book", book.text, phrases, "A long title ".repeat(6))]), PHONE);
    await page.locator(".row").first().tap();
    for (let step = 0; step < 10; step++) {
      expect(await page.evaluate(currentIsInSight), `step ${step}`).toBe(true);
      await page.getByLabel("Next occurrence").tap();
    }
    const hidden = async () => Number.parseInt(await page.locator(".below").innerText(), 10);
    const before = await hidden();
    await page.locator(".below").tap();
    await expect.poll(hidden).toBeLessThan(before);
    await page.locator(".row").last().scrollIntoViewIfNeeded();
    await page.locator(".below").waitFor({ state: "hidden" });
  });

  it("has the phrases as one tab stop, and clears on Escape wherever the focus is", async () => {
    const page = await open(pageOf([wind]));
    for (const key of ["Tab", "ArrowDown", "Enter", "Tab"]) await page.keyboard.press(key);
    expect(await page.locator(".phrases :focus").count()).toBe(0);
    await page.keyboard.press("Shift+Tab");
    expect(await focused(page)).toMatch(/^offshore wind/);
    await page.locator(".word.key circle").first().click();
    await page.keyboard.press("Escape");
    expect(await page.locator(".lit").count()).toBe(0);
  });

  it("shows markup as text", async () => {
    const page = await open(pageOf([shown(HOSTILE, HOSTILE, [HOSTILE], HOSTILE)]));
    await page.locator(".word").first().waitFor();
    for (const selector of ["h1", ".facts span", ".name", ".prose > div:last-child mark"]) {
      expect(await page.locator(selector).first().textContent()).toBe(HOSTILE);
    }
    expect(await page.locator("img").count()).toBe(0);
  });

  it("says what an empty document lacks", async () => {
    const page = await open(pageOf([shown("empty.txt", "", [])]));
    expect(await page.locator(".empty").count()).toBe(3);
  });
});

import { pathToFileURL } from "node:url";
import puppeteer, { type Page } from "puppeteer-core";
import { findProgram } from "../../scripts/chromium.js";

export const firefoxPath = process.env.FIREFOX_PATH || findProgram(["firefox-esr", "firefox"]);

/** Starts Firefox with a profile, opens a file, and quits after `use`. Playwright drives only its own build of Firefox. */
export async function inFirefox(profile: string, file: string, use: (page: Page) => Promise<void>): Promise<void> {
  if (!firefoxPath) throw new Error("Firefox was not found: put firefox on PATH or set FIREFOX_PATH.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    userDataDir: profile,
    defaultViewport: { width: 1280, height: 720 },
    timeout: 90_000,
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      // Puppeteer turns this off. As users have it, each local file has a storage of its own.
      "security.fileuri.strict_origin_policy": true,
    },
  });
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.goto(pathToFileURL(file).href);
    await use(page);
    if (faults.length > 0) throw faults[0];
  } finally {
    await browser.close();
  }
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium } from "../../scripts/chromium.js";

/** Opens a page from a file, as a user would. The test fails if it logs an error or asks for anything but itself. */
export type OpenPage = (html: string, options?: BrowserContextOptions) => Promise<Page>;

/** A suite that needs Chromium. Without one it is skipped, except in CI, where it fails. */
export function describeInBrowser(name: string, suite: (open: OpenPage) => void): void {
  const skipped = !findChromium() && !process.env.CI;
  if (skipped) console.warn(`Skipping "${name}": put chromium on PATH or set CHROMIUM_PATH.`);
  describe.skipIf(skipped)(name, () => {
    let browser: Browser | undefined;
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());
    suite((html, options) => openPage(browser as Browser, html, options));
  });
}

async function openPage(browser: Browser, html: string, options?: BrowserContextOptions): Promise<Page> {
  const folder = mkdtempSync(join(tmpdir(), "phraserank-page-"));
  const file = join(folder, "page.html");
  const address = pathToFileURL(file).href;
  writeFileSync(file, html);
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(`requested ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  });
  await page.goto(address);
  return page;
}

// Remakes docs/report.png: npm run build && npx tsx scripts/screenshot-report.ts
import { readFileSync } from "node:fs";
import { reportPage } from "phraserank/report";
import { launchChromium } from "./chromium.js";

const id = "examples/wind-power.txt";
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 780 }, reducedMotion: "reduce" });
  await page.setContent(await reportPage([{ id, text: readFileSync(id, "utf8") }]));
  await page.locator(".word").first().waitFor();
  await page.locator(".row").first().click();
  await page.screenshot({ path: "docs/report.png" });
} finally {
  await browser.close();
}

import { readFileSync } from "node:fs";
import { parseRatings } from "../../src/evaluation/ratings-file.js";
import { assets } from "../../src/generated/report-assets.js";
import { htmlPage } from "../../src/report/html.js";

export const HOSTILE = `</script><!--<script></title><img src=x onerror="alert(1)"> &amp; $& __proto__`;

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/** A text's box includes its line spacing, so a little overlap is not visible. */
export const labelsOverlap = (page, selector) =>
  page.$$eval(selector, (labels) => {
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const cross = (a, b) => a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
    return boxes.some((a, at) => boxes.slice(0, at).some((b) => cross(a, b)));
  });

/** A document whose phrases are given, so that tests of the page do not depend on the extractor's choices. */
export function shown(id, text, phrases, title = "") {
  const words = [...new Set(phrases.flatMap((phrase) => phrase.split(" ")))];
  const spans = (source, phrase) =>
    [...source.matchAll(new RegExp(phrase.replace(/[^\p{L}\d ]/gu, "\\$&").replaceAll(" ", "\\s+"), "gi"))].map(
      (match) => [match.index, match.index + match[0].length],
    );
  const places = phrases.map((phrase) => phrase.split(" ").map((word) => words.indexOf(word)));
  return {
    id,
    title,
    text,
    language: "en",
    digest: `of-${id}`,
    phrases: phrases.map((phrase, at) => ({
      phrase,
      score: 1 / (at + 1),
      inTitle: spans(title, phrase),
      inText: spans(text, phrase),
      words: places[at],
    })),
    graph: {
      words: words.map((word, at) => [word, 1 / (at + 1), 1]),
      edges: places.flatMap((own, at) => own.slice(1).map((to, from) => [own[from], to, places.length - at])),
      order: words.length,
    },
  };
}

export function pageOf(documents, rate = false) {
  const own = rate ? documents.map((document) => ({ ...document, graph: undefined })) : documents;
  return htmlPage(assets, "Test", { rate, documents: own });
}

export const focused = (page) => page.evaluate(() => document.activeElement.textContent);

/** The phrase ends each tenth of the text. */
export const longText = (phrase) => `${"The sea is calm.\n".repeat(1500)}A ${phrase}.\n`.repeat(10);

/** Runs in the page: whether the current occurrence is on the screen, with nothing over it. */
export function currentIsInSight() {
  const mark = document.querySelector("mark.current");
  const { left, top, height } = mark.getClientRects()[0];
  return mark.contains(document.elementFromPoint(left + 4, top + height / 2));
}

export const checked = (page) => page.$$eval(":checked", (radios) => radios.map(({ value }) => value).join(""));

export const pick = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });

/** Presses a rating page's button, and reads the file. */
export async function save(page, label = "Save ratings") {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(label).click()]);
  return { name: download.suggestedFilename(), ...parseRatings(readFileSync(await download.path(), "utf8")) };
}

/** From within, since `page.reload` can overtake a change of address that the page has just made. */
export const reload = (page) =>
  Promise.all([page.waitForEvent("load"), page.evaluate(() => void setTimeout(() => location.reload()))]);

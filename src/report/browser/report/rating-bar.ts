import { parseRatings, RATINGS_FORMAT, type RatingsFile, raterKey } from "../../../evaluation/ratings-file.js";
import { button, html } from "../dom.js";
import { counted } from "../wording.js";
import type { Progress } from "./progress.js";
import { raterField } from "./rater-field.js";

const NOT_KEPT = "This browser will not keep your progress. Save your ratings before you close the page.";
const ALL_RATED = "Every phrase is rated. Save your ratings, and send the file back.";

/** The rater's name and progress, and the buttons that save and open a ratings file. */
export function ratingBar(progress: Progress): HTMLElement {
  const name = raterField(progress, say);
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const meter = html("progress", { max: progress.total, "aria-hidden": "true" });
  const count = html("span");
  const message = html("p", { class: "message", role: "alert" });
  const offer = button({ class: "action primary offer" }, save, "Save now");
  const bar = html(
    "section",
    { class: "rating-bar", "aria-label": "Your ratings" },
    html("label", { class: "field" }, html("span", {}, "Your name"), name),
    html("div", { class: "field meter" }, meter, count),
    html(
      "div",
      { class: "actions" },
      button({ class: "action" }, startOver, "Start over"),
      button({ class: "action" }, () => picker.click(), "Open file"),
      button({ class: "action primary" }, save, "Save ratings"),
    ),
    picker,
    html("div", { class: "state" }, message, offer),
  );
  let shownRater: string | undefined;

  function say(text: string, isFault = false): void {
    message.textContent = text;
    message.classList.toggle("fault", isFault);
  }

  function refresh(): void {
    const rated = progress.count();
    const isDue = rated === progress.total && progress.unsaved() > 0;
    if (shownRater !== progress.rater) name.value = progress.rater;
    shownRater = progress.rater;
    meter.value = rated;
    count.textContent = `${rated.toLocaleString("en")} of ${progress.total.toLocaleString("en")} rated`;
    offer.hidden = !isDue;
    // It stays in view after saving too, or the confirmation would leave the screen.
    bar.classList.toggle("complete", rated > 0 && rated === progress.total);
    say(progress.isKept ? (isDue ? ALL_RATED : "") : NOT_KEPT, !progress.isKept);
  }

  function save(): void {
    const { rater } = progress;
    if (rater === "") {
      say("Enter your name first: it tells your ratings from other people's.", true);
      name.focus();
      return;
    }
    const file: RatingsFile = {
      ...RATINGS_FORMAT,
      rater,
      saved: new Date().toISOString(),
      ratings: progress.ratings(),
    };
    if (file.ratings.length === 0) {
      say("There are no ratings to save yet.", true);
      return;
    }
    const href = URL.createObjectURL(new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" }));
    const download = `ratings-${rater.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.json`;
    html("a", { href, download }).click();
    progress.markSaved();
    say(`Saved ${counted(file.ratings.length, "rating")} to your downloads, as ${download}.`);
  }

  /** Names a rater's work, and says how much of it no file holds. */
  function workOf(rater: string): string {
    const unsaved = progress.unsaved(rater);
    const state = unsaved > 0 ? `${counted(unsaved, "change")} not saved to a file` : "all saved to a file";
    return `the ${counted(progress.count(rater), "rating")}${rater && ` by ${rater}`} on this page (${state})`;
  }

  function startOver(): void {
    if (progress.count() === 0 || confirm(`Drop ${workOf(progress.rater)}?`)) progress.startOver();
  }

  async function open(picked: File): Promise<void> {
    const { rater, ratings } = parseRatings(await picked.text());
    const held = ratings.filter((rating) => progress.holds(rating));
    if (held.length === 0) throw new Error("it rates no phrase of this page");
    const effects = [
      progress.count(rater) > 0 && `It replaces ${workOf(rater)}.`,
      raterKey({ rater }) !== raterKey(progress) &&
        progress.unsaved() > 0 &&
        `It sets aside ${workOf(progress.rater)}.`,
    ].filter(Boolean);
    if (effects.length > 0 && !confirm(`Open the file by ${rater}? ${effects.join(" ")}`)) return;
    progress.resume({ rater, ratings: held });
    const others = ratings.length - held.length;
    const leftOut = others > 0 ? ` Left out: ${counted(others, "rating")} of phrases on other pages.` : "";
    say(`Opened ${counted(held.length, "rating")} by ${rater}.${leftOut}`);
  }

  picker.addEventListener("change", async () => {
    const [picked] = picker.files ?? [];
    if (!picked) return;
    await open(picked).catch((error: Error) => say(`${picked.name}: ${error.message}`, true));
    picker.value = "";
  });
  addEventListener("beforeunload", (event) => {
    if (!progress.isKept && progress.unsaved() > 0) event.preventDefault();
  });
  progress.follow(refresh);
  refresh();
  return bar;
}

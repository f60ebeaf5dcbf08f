import { parseRatings, RATINGS_FORMAT, type RatingsFile } from "../../../evaluation/ratings-file.js";
import { button, html } from "../dom.js";
import { counted } from "../wording.js";
import type { Progress } from "./progress.js";
import { showRatings } from "./rating-card.js";

const NOT_KEPT = "This browser will not keep your progress. Save your ratings before you close the page.";

/** The rater's name and progress, and the buttons that save and open a ratings file. */
export function ratingBar(progress: Progress): HTMLElement {
  const name = html("input", { type: "text", autocomplete: "off", required: "", maxlength: 100, size: 14 });
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const meter = html("progress", { max: progress.total, "aria-hidden": "true" });
  const count = html("span");
  const message = html("p", { class: "message", role: "alert" });

  function refresh(): void {
    const rated = progress.ratings().length;
    if (name.value !== progress.rater) name.value = progress.rater;
    meter.value = rated;
    count.textContent = `${rated.toLocaleString("en")} of ${progress.total.toLocaleString("en")} rated`;
    message.textContent = progress.isKept ? "" : NOT_KEPT;
    showRatings(document.body, progress);
  }

  function save(): void {
    const rater = progress.rater.trim();
    if (rater === "") {
      message.textContent = "Enter your name first: it tells your ratings from other people's.";
      name.focus();
      return;
    }
    const file: RatingsFile = {
      ...RATINGS_FORMAT,
      rater,
      saved: new Date().toISOString(),
      ratings: progress.ratings(),
    };
    const href = URL.createObjectURL(new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" }));
    html("a", { href, download: `ratings-${rater.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.json` }).click();
  }

  function mayDrop(): boolean {
    const rated = progress.ratings().length;
    return rated === 0 || confirm(`Drop the ${counted(rated, "rating")} on this page? Saved files are not changed.`);
  }

  async function open(picked: File): Promise<void> {
    const { rater, ratings } = parseRatings(await picked.text());
    const held = ratings.filter((rating) => progress.holds(rating));
    if (held.length === 0) throw new Error("it rates no phrase of this page");
    if (!mayDrop()) return;
    progress.replace({ rater, ratings: held });
    if (held.length === ratings.length) return;
    message.append(` Left out: ${counted(ratings.length - held.length, "rating")} of phrases on other pages.`);
  }

  name.addEventListener("input", () => {
    progress.rater = name.value;
  });
  picker.addEventListener("change", async () => {
    const [picked] = picker.files ?? [];
    if (!picked) return;
    await open(picked).catch((error: Error) => message.replaceChildren(`${picked.name}: ${error.message}`));
    picker.value = "";
  });
  progress.onChange = refresh;
  refresh();
  return html(
    "section",
    { class: "rating-bar", "aria-label": "Your ratings" },
    html("label", { class: "field" }, html("span", {}, "Your name"), name),
    html("div", { class: "field meter" }, meter, count),
    html(
      "div",
      { class: "actions" },
      button({ class: "action" }, () => mayDrop() && progress.replace({ rater: "", ratings: [] }), "Start over"),
      button({ class: "action" }, () => picker.click(), "Open file"),
      button({ class: "action primary" }, save, "Save ratings"),
    ),
    picker,
    message,
  );
}

import { raterKey } from "../../../evaluation/ratings-file.js";
import { button, html } from "../dom.js";
import { counted } from "../wording.js";
import type { Progress } from "./progress.js";

/** The field for the rater's name. A name counts once it is entered, and takes no one's ratings without a question. */
export function raterField(progress: Progress, say: (message: string) => void): HTMLInputElement {
  const field = html("input", { type: "text", autocomplete: "off", required: "", maxlength: 100, size: 14 });

  function become(name: string): void {
    const [earlier, left] = [progress.rater, progress.count()];
    progress.become(name);
    const kept = left > 0 && `${counted(left, "rating")} kept ${earlier ? `for ${earlier}` : "without a name"}.`;
    const found = name && progress.count() > 0 && `Going on with ${counted(progress.count(), "rating")} by ${name}.`;
    if (kept || found) say([kept, found].filter(Boolean).join(" "));
  }

  /** Takes the typed name, unless it needs a question. */
  function settle(): boolean {
    const name = field.value.trim();
    if (raterKey({ rater: name }) === raterKey(progress)) progress.become(name);
    else if (name === "" || progress.count() === 0) become(name);
    else if (progress.rater === "" && progress.areFresh && progress.count(name) === 0) progress.rename(name);
    else return false;
    return true;
  }

  field.addEventListener("change", () => {
    if (settle()) return;
    const name = field.value.trim();
    const owner = progress.rater ? `by ${progress.rater}` : "made without a name";
    const clash = progress.count(name) > 0 ? ` What ${name} has rated already stays as it is.` : "";
    ask(`This page holds ${counted(progress.count(), "rating")} ${owner}. Are they yours, ${name}?${clash}`, [
      ["No, keep mine apart", () => become(name)],
      ["Yes, they are mine", () => progress.rename(name)],
      ["Cancel", () => {}],
    ]).addEventListener("close", () => {
      field.value = progress.rater;
    });
  });
  // A reload does not leave the field first.
  addEventListener("pagehide", () => field.value.trim() === progress.rater || settle());
  return field;
}

/** `confirm` has only OK and Cancel, and OK is pressed unread. Here the first answer, which Enter gives, is harmless. */
function ask(question: string, answers: [label: string, act: () => void][]): HTMLDialogElement {
  const buttons = answers.map(([label, act]) =>
    button(
      { class: "action" },
      () => {
        act();
        dialog.close();
      },
      label,
    ),
  );
  const dialog = html(
    "dialog",
    { "aria-label": "Whose ratings?" },
    html("p", {}, question),
    html("div", { class: "actions" }, buttons),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

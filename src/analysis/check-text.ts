import { LimitError } from "../support/errors.js";
import { MAX_TEXT_LENGTH } from "../support/limits.js";
import { checkValue, string } from "../support/rules.js";

export function checkText({ title, text }: { title?: string; text: string }): void {
  checkValue("text", text, string);
  checkValue("title", title ?? "", string);
  if ((title?.length ?? 0) + text.length > MAX_TEXT_LENGTH) {
    throw new LimitError(`the document is longer than ${MAX_TEXT_LENGTH.toLocaleString("en")} characters`);
  }
}

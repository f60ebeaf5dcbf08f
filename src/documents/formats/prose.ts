/** Stands where code or an address was. It is punctuation, so no phrase forms across it. */
export const GAP = "…";

export function withoutUrls(text: string): string {
  return text.replace(/<?\b(?:https?:\/\/|mailto:)[^\s<>]*[^\s<>.,;:!?)\]]>?/g, GAP);
}

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

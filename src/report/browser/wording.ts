const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function rounded(value: number): string {
  return threeDigits.format(value);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function shortened(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 2)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** Filters ignore letter case, accents, hyphens and extra space. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\s\p{Pd}]+/gu, " ")
    .trim()
    .toLowerCase();
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** The width of a chart's label, in the size and weight of `svg text` in the style sheet. */
export function labelWidth(label: string): number {
  ruler.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(label).width;
}

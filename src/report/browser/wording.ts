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

/** For paths and addresses, which differ at their ends. */
export function shortenedInside(text: string, most: number): string {
  const characters = [...text];
  const head = Math.floor(most / 4);
  if (characters.length <= most) return text;
  return `${characters.slice(0, head).join("")}…${characters.slice(head + 1 - most).join("")}`;
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** The width of a chart's label, in the size and weight of `svg text` in the style sheet. */
export function labelWidth(label: string): number {
  ruler.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(label).width;
}

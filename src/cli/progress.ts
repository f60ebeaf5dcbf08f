const REDRAW_MILLISECONDS = 250;
const ERASE_LINE = "\r\x1b[K";

let isShown = false;

export function clearProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}

/** Passes items through and counts them on one line of stderr, if that is a terminal. */
export function withProgress<Item>(items: AsyncIterable<Item>, unit = "documents"): AsyncIterable<Item> {
  return process.stderr.isTTY && process.env.TERM !== "dumb" ? counted(items, unit) : items;
}

async function* counted<Item>(items: AsyncIterable<Item>, unit: string): AsyncGenerator<Item> {
  const start = performance.now();
  let drawn = start;
  let count = 0;
  try {
    for await (const item of items) {
      count++;
      const now = performance.now();
      if (now - drawn >= REDRAW_MILLISECONDS) {
        const rate = Math.round((count * 1000) / (now - start));
        process.stderr.write(
          `${ERASE_LINE}${count.toLocaleString("en")} ${unit}, ${rate.toLocaleString("en")} a second`,
        );
        drawn = now;
        isShown = true;
      }
      yield item;
    }
  } finally {
    clearProgress();
  }
}
